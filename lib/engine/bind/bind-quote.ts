import type { QuoteClaim } from "../extract/claim";
import { FUNCTION_WORDS } from "../vocabulary/grammar";
import { wordSet } from "../vocabulary/word-table";
import { stemOf } from "../words/stem";

const NEGATIONS = wordSet(
  "not no never nobody nothing none neither nor without hardly cannot cant dont doesnt didnt isnt arent wasnt werent wont wouldnt shouldnt couldnt hasnt havent",
);
/** A quote that keeps this share of another's telling words is a rewording of it. */
const REWORDED_SHARE = 0.3;

function indexOfRun(words: readonly string[], run: readonly string[], from: number): number {
  for (let at = from; at + run.length <= words.length; at++)
    if (run.every((word, i) => words[at + i] === word)) return at;
  return -1;
}

/** Whether the runs stand in the original, in order, with no negation lost between them. */
export function isExcerpt(runs: QuoteClaim["runs"], original: readonly string[]): boolean {
  let end = 0;
  return runs.every((run, i) => {
    const at = indexOfRun(original, run, end);
    const dropsNegation = i > 0 && original.slice(end, at).some((word) => NEGATIONS.has(word));
    end = at + run.length;
    return at >= 0 && !dropsNegation;
  });
}

/** How much of the shorter of two quotes the other repeats, from 0 to 1. */
export function resemblance(words: readonly string[], original: readonly string[]): number {
  const telling = (all: readonly string[]): Set<string> =>
    new Set(all.filter((word) => !FUNCTION_WORDS.has(word)).map(stemOf));
  const [ours, theirs] = [telling(words), telling(original)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared < 2 ? 0 : shared / Math.min(ours.size, theirs.size);
}

export function isRewording(words: readonly string[], original: readonly string[], sameSpeaker: boolean): boolean {
  return resemblance(words, original) >= (sameSpeaker ? REWORDED_SHARE : 2 * REWORDED_SHARE);
}
