import { hasWord, lowerAt, type Token } from "../text/token";
import type { Figure } from "../values/amount";
import { MONTHS_IN } from "../values/calendar";
import type { Time } from "../values/time";
import {
  AFTER_A_HEADCOUNT,
  AFTER_STARTING,
  BEFORE_A_HEADCOUNT,
  BEFORE_A_TIME,
  COUNTED_PRONOUNS,
  DIRECTIONS,
  EMPLOYERS,
  GATHERINGS,
  PARTS_OF_A_TIME,
  PEOPLE_NOUNS,
  STARTING_VERBS,
} from "../vocabulary/cues";
import { UNITS } from "../vocabulary/units";
import { isPlural } from "../words/plural";
import { asTelling, termOf, termsOf, type Term } from "../words/terms";
import type { NameRun } from "./reading";

type Terms = (Term | null)[];

const MOST_LABEL_DIGITS = 3;
/** In "a 40-strong sales team", how many tokens after "strong" may name the employer. */
const EMPLOYER_REACH = 3;

/** "30-day retention", "5-star reviews": the figure may be part of a fact's name. */
export function qualifiesNoun(tokens: readonly Token[], { kind, from, to }: Figure): boolean {
  return (
    kind === "quantity" &&
    tokens[from].kind === "number" &&
    lowerAt(tokens, from + 1) === "-" &&
    tokens[to]?.kind === "word"
  );
}

function unitTerm({ unit, form }: Figure): Term | null {
  if (!unit || form === "verb" || unit.dimension === "multiple" || unit.dimension === "points") return null;
  return termOf(unit === UNITS.star ? "rating" : unit.name.toLowerCase());
}

/** "Starts" and "closings" are subjects, where "starts at" and "closed" are only verbs. */
function standsAsNoun(tokens: readonly Token[], at: number, { id }: Term): boolean {
  if (!isPlural(tokens[at]) || id in UNITS) return false;
  const next = lowerAt(tokens, at + 1);
  return (
    tokens.length === 1 || next === ":" || next === "were" || (DIRECTIONS.has(next) && next !== "up" && next !== "down")
  );
}

/** The number in "day 30" or "tier-2" is part of a subject. */
function numbersItsNoun(terms: Terms, tokens: readonly Token[], at: number): boolean {
  const { kind, lower } = tokens[at];
  if (kind !== "number" || at === 0 || lower.length > MOST_LABEL_DIGITS) return false;
  return terms[at > 1 && tokens[at - 1].lower === "-" ? at - 2 : at - 1] !== null;
}

/** Where a time starts, with the "early" or "end of" before it. */
function startOfTime(tokens: readonly Token[], { from }: Time): number {
  const before = lowerAt(tokens, from - 1);
  if (BEFORE_A_TIME.has(before)) return from - 1;
  return before === "of" && PARTS_OF_A_TIME.has(lowerAt(tokens, from - 2)) ? from - 2 : from;
}

function clearTime(terms: Terms, tokens: readonly Token[], time: Time): void {
  terms.fill(null, startOfTime(tokens, time), time.to);
  if (time.kind === "ever") terms[time.from] = termOf("ever");
  if (time.compares && time.months === MONTHS_IN.year) terms[time.from] = termOf("yoy");
}

/** The words beside a figure that mean more, or less, there than elsewhere. */
function rereadBeside(terms: Terms, tokens: readonly Token[], { to, kind, unit, outer }: Figure): void {
  const next = lowerAt(tokens, to);
  if (next === "off" && kind !== "quantity") terms[to] = termOf("discount");
  // In "installed 29 million times", the verb says what is counted.
  if (next === "times") terms[to] = null;
  if (unit?.dimension === "time" && lowerAt(tokens, outer.from - 1) === "every")
    terms[outer.from - 1] = termOf("interval");
}

/** "A 21-person publisher", "a 40-strong team". */
function rereadHyphenatedHeadcount(terms: Terms, tokens: readonly Token[], { to }: Figure): void {
  if (lowerAt(tokens, to) !== "-") return;
  const word = lowerAt(tokens, to + 1);
  const noun = to + 2;
  if ((word === "person" || word === "people") && !GATHERINGS.has(lowerAt(tokens, noun)))
    terms[to + 1] = termOf("employee");
  if (word === "strong")
    terms[to + 1] = termOf(hasWord(tokens, EMPLOYERS, noun, noun + EMPLOYER_REACH) ? "employee" : "person");
}

/** "We employ 40 people", "a company of 40", "28 of us". */
function rereadHeadcount(terms: Terms, tokens: readonly Token[], { outer: { from, to } }: Figure): void {
  const next = lowerAt(tokens, to);
  if (PEOPLE_NOUNS.has(next) && (BEFORE_A_HEADCOUNT.before(tokens, from) || AFTER_A_HEADCOUNT.at(tokens, to + 1)))
    terms[to] = termOf("employee");
  const sizesEmployer = lowerAt(tokens, from - 1) === "of" && EMPLOYERS.has(lowerAt(tokens, from - 2));
  if (sizesEmployer && !terms[to] && terms[from - 2]?.minor) terms[from - 2] = termOf("employee");
  const counted = next === "of" && COUNTED_PRONOUNS.get(lowerAt(tokens, to + 1));
  if (counted) terms[to + 1] = termOf(counted);
}

const namesCompanyOrPerson = ({ meaning: [{ kind }] }: NameRun): boolean => kind === "company" || kind === "person";

/** "SOC 2", "ISO 27001". */
function isNumberedCertification(tokens: readonly Token[], { meaning, from, to }: NameRun): boolean {
  return meaning[0].kind === "certification" && tokens.slice(from, to).some(({ kind }) => kind === "number");
}

/** "We started Skerrow", "Skerrow was born in". */
function rereadFounding(terms: Terms, tokens: readonly Token[], { from, to }: NameRun): void {
  if (STARTING_VERBS.has(lowerAt(tokens, from - 1))) terms[from - 1] = termOf("founding");
  const verb = lowerAt(tokens, to) === "was" ? to + 1 : to;
  if (STARTING_VERBS.has(lowerAt(tokens, verb)) && AFTER_STARTING.has(lowerAt(tokens, verb + 1)))
    terms[verb] = termOf("founding");
}

/** For each token, the term that it adds to a subject. Figures, times and the company's own name add none. */
export function subjectTerms(
  tokens: readonly Token[],
  figures: readonly Figure[],
  times: readonly Time[],
  names: readonly NameRun[],
): Terms {
  const terms = termsOf(tokens);
  for (let i = 0; i < tokens.length; i++) {
    const term = terms[i];
    if (term?.minor && standsAsNoun(tokens, i, term)) terms[i] = asTelling(term);
    if (numbersItsNoun(terms, tokens, i)) terms[i] = termOf(tokens[i].lower);
  }
  for (const time of times) clearTime(terms, tokens, time);
  for (const figure of figures) {
    terms.fill(null, figure.outer.from, figure.outer.to);
    terms[figure.to - 1] = unitTerm(figure);
    if (figures.length > 1 && qualifiesNoun(tokens, figure)) terms[figure.from] = termOf(tokens[figure.from].lower);
    rereadBeside(terms, tokens, figure);
    rereadHyphenatedHeadcount(terms, tokens, figure);
    if (figure.kind === "count") rereadHeadcount(terms, tokens, figure);
  }
  // "Started in 2016 by Alasdair Penhale, Skerrow…".
  if (STARTING_VERBS.has(tokens[0].lower) && times[0]?.from === 2 && names.some(namesCompanyOrPerson))
    terms[0] = termOf("founding");
  for (const name of names) {
    if (namesCompanyOrPerson(name) || isNumberedCertification(tokens, name)) terms.fill(null, name.from, name.to);
    if (name.meaning[0].kind === "company") rereadFounding(terms, tokens, name);
  }
  return terms;
}
