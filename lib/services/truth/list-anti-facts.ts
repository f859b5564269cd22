import { defineVerb, listInput, type Page } from "../core";
import { seesInternal } from "./fact-view";
import { matches, sortedPage } from "./list-in-memory";
import { itemsOf, loadTruth } from "./load-truth";
import { antiFactName } from "./naming";
import type { Item } from "./store/item";
import { withoutInternal } from "./without-internal";

export interface AntiFactView extends Omit<Item, "content" | "kind"> {
  name: string;
  values: (string | number)[];
}

export const listAntiFacts = defineVerb({
  permission: "facts.read",
  input: listInput({ sorts: ["name", "updated"], dir: "asc" }),
  async run(context, query): Promise<Page<AntiFactView>> {
    const truth = await loadTruth(context);
    const visible = new Map(
      Object.entries((seesInternal(context) ? truth.file : withoutInternal(truth.file)).anti_facts),
    );
    const rows = itemsOf(truth, "anti_fact")
      .map(({ key, version, updatedAt, updatedBy }) => ({
        key,
        version,
        updatedAt,
        updatedBy,
        name: antiFactName(key),
        values: visible.get(key) ?? [],
      }))
      .filter(({ name, key, values }) => matches(query.q, name, key, values.join(" ")));
    return sortedPage(rows, query, { name: ({ name }) => name, updated: ({ updatedAt }) => updatedAt });
  },
});
