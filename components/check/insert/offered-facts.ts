import { type ApprovedQuote, type Audience, describeFact, type FactDescription, type TruthFile } from "@/lib/engine";
import type { WritingTruth } from "@/lib/services/drafts/get-writing-truth";
import { withoutInternal } from "@/lib/services/truth/without-internal";

export interface OfferedFact extends FactDescription {
  key: string;
  /** What can be inserted: the value, or each item of a list. */
  values: string[];
}

/** What a draft for this audience may use: no banned term, no fact without a value, and nothing internal outside. */
export function offeredTo(
  audience: Audience,
  { file, asOf }: Pick<WritingTruth, "file" | "asOf">,
): { facts: OfferedFact[]; quotes: ApprovedQuote[] } {
  const usable: TruthFile = audience === "external" ? withoutInternal(file) : file;
  const facts = [...Object.entries(usable.dynamic), ...Object.entries(usable.static)].flatMap(([key, entry]) => {
    const fact = describeFact(key, entry, usable.settings, asOf);
    if (fact.banned || fact.display === null) return [];
    return [{ ...fact, key, values: Array.isArray(entry.value) ? entry.value.map(String) : [fact.display] }];
  });
  return { facts, quotes: usable.quotes };
}

export function hasEveryWord(search: string, ...texts: string[]): boolean {
  const text = texts.join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
