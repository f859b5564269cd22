import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { truthVersions } from "@/db/schema/truth";
import { defineVerb, listInput, matchesSearch, readPage, type Page } from "../core";
import { seesInternal } from "./fact-view";
import { loadTruth } from "./load-truth";
import { ITEM_KINDS, slotOf, type ItemId } from "./store/item";
import { secretFinder } from "./without-internal";

export interface ChangeView extends ItemId {
  id: number;
  name: string;
  version: number;
  /** The item's version now. */
  current: number;
  /** Null where it may hold an internal value that the viewer may not see. */
  summary: string | null;
  reason: string;
  deleted: boolean;
  actorName: string;
  at: string;
}

/** Whether the item is internal now, which hides the values that it had before, too. */
const INTERNAL_NOW = sql<number>`(
  select internal from truth_versions as latest
  where latest.kind = truth_versions.kind and latest.key = truth_versions.key order by latest.version desc limit 1)`;

/** Who changed what, when and why: for the whole ground truth, or with `kind` and `key` for one item. */
export const listChanges = defineVerb({
  permission: "facts.read",
  input: listInput({ sorts: ["at"], filters: { kind: z.enum(ITEM_KINDS), key: z.string() } }),
  async run(context, query): Promise<Page<ChangeView>> {
    const { id, kind, key, name, version, summary, internal, reason, actorName, at, content } = truthVersions;
    const shown = { id, kind, key, name, version, summary, reason, actorName, at };
    const page = await readPage(context.db, query, {
      select: () =>
        context.db
          .select({ ...shown, internal, internalNow: INTERNAL_NOW, deleted: sql<number>`${content} is null` })
          .from(truthVersions)
          .where(
            and(
              query.kind && eq(kind, query.kind),
              query.key ? eq(key, query.key) : undefined,
              matchesSearch(query.q, name, actorName),
            ),
          ),
      orders: { at: [id] },
    });
    const truth = await loadTruth(context);
    const holdsSecret = seesInternal(context) ? undefined : secretFinder(truth.file);
    const rows = page.rows.map(({ internal, internalNow, deleted, ...row }) => {
      const hidden = holdsSecret && (internal || internalNow || holdsSecret(`${row.summary} ${row.reason}`));
      const current = truth.items.get(slotOf(row))?.version ?? row.version;
      return { ...row, current, deleted: Boolean(deleted), ...(hidden && { summary: null, reason: "" }) };
    });
    return { ...page, rows };
  },
});
