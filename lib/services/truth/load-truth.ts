import { isDeepStrictEqual } from "node:util";
import { and, asc, desc, eq } from "drizzle-orm";
import { truthItems, truthVersions } from "@/db/schema/truth";
import { indexTruth, type FactEntry, type Settings, type TruthFile, type TruthIndex } from "@/lib/engine";
import type { Database } from "../core";
import { checkSettings } from "../settings/check-settings";
import { slotOf, type Content, type FactContent, type Item, type ItemId, type Section } from "./store/item";
import { CURRENT_HISTORY, historyAt, withHistory } from "./store/snapshot-rows";

/** The whole ground truth at one moment. It is shared between requests, so nothing in it may be changed. */
export interface Truth {
  /** Differs whenever the facts or the settings do. */
  revision: string;
  file: TruthFile;
  index: TruthIndex;
  /** Each fact's current version, by its key. */
  versions: ReadonlyMap<string, number>;
  /** Every item in the file's order, deleted ones too, by `slotOf`. */
  items: ReadonlyMap<string, Item>;
}

let cached: Truth | undefined;

/**
 * The current ground truth, internal values and all: a verb decides what its caller may see of it. It takes a
 * transaction too. A revision is never used twice, so neither a rollback nor another process can fool the cache.
 */
export async function loadTruth({ db }: { db: Database }): Promise<Truth> {
  const [last] = await db
    .select({ id: truthVersions.changeId })
    .from(truthVersions)
    .orderBy(desc(truthVersions.id))
    .limit(1);
  const settings = await checkSettings.read(db);
  const revision = [last?.id ?? "empty", ...Object.values(settings)].join(" ");
  if (cached?.revision === revision) return cached;

  const rows = await db
    .select({ row: truthItems, history: CURRENT_HISTORY })
    .from(truthItems)
    .orderBy(asc(truthItems.position));
  const items = rows.map(({ row, history }) => {
    const item: Item = { ...row, content: withHistory(row.content as Content | null, JSON.parse(history)) };
    // An item that has not changed stays the same object, so that what was worked out about it can be kept.
    const known = cached?.items.get(slotOf(item));
    return known && isDeepStrictEqual(known, item) ? known : item;
  });
  const file = fileOf(items, settings);
  let index: TruthIndex | undefined;
  return (cached = {
    revision,
    file,
    get index() {
      return (index ??= indexTruth(file));
    },
    versions: new Map(
      items.filter(({ content }) => content?.kind === "fact").map(({ key, version }) => [key, version]),
    ),
    items: new Map(items.map((item) => [slotOf(item), item])),
  });
}

function fileOf(items: Item[], settings: Settings): TruthFile {
  const facts = (section: Section): Record<string, FactEntry> =>
    Object.fromEntries(
      items.flatMap(({ key, content }) =>
        content?.kind === "fact" && content.section === section ? [[key, content.entry]] : [],
      ),
    );
  return {
    static: facts("static"),
    dynamic: facts("dynamic"),
    anti_facts: Object.fromEntries(
      items.flatMap(({ key, content }) => (content?.kind === "anti_fact" ? [[key, content.values]] : [])),
    ),
    quotes: items.flatMap(({ content }) =>
      content?.kind === "quote" ? [{ speaker: content.speaker, text: content.text }] : [],
    ),
    settings,
  };
}

/** The items of one kind that are not deleted. */
export function itemsOf<Kind extends Content["kind"]>(
  truth: Truth,
  kind: Kind,
): Item<Extract<Content, { kind: Kind }>>[] {
  return [...truth.items.values()].filter(
    (item): item is Item<Extract<Content, { kind: Kind }>> => item.content?.kind === kind,
  );
}

export function factOf(truth: Truth, key: string): FactContent | undefined {
  const content = truth.items.get(slotOf({ kind: "fact", key }))?.content;
  return content?.kind === "fact" ? content : undefined;
}

/** An item as it was at a version: null if that version deleted it, and undefined if there is no such version. */
export async function loadVersion(
  { db }: { db: Database },
  { kind, key }: ItemId,
  version: number,
): Promise<Content | null | undefined> {
  const [row] = await db
    .select({ content: truthVersions.content })
    .from(truthVersions)
    .where(and(eq(truthVersions.kind, kind), eq(truthVersions.key, key), eq(truthVersions.version, version)));
  return row && withHistory(row.content as Content | null, await historyAt(db, key, version));
}
