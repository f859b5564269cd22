import { setImmediate as letOthersRun } from "node:timers/promises";
import { searchTerms, type CheckOptions, type ClaimTerms, type SourceText } from "@/lib/engine";
import { keywordsOf } from "@/lib/judge/search";
import { checkApart } from "../../check/check-apart";
import type { Database } from "../../core";
import { queriesFor, subjectQuery } from "./claim-queries";
import { asSourceTexts, matchingIds, readPassages, type StoredPassage } from "./find-passages";

const PASSAGES_A_CLAIM = 6;
const PASSAGES_A_SEARCH = 3;
/** Of a search's newest matches, this many are read, and the closest to the claim are kept. */
const CANDIDATES = 24;
const AROUND_A_CLAIM = 160;

/** The passages that bear on the claims of a text, in a time that hardly depends on the size of the library. */
export async function retrieve(db: Database, text: string, options: CheckOptions): Promise<SourceText[]> {
  const read = new Map<number, StoredPassage>();
  const chosen = new Set<StoredPassage>();
  const asked = new Set<string>();

  for (const claim of await unsettled(text, options)) {
    const sentence = sentenceAround(text, claim);
    const queries = queriesFor(claim, sentence);
    if (asked.has(queries.join())) continue;
    asked.add(queries.join());

    const closeness = closenessTo(claim.phrase ?? sentence, text.slice(claim.start, claim.end));
    const search = await searcherFor(db, claim);
    const own = new Set<StoredPassage>();
    for (const query of queries) {
      if (own.size >= PASSAGES_A_CLAIM) break;
      const ids = await search(query);
      for (const passage of await readPassages(
        db,
        ids.filter((id) => !read.has(id)),
      ))
        read.set(passage.id, passage);
      const ranked = ids
        .flatMap((id) => read.get(id) ?? [])
        .filter((passage) => !own.has(passage))
        .map((passage) => ({ passage, score: closeness(passage) }))
        .sort((a, b) => b.score - a.score);
      for (const { passage } of ranked.slice(0, PASSAGES_A_SEARCH)) own.add(passage);
    }
    for (const passage of own) chosen.add(passage);
    await letOthersRun();
  }
  return asSourceTexts([...chosen]);
}

/**
 * A search that finds little reads its words' whole lists, which grow with the library. When the subject alone finds only
 * a few passages, those answer every narrower search too.
 */
async function searcherFor(db: Database, claim: ClaimTerms): Promise<(query: string) => Promise<number[]>> {
  const subject = subjectQuery(claim);
  const ids = subject ? await matchingIds(db, subject.query, CANDIDATES) : [];
  return async (query) =>
    subject?.contains(query) && ids.length <= PASSAGES_A_SEARCH ? ids : matchingIds(db, query, CANDIDATES);
}

/** The ground truth outranks any source, so a claim that a fact settles needs no search. */
async function unsettled(text: string, options: CheckOptions): Promise<ClaimTerms[]> {
  const settled = (await checkApart(text, options)).extractions.filter(
    ({ fact, reason }) => fact !== null && reason !== "unverified" && reason !== "internal_only",
  );
  const spans = new Set(settled.map(({ start, end }) => `${start} ${end}`));
  return searchTerms(text, options.truth.file.settings).filter(({ start, end }) => !spans.has(`${start} ${end}`));
}

function sentenceAround(text: string, { start, end }: ClaimTerms): string {
  const before = text
    .slice(Math.max(0, start - AROUND_A_CLAIM), start)
    .split(/[.!?] |\n/)
    .at(-1);
  const [after] = text.slice(end, end + AROUND_A_CLAIM).split(/[.!?] |\n/);
  return ` ${before}${text.slice(start, end)}${after}`;
}

/** How much of a sentence a passage has in one of its own sentences or rows, the claim's digits counting most. */
function closenessTo(sentence: string, value: string): (passage: StoredPassage) => number {
  const stems = keywordsOf(sentence).map((word) => word.slice(0, 5));
  const digits = /\d(?:[\d,.]*\d)?/.exec(value)?.[0];
  const scoreOf = (part: string): number =>
    stems.filter((stem) => part.includes(stem)).length + (digits && part.includes(digits) ? 2 : 0);
  return ({ lead, body, internal }) => {
    const parts = body.toLowerCase().split(/[.!?] |\n/);
    const best = parts.reduce((most, part) => Math.max(most, scoreOf(part)), 0);
    // Between equals, an open source can support more drafts.
    return best + scoreOf(lead.toLowerCase()) / 2 + (internal ? 0 : 0.1);
  };
}
