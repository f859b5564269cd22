import { describeFact, type FactDescription, type FactEntry } from "@/lib/engine";
import { can, today, type Context } from "../core";
import type { Truth } from "./load-truth";
import type { FactContent, Item, Section } from "./store/item";

export interface FactView extends Omit<Item, "content" | "kind">, FactDescription {
  section: Section;
  /** Null where the values are internal and the viewer may not see them. */
  entry: FactEntry | null;
}

export function seesInternal({ actor }: Context): boolean {
  return can(actor, "facts.export");
}

/** A page describes every fact to search and sort them, which is worth doing only once a day for each version. */
const described = new WeakMap<Item, { terms: string; description: FactDescription }>();

export function viewOf(context: Context, truth: Truth, item: Item<FactContent>): FactView {
  const { key, version, updatedAt, updatedBy, content } = item;
  const day = today(context);
  const terms = [day, ...Object.values(truth.file.settings)].join(" ");
  let known = described.get(item);
  if (known?.terms !== terms) {
    described.set(item, (known = { terms, description: describeFact(key, content.entry, truth.file.settings, day) }));
  }
  const view = {
    ...known.description,
    key,
    version,
    updatedAt,
    updatedBy,
    section: content.section,
    entry: content.entry,
  };
  if (!view.internal || seesInternal(context)) return view;
  return {
    ...view,
    entry: null,
    display: null,
    reading: "",
    words: [],
    points: [],
    daysAway: null,
    suggestExact: false,
  };
}
