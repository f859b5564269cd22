import { hasWord, lowerAt, type Token } from "../text/token";
import type { Figure } from "../values/amount";
import type { Time } from "../values/time";
import { DIRECTIONS } from "../vocabulary/cues";
import { UNITS } from "../vocabulary/units";
import { phrases, wordMap, wordSet } from "../vocabulary/word-table";
import { isPlural } from "../words/plural";
import { termOf, termsOf, type Term } from "../words/terms";
import type { NameRun } from "./reading";

type Terms = (Term | null)[];

/** Who "28 of us" and "900 of you" are. */
const COUNTED_PRONOUNS = wordMap({ employee: "us", person: "you" });
/** "A 21-person publisher" counts staff, but "a 200-person waitlist" does not. */
const GATHERINGS = wordSet("waitlist list class room table event audience community survey group");
const EMPLOYERS = wordSet("team business company firm workforce staff crew agency studio");
const PEOPLE = wordSet("people folks humans professionals");
const BEFORE_A_HEADCOUNT = phrases(
  "employ, employs, employing, employed, employs some, we are, we're, we're now, we are now, we're just, we were, team of, staff of, workforce of, crew of, company of, our, team is, team is now",
);
const AFTER_A_HEADCOUNT = phrases(
  "work here, work for us, who work here, on staff, on the team, on our team, on this team, on the payroll, on our payroll, strong",
);
const BEFORE_A_TIME = wordSet("last next early late mid end");
const PARTS_OF_A_TIME = wordSet("end start beginning close half rest");
const STARTING_VERBS = wordSet("started starting began created born");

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

function clearTime(terms: Terms, tokens: readonly Token[], { from, to, kind, compares, months }: Time): void {
  const before = lowerAt(tokens, from - 1);
  const opening = BEFORE_A_TIME.has(before)
    ? 1
    : before === "of" && PARTS_OF_A_TIME.has(lowerAt(tokens, from - 2))
      ? 2
      : 0;
  terms.fill(null, from - opening, to);
  if (kind === "ever") terms[from] = termOf("ever");
  if (compares && months === 12) terms[from] = termOf("yoy");
}

/** The words after a figure that mean more, or less, there than elsewhere. */
function rereadAfter(terms: Terms, tokens: readonly Token[], { to, kind, unit, outer }: Figure): void {
  const next = lowerAt(tokens, to);
  const second = lowerAt(tokens, to + 1);
  if (next === "off" && kind !== "quantity") terms[to] = termOf("discount");
  // In "installed 29 million times", the verb says what is counted.
  if (next === "times") terms[to] = null;
  if (next === "-" && (second === "person" || second === "people") && !GATHERINGS.has(lowerAt(tokens, to + 2)))
    terms[to + 1] = termOf("employee");
  if (
    kind === "count" &&
    PEOPLE.has(next) &&
    (BEFORE_A_HEADCOUNT.before(tokens, outer.from) || AFTER_A_HEADCOUNT.at(tokens, to + 1))
  )
    terms[to] = termOf("employee");
  if (
    kind === "count" &&
    lowerAt(tokens, outer.from - 1) === "of" &&
    EMPLOYERS.has(lowerAt(tokens, outer.from - 2)) &&
    !terms[to] &&
    terms[outer.from - 2]?.minor
  )
    terms[outer.from - 2] = termOf("employee");
  if (unit?.dimension === "time" && lowerAt(tokens, outer.from - 1) === "every")
    terms[outer.from - 1] = termOf("interval");
  if (next === "-" && second === "strong")
    terms[to + 1] = termOf(hasWord(tokens, EMPLOYERS, to + 2, to + 5) ? "employee" : "person");
  if (next === "of" && kind === "count" && COUNTED_PRONOUNS.has(second))
    terms[to + 1] = termOf(COUNTED_PRONOUNS.get(second)!);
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
    const { kind, lower } = tokens[i];
    if (term?.minor && standsAsNoun(tokens, i, term)) terms[i] = { ...term, minor: false };
    // The number in "day 30" or "tier 2" is part of a subject.
    if (kind === "number" && i > 0 && lower.length <= 3 && terms[i > 1 && tokens[i - 1].lower === "-" ? i - 2 : i - 1])
      terms[i] = termOf(lower);
  }
  for (const time of times) clearTime(terms, tokens, time);
  for (const figure of figures) {
    terms.fill(null, figure.outer.from, figure.outer.to);
    terms[figure.to - 1] = unitTerm(figure);
    if (figures.length > 1 && qualifiesNoun(tokens, figure)) terms[figure.from] = termOf(tokens[figure.from].lower);
    rereadAfter(terms, tokens, figure);
  }
  // "Started in 2016 by Alasdair Penhale, Skerrow…".
  if (
    STARTING_VERBS.has(tokens[0].lower) &&
    times[0]?.from === 2 &&
    names.some(({ meaning }) => /^(company|person)$/.test(meaning[0].kind))
  )
    terms[0] = termOf("founding");
  for (const { from, to, meaning } of names) {
    const { kind } = meaning[0];
    if (
      kind === "company" ||
      kind === "person" ||
      (kind === "certification" && tokens.slice(from, to).some((token) => token.kind === "number"))
    )
      terms.fill(null, from, to);
    if (kind === "company" && STARTING_VERBS.has(lowerAt(tokens, from - 1))) terms[from - 1] = termOf("founding");
    const verb = to + Number(lowerAt(tokens, to) === "was");
    if (
      kind === "company" &&
      STARTING_VERBS.has(lowerAt(tokens, verb)) &&
      /^(in|back|life|out)$/.test(lowerAt(tokens, verb + 1))
    )
      terms[verb] = termOf("founding");
  }
  return terms;
}
