import type { ApprovedQuote } from "@/lib/engine";
import { defineVerb, listInput, type Page } from "../core";
import { seesInternal } from "./fact-view";
import { matches, sortedPage } from "./list-in-memory";
import { itemsOf, loadTruth } from "./load-truth";
import type { Item } from "./store/item";
import { secretFinder } from "./without-internal";

export type QuoteView = Omit<Item, "content" | "kind"> & ApprovedQuote;

export const listQuotes = defineVerb({
  permission: "facts.read",
  input: listInput({ sorts: ["speaker", "updated"], dir: "asc" }),
  async run(context, query): Promise<Page<QuoteView>> {
    const truth = await loadTruth(context);
    const holdsSecret = seesInternal(context) ? undefined : secretFinder(truth.file);
    const rows = itemsOf(truth, "quote")
      .map(({ key, version, updatedAt, updatedBy, content: { speaker, text } }) => ({
        key,
        version,
        updatedAt,
        updatedBy,
        speaker,
        text,
      }))
      .filter(({ speaker, text }) => matches(query.q, speaker, text) && !holdsSecret?.(`${speaker} ${text}`));
    return sortedPage(rows, query, { speaker: ({ speaker }) => speaker, updated: ({ updatedAt }) => updatedAt });
  },
});
