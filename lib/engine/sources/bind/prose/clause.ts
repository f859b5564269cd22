import type { FigureClaim } from "../../../extract/claim";
import { hasWord, lowerAt, type Run, type Token } from "../../../text/token";
import { DIRECTIONS } from "../../../vocabulary/cues";
import { wordSet } from "../../../vocabulary/word-table";
import { isPastVerb } from "../../../words/stem";
import type { Term } from "../../../words/terms";
import { BEFORE_A_VERB, CALENDAR_WORDS, LINKING_VERBS, UNIT_WORDS } from "../../vocabulary";
import { termsIn } from "../context";
import { isMeasure } from "../word-fit";

export interface Noun {
  term: Term;
  at: number;
  isName: boolean;
  /** Its letters, if it is written as initials. */
  initials: string | null;
  /** It is in the noun phrase that follows the figure, or in the nearest one before it. */
  isBeside: boolean;
}

/** The part of a sentence that speaks of one figure. Figures with no break between them, "from 4 to 9", share one. */
export interface Clause extends Run {
  /** The words that name things. "ARR was $6M, up 9%" has the same ones in both of its clauses. */
  nouns: Noun[];
  /** Its other words that have a meaning: verbs, and those that seldom name a thing. */
  others: Noun[];
  /** Both together. */
  terms: Term[];
}

const CONTRASTING = wordSet("; but while whereas although though");
const JOINING = wordSet("and or plus with");
const PAUSES = wordSet(", : ( ) — – and or plus versus vs against compared");
const WITHIN_A_PHRASE = wordSet("- of on in for the its our their a an new");
const COMMA = wordSet(",");
/** A longer clause is cut to this many tokens on each side of its figure. */
const REACH = 20;

const clauses = new WeakMap<FigureClaim, Clause>();

/** Where the words between two figures stop being about the first, or null if they are all about both. */
function breakBetween(tokens: readonly Token[], from: number, to: number): number | null {
  let [joint, pause]: (number | null)[] = [null, null];
  for (let at = from; at < to; at++) {
    const { lower } = tokens[at];
    if (CONTRASTING.has(lower)) return at;
    if (lower === "," && JOINING.has(lowerAt(tokens, at + 1))) joint ??= at;
    if (PAUSES.has(lower)) pause ??= at;
  }
  return joint ?? pause;
}

function runOf(at: number, figures: readonly FigureClaim[]): Run {
  const { sentence, figure } = figures[at];
  const after = (i: number): number | null =>
    breakBetween(sentence.tokens, figures[i].figure.to, figures[i + 1].figure.outer.from);
  let [from, to]: (number | null)[] = [null, null];
  for (let i = at - 1; i >= 0 && from === null && figure.from - figures[i].figure.to < REACH; i--) from = after(i);
  for (let i = at; i + 1 < figures.length && to === null && figures[i].figure.from - figure.to < REACH; i++)
    to = after(i);
  return {
    from: Math.max(from ?? 0, figure.from - REACH),
    to: Math.min(to ?? sentence.tokens.length, figure.to + REACH),
  };
}

function isNoun(tokens: readonly Token[], at: number, term: Term): boolean {
  const { lower, capital } = tokens[at];
  if (UNIT_WORDS.has(lower) || CALENDAR_WORDS.has(lower)) return false;
  // Whatever else "growth" may be, it is a noun in "Growth costs $59".
  if (capital && (at > 0 || (!isPastVerb(lower) && !LINKING_VERBS.has(lower) && !/(ly|ing)$/.test(lower)))) return true;
  if (term.minor || term.general) return false;
  if (term.parts.length) return true;
  const isVerb =
    isPastVerb(lower) ||
    DIRECTIONS.has(lower) ||
    LINKING_VERBS.has(lower) ||
    BEFORE_A_VERB.has(lowerAt(tokens, at - 1));
  return !isVerb && (isMeasure(term) || !lower.endsWith("ly"));
}

/** Marks the nouns that follow one another away from the figure: "6,200 home claims", "tons of pears", "fuel costs fell". */
function markPhrases(nouns: readonly Noun[], { figure, sentence }: FigureClaim): void {
  const [{ tokens }, terms] = [sentence, termsIn(sentence)];
  const nounAt = (at: number): Noun | undefined => nouns.find(({ term }) => term === terms[at]);
  const goesOn = (at: number): boolean => !!nounAt(at) || WITHIN_A_PHRASE.has(lowerAt(tokens, at));
  for (let at = figure.to; goesOn(at) || (at === figure.to && terms[at]); at++) {
    const noun = nounAt(at);
    if (noun) noun.isBeside = true;
  }
  const last = nouns.findLast(({ at }) => at < figure.from);
  if (!last || hasWord(tokens, COMMA, last.at, figure.outer.from)) return;
  for (let at = last.at; goesOn(at); at--) {
    const noun = nounAt(at);
    if (noun) noun.isBeside = true;
  }
}

/** `figures` may be those of the whole passage. */
export function clauseOf(claim: FigureClaim, figures: readonly FigureClaim[]): Clause {
  const known = clauses.get(claim);
  if (known) return known;
  const { sentence } = claim;
  const fellows = figures.filter((other) => other.sentence === sentence);
  const place = fellows.findIndex(({ start }) => start === claim.start);
  const clause: Clause = { ...runOf(place, fellows), nouns: [], others: [], terms: [] };
  const [{ tokens }, terms] = [sentence, termsIn(sentence)];
  for (let at = clause.from; at < clause.to; at++) {
    const term = terms[at];
    if (!term || clause.terms.includes(term) || fellows.some(({ figure }) => figure.from <= at && at < figure.to))
      continue;
    clause.terms.push(term);
    const isName = tokens[at].capital && (at > 0 || !term.synonyms.length);
    (isNoun(tokens, at, term) ? clause.nouns : clause.others).push({
      term,
      at,
      isName,
      initials: /^\p{Lu}{3,5}$/u.test(tokens[at].text) ? tokens[at].lower : null,
      isBeside: false,
    });
  }
  markPhrases(clause.nouns, claim);
  const before = fellows.findLast(({ figure }) => figure.to <= clause.from && clause.from - figure.to < REACH);
  if (!clause.nouns.length && before) {
    const inherited = clauses.get(before) ?? clauseOf(before, fellows);
    clause.nouns = inherited.nouns;
    clause.terms.push(...inherited.nouns.map(({ term }) => term));
  }
  clauses.set(claim, clause);
  return clause;
}
