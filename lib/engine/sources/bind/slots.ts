import type { Run, Token } from "../../text/token";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { stemOf } from "../../words/stem";

/** A figure, date or name in its sentence. */
export interface Slot {
  tokens: readonly Token[];
  run: Run;
}

/** Two things with this much the same wording around them stand for one thing. */
export const SAME_SLOT = 2.4;

const REACH = 3;
const FUNCTION_WORD_SHARE = 0.4;

function wordsBeside({ tokens, run }: Slot, step: number): string[] {
  const words: string[] = [];
  for (let at = step < 0 ? run.from - 1 : run.to; tokens[at] && words.length < REACH; at += step)
    if (tokens[at].kind !== "mark" && !/^(a|an|the|our|its|their|your)$/.test(tokens[at].lower))
      words.push(tokens[at].lower);
  return words;
}

/** How far the words on each side of one are the words beside the other: 1 for each word, less for "of" or "in". */
export function slotLikeness(ours: Slot, theirs: Slot): number {
  let likeness = 0;
  for (const step of [-1, 1]) {
    const [a, b] = [wordsBeside(ours, step), wordsBeside(theirs, step)];
    for (let i = 0; i < a.length && i < b.length && stemOf(a[i]) === stemOf(b[i]); i++)
      likeness += FUNCTION_WORDS.has(a[i]) ? FUNCTION_WORD_SHARE : 1;
  }
  return likeness;
}

/** The stems of the words and numbers that say something. */
export function tellingWords(tokens: readonly Token[]): Set<string> {
  const telling = tokens.filter(({ kind, lower }) => kind !== "mark" && !FUNCTION_WORDS.has(lower));
  return new Set(telling.map(({ lower }) => stemOf(lower)));
}

/** The share of a sentence's telling words that another has. */
export function overlap(ours: readonly Token[], theirs: readonly Token[]): number {
  const [a, b] = [tellingWords(ours), tellingWords(theirs)];
  return a.size && [...a].filter((word) => b.has(word)).length / a.size;
}
