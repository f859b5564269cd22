import { lowerAt, pastHyphen, type Run } from "../text/token";
import {
  COUNTED_GROUPS,
  FIGURE_DIVIDERS,
  NOUN_DETERMINERS,
  NOUN_OPENERS,
  PLURAL_MODIFIERS,
  PREPOSITIONS,
} from "../vocabulary/cues";
import { FILLER_ADJECTIVES } from "../vocabulary/grammar";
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

const LONGEST_NOUN_PHRASE = 6;

/** "A team of 118 building courses", "our crew of 27 roasts 6,500 pounds": the noun came first, and a verb stands at `at`. */
function nounCameFirst({ tokens, terms }: Reading, anchor: Run, at: number): boolean {
  if (lowerAt(tokens, anchor.from - 1) !== "of") return false;
  const next = tokens.at(at + 1);
  const isParticiple = /(ing|ed)$/.test(lowerAt(tokens, at)) && !(next && isPlural(next));
  if (isParticiple && terms[anchor.from - 2]) return true;
  const takesObject =
    next !== undefined && next.lower !== "of" && (next.kind === "number" || NOUN_DETERMINERS.has(next.lower));
  return takesObject && COUNTED_GROUPS.has(lowerAt(tokens, anchor.from - 2));
}

function isFiller({ tokens, terms }: Reading, at: number): boolean {
  return !terms[at] && FILLER_ADJECTIVES.has(lowerAt(tokens, at));
}

/** The index after "happy, loyal". */
function pastFillers(reading: Reading, at: number): number {
  while (isFiller(reading, at) || (lowerAt(reading.tokens, at) === "," && isFiller(reading, at - 1))) at++;
  return at;
}

/** "Six country and coastal hotels". */
function joinsModifiers({ tokens, terms }: Reading, at: number, limit: number): boolean {
  const { lower } = tokens[at];
  if ((lower !== "and" && lower !== "&") || !terms[at + 1]) return false;
  return (at + 1 < limit && isPlural(tokens[at + 1])) || (at + 2 < limit && isPlural(tokens[at + 2]));
}

/** "Sales reps" goes on after its first plural; "customers save" does not. */
function endsPhrase({ tokens, terms }: Reading, at: number, limit: number): boolean {
  if (!isPlural(tokens[at])) return false;
  const next = at + 1 < limit ? terms[at + 1] : null;
  return !next || (next !== terms[at] && !PLURAL_MODIFIERS.has(tokens[at].lower));
}

function nounAfter(reading: Reading, anchor: Run, limit: number): Pick<Stretch, "noun" | "countedAt"> {
  const { tokens, terms } = reading;
  let from = pastHyphen(tokens, anchor.to);
  if (nounCameFirst(reading, anchor, from)) return { noun: { from, to: from }, countedAt: null };
  const hyphenated = from > anchor.to;
  const opener = !terms[from] && NOUN_OPENERS.has(lowerAt(tokens, from)) ? tokens[from++].lower : null;
  while (opener && !terms[from] && NOUN_DETERMINERS.has(lowerAt(tokens, from))) from++;
  if (!hyphenated) from = pastFillers(reading, from);

  let countedAt = hyphenated && terms[from] ? from : null;
  let to = from;
  while (to < limit && to < from + LONGEST_NOUN_PHRASE) {
    const at = to;
    const isInCompound = at > from && (pastHyphen(tokens, at) > at || pastHyphen(tokens, at - 1) === at);
    const belongs = terms[at] || isInCompound || (!opener && at === from + 1 && joinsModifiers(reading, at, limit));
    // In "a 24-person team serves", the phrase is over before the verb.
    if (!belongs || (hyphenated && at > from && isPlural(tokens[at]))) break;
    to++;
    if (!hyphenated && endsPhrase(reading, at, limit)) {
      if (!opener || opener === "of") countedAt = at;
      break;
    }
  }
  return { noun: { from, to }, countedAt };
}

/** Where the words of one anchor end, and those of the next in the same clause begin. */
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
