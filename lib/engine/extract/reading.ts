import type { KnownName, NameIndex } from "../facts/name-index";
import type { Sentence } from "../text/document";
import { isJoined, lowerAt, type Run, type Token } from "../text/token";
import type { Figure, ReadingRules } from "../values/amount";
import type { Time } from "../values/time";
import { CLAUSE_BREAKS, DIRECTIONS } from "../vocabulary/cues";
import { UNITS } from "../vocabulary/units";
import { wordMap } from "../vocabulary/word-table";
import { isPlural } from "../words/plural";
import { termOf, termsOf, type Term } from "../words/terms";
import { withCellUnits } from "./cell-units";
import { scan } from "./scan";

export interface NameRun extends Run {
  meaning: KnownName[];
}

/** What one sentence holds, before any of it is taken as a claim. */
export interface Reading {
  sentence: Sentence;
  tokens: Token[];
  /** For each token, the term that it adds to a subject. Figures, times and the company's own name add none. */
  terms: (Term | null)[];
  /** For each token, the number of its clause. */
  clauses: number[];
  figures: Figure[];
  times: Time[];
  names: NameRun[];
}

/** Who "28 of us" and "900 of you" are. */
const COUNTED_PRONOUNS = wordMap({ employee: "us", person: "you" });

function knownNamesIn(tokens: readonly Token[], index: NameIndex): NameRun[] {
  const names: NameRun[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const found = index.at(tokens, at);
    // A product called "Picker" is not every picker.
    if (
      !found ||
      (found.to === at + 1 &&
        !tokens[at].capital &&
        /^\p{Lu}/u.test(found.meaning[0].text) &&
        (!found.meaning[0].fact.internal || termsOf([tokens[at]])[0]?.synonyms.length))
    )
      continue;
    names.push(found);
    at = found.to - 1;
  }
  return names;
}

/** In "up 40% in two years", the duration frames the change and is no figure of its own. */
function framesChange(tokens: readonly Token[], figure: Figure): boolean {
  if (figure.unit?.dimension !== "time" || figure.unit.size < UNITS.month.size || figure.max !== undefined)
    return false;
  const at = figure.outer.from - 1 - Number(/^(just|only|the)$/.test(lowerAt(tokens, figure.outer.from - 1)));
  return (
    lowerAt(tokens, at) === "in" ||
    (figure.hedge !== undefined && /^(over|within)$/.test(lowerAt(tokens, figure.outer.from)))
  );
}

function changeFrames(tokens: readonly Token[], figures: readonly Figure[]): Time[] {
  const speaksOfChange =
    figures.some(({ form }) => form === "verb") ||
    tokens.some(({ lower }) => DIRECTIONS.has(lower) || lower === "from");
  if (!figures.length || !speaksOfChange) return [];
  const frames = figures.length > 1 ? figures.filter((figure) => framesChange(tokens, figure)) : [];
  const times = frames.map(({ from, to, value, unit }): Time => ({
    kind: "earlier",
    compares: true,
    from,
    to,
    periods: [],
    months: Math.round((value * unit!.size) / UNITS.month.size),
  }));
  for (let i = 0; i < tokens.length - 2; i++) {
    const inAYear =
      /^(in|over|within)$/.test(tokens[i].lower) &&
      /^(a|one|the)$/.test(tokens[i + 1].lower) &&
      tokens[i + 2].lower === "year";
    if (inAYear && !times.some(({ to }) => to === i + 3))
      times.push({ kind: "earlier", compares: true, from: i + 1, to: i + 3, periods: [], months: 12 });
  }
  return times;
}

function numberClauses(tokens: readonly Token[], unbroken: readonly Run[]): number[] {
  let clause = 0;
  return tokens.map(({ lower, spaced }, i) => {
    const isDash = lower === "-" && spaced && !isJoined(tokens, i + 1);
    return (CLAUSE_BREAKS.has(lower) || isDash) && !unbroken.some(({ from, to }) => from <= i && i < to)
      ? ++clause
      : clause;
  });
}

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

function readSentence(sentence: Sentence, rules: ReadingRules, index: NameIndex): Reading {
  const { tokens } = sentence;
  const names = knownNamesIn(tokens, index);
  const scanned = scan(tokens, rules, names);
  scanned.figures = withCellUnits(scanned.figures, sentence, rules.currency);
  const frames = changeFrames(tokens, scanned.figures);
  const figures = frames.length
    ? scanned.figures.filter(({ to }) => !frames.some((frame) => frame.to === to))
    : scanned.figures;
  const times = frames.length ? [...scanned.times, ...frames].sort((a, b) => a.from - b.from) : scanned.times;
  const terms = termsOf(tokens);
  // "Starts" and "closings" are subjects, where "starts at" and "closed" are only verbs.
  terms.forEach((term, i) => {
    const next = lowerAt(tokens, i + 1);
    if (
      term?.minor &&
      isPlural(tokens[i]) &&
      !UNITS[term.id] &&
      (tokens.length === 1 ||
        next === ":" ||
        next === "were" ||
        (DIRECTIONS.has(next) && next !== "up" && next !== "down"))
    )
      terms[i] = { ...term, minor: false };
  });
  // The number in "day 30" or "tier 2" is part of a subject.
  tokens.forEach(({ kind, lower }, i) => {
    if (kind === "number" && lower.length <= 3 && (terms[i - 1] || (lowerAt(tokens, i - 1) === "-" && terms[i - 2])))
      terms[i] = termOf(lower);
  });
  for (const time of times) {
    terms.fill(null, time.from, time.to);
    if (time.kind === "ever") terms[time.from] = termOf("ever");
    if (time.compares && time.months === 12) terms[time.from] = termOf("yoy");
    if (/^(last|next|early|late|mid|end)$/.test(lowerAt(tokens, time.from - 1))) terms[time.from - 1] = null;
    if (
      lowerAt(tokens, time.from - 1) === "of" &&
      /^(end|start|beginning|close|half|rest)$/.test(lowerAt(tokens, time.from - 2))
    )
      terms[time.from - 2] = null;
  }
  for (const figure of figures) {
    terms.fill(null, figure.outer.from, figure.outer.to);
    terms[figure.to - 1] = unitTerm(figure);
    if (qualifiesNoun(tokens, figure) && figures.length > 1) terms[figure.from] = termOf(tokens[figure.from].lower);
    if (lowerAt(tokens, figure.to) === "off" && figure.kind !== "quantity") terms[figure.to] = termOf("discount");
    if (
      lowerAt(tokens, figure.to) === "-" &&
      /^(person|people)$/.test(lowerAt(tokens, figure.to + 1)) &&
      !/^(waitlist|list|class|room|table|event|audience|community|survey|group)$/.test(lowerAt(tokens, figure.to + 2))
    )
      terms[figure.to + 1] = termOf("employee");
    // In "installed 29 million times", the verb says what is counted.
    if (lowerAt(tokens, figure.to) === "times") terms[figure.to] = null;
    const counted =
      figure.kind === "count" && lowerAt(tokens, figure.to) === "of"
        ? COUNTED_PRONOUNS.get(lowerAt(tokens, figure.to + 1))
        : undefined;
    if (counted) terms[figure.to + 1] = termOf(counted);
  }
  for (const { from, to, meaning } of names)
    if (meaning[0].kind === "company" || meaning[0].kind === "person") terms.fill(null, from, to);
  return {
    sentence,
    tokens,
    terms,
    clauses: numberClauses(tokens, [...figures, ...times, ...names]),
    figures,
    times,
    names,
  };
}

/** A claim looks only at its neighbours, so a long draft need not keep every reading. */
const MOST_READINGS_KEPT = 500;

/** Reads each sentence once, however many claims it gives context to. */
export class SentenceReader {
  private readonly readings = new Map<Sentence, Reading>();

  constructor(
    readonly rules: ReadingRules,
    private readonly names: NameIndex,
  ) {}

  read(sentence: Sentence): Reading {
    let reading = this.readings.get(sentence);
    if (!reading) {
      if (this.readings.size >= MOST_READINGS_KEPT) this.readings.clear();
      this.readings.set(sentence, (reading = readSentence(sentence, this.rules, this.names)));
    }
    return reading;
  }
}
