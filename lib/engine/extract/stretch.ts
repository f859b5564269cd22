import { lowerAt, pastHyphen, type Run } from "../text/token";
import { FIGURE_DIVIDERS, PREPOSITIONS } from "../vocabulary/cues";
import { FILLER_ADJECTIVES } from "../vocabulary/grammar";
import { wordSet } from "../vocabulary/word-table";
import { isPlural } from "../words/plural";
import type { Reading } from "./reading";

/** The part of a sentence that belongs to one figure or date, and to no other. */
export interface Stretch extends Run {
  anchor: Run;
  /** The noun phrase straight after it: "active carriers", "in ARR". It may be empty. */
  noun: Run;
  /** The noun that it counts, if that phrase ends in one. */
  countedAt: number | null;
  /** Where the clauses start that lead up to it and hold no figure. */
  leadFrom: number;
  /** Where the clauses end that follow it and hold no figure. */
  tailTo: number;
}

const NOUN_OPENERS = wordSet("in of for on worth");
const DETERMINERS = wordSet("our the all its their a an your these those of");
const GROUPS = wordSet("team crew staff workforce fleet network community");
const LONGEST_NOUN_PHRASE = 6;

function nounAfter({ tokens, terms }: Reading, anchor: Run, limit: number): Pick<Stretch, "noun" | "countedAt"> {
  let from = pastHyphen(tokens, anchor.to);
  const hyphenated = from > anchor.to;
  // In "a team of 118 building courses", the noun came first.
  const isNamed =
    lowerAt(tokens, anchor.from - 1) === "of" &&
    terms[anchor.from - 2] &&
    /(ing|ed)$/.test(lowerAt(tokens, from)) &&
    !(tokens[from + 1] && isPlural(tokens[from + 1]));
  // In "our crew of 27 roasts 6,500 pounds", the plural is a verb.
  const takesObject =
    lowerAt(tokens, anchor.from - 1) === "of" &&
    GROUPS.has(lowerAt(tokens, anchor.from - 2)) &&
    (tokens[from + 1]?.kind === "number" || DETERMINERS.has(lowerAt(tokens, from + 1))) &&
    lowerAt(tokens, from + 1) !== "of";
  if (isNamed || takesObject) return { noun: { from, to: from }, countedAt: null };
  const opener = !terms[from] && NOUN_OPENERS.has(lowerAt(tokens, from)) ? tokens[from++].lower : null;
  while (opener && !terms[from] && DETERMINERS.has(lowerAt(tokens, from))) from++;
  const isFiller = (at: number): boolean => !terms[at] && FILLER_ADJECTIVES.has(lowerAt(tokens, at));
  while (!hyphenated && (isFiller(from) || (lowerAt(tokens, from) === "," && isFiller(from - 1)))) from++;
  // "Six country and coastal hotels".
  const joinsModifiers = (at: number): boolean =>
    !opener &&
    /^(and|&)$/.test(tokens[at].lower) &&
    at === from + 1 &&
    [1, 2].some((step) => at + step < limit && terms[at + 1] && isPlural(tokens[at + step]));
  let to = from;
  let countedAt: number | null = hyphenated && terms[from] ? from : null;
  while (
    to < limit &&
    to < from + LONGEST_NOUN_PHRASE &&
    (terms[to] ||
      (to > from && (pastHyphen(tokens, to) > to || pastHyphen(tokens, to - 1) === to || joinsModifiers(to))))
  ) {
    // In "a 24-person team serves", the phrase is over before the verb.
    if (hyphenated && to > from && isPlural(tokens[to])) break;
    to++;
    // "Sales reps" goes on after its first plural; "customers save" does not.
    const continues =
      terms[to] &&
      to < limit &&
      (terms[to] === terms[to - 1] ||
        /^(sales|operations|goods|parts|sports|savings|kids)$/.test(tokens[to - 1].lower));
    if (isPlural(tokens[to - 1]) && !continues && !(hyphenated && to - 1 === from)) {
      if (!opener || opener === "of") countedAt ??= to - 1;
      break;
    }
  }
  return { noun: { from, to: Math.max(from, to) }, countedAt };
}

function cutBetween(reading: Reading, left: Run, right: Run): number {
  const { tokens, terms } = reading;
  const { noun } = nounAfter(reading, left, right.from);
  for (const dividers of [FIGURE_DIVIDERS, PREPOSITIONS]) {
    for (let i = right.from - 1; i >= left.to; i--)
      if (dividers.has(tokens[i].lower) && !terms[i] && (i >= noun.to || noun.to === noun.from)) return i;
  }
  return Math.min(noun.to > noun.from ? noun.to : left.to, right.from);
}

/** Shares a sentence out among its anchors, which are in order. */
export function stretchesOf(reading: Reading, anchors: readonly Run[]): Stretch[] {
  const { clauses, tokens } = reading;
  const stretches: Stretch[] = [];
  anchors.forEach((anchor, i) => {
    const previous = stretches.at(-1);
    const next = anchors.at(i + 1);
    const leadFrom = previous?.to ?? 0;
    let { from, to } = anchor;
    while (from > leadFrom && clauses[from - 1] === clauses[anchor.from]) from--;
    if (next && clauses[next.from] === clauses[anchor.to - 1]) to = Math.max(to, cutBetween(reading, anchor, next));
    else while (to < tokens.length && clauses[to] === clauses[anchor.to - 1]) to++;
    if (previous) previous.tailTo = from;
    const { noun, countedAt } = nounAfter(reading, anchor, to);
    stretches.push({ anchor, from, to, leadFrom, tailTo: tokens.length, noun, countedAt });
  });
  return stretches;
}
