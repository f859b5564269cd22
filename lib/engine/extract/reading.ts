import type { KnownName, NameIndex } from "../facts/name-index";
import type { Sentence } from "../text/document";
import { isJoined, lowerAt, type Run, type Token } from "../text/token";
import type { Figure, ReadingRules } from "../values/amount";
import type { Time } from "../values/time";
import { CLAUSE_BREAKS, DIRECTIONS } from "../vocabulary/cues";
import { UNITS } from "../vocabulary/units";
import { wordSet } from "../vocabulary/word-table";
import { termsOf, type Term } from "../words/terms";
import { withCellUnits } from "./cell-units";
import { scan } from "./scan";
import { subjectTerms } from "./subject-terms";

const TURNING = wordSet("turn turns turned turning");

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
  if (!figures.length) return [];
  const speaksOfChange =
    figures.some(({ form }) => form === "verb") ||
    tokens.some(({ lower }) => DIRECTIONS.has(lower) || lower === "from");
  if (!speaksOfChange) return [];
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
    const isRate =
      figures.some(({ kind, to }) => kind === "money" && to === i) &&
      !tokens.slice(0, i).some(({ lower }) => DIRECTIONS.has(lower) || lower === "from");
    if (inAYear && !isRate && !times.some(({ to }) => to === i + 3))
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

/** "We turned eight" is in years, and pounds are a weight where the ground truth has them so. */
function withImpliedUnit(figure: Figure, tokens: readonly Token[], { weighsInPounds }: ReadingRules): Figure {
  const { kind, from, to } = figure;
  if (kind === "money" && weighsInPounds && tokens[to - 1].lower.startsWith("pound"))
    return { ...figure, kind: "quantity", currency: undefined, unit: UNITS.lb };
  const isAge =
    kind === "count" && TURNING.has(lowerAt(tokens, from - 1)) && (to === tokens.length || !termsOf([tokens[to]])[0]);
  return isAge ? { ...figure, kind: "quantity", unit: UNITS.year } : figure;
}

function readSentence(sentence: Sentence, rules: ReadingRules, index: NameIndex): Reading {
  const { tokens } = sentence;
  const names = knownNamesIn(tokens, index);
  const scanned = scan(tokens, rules, names);
  scanned.figures = withCellUnits(scanned.figures, sentence, rules.currency);
  scanned.figures = scanned.figures.map((figure) => withImpliedUnit(figure, tokens, rules));
  const frames = changeFrames(tokens, scanned.figures);
  const figures = frames.length
    ? scanned.figures.filter(({ to }) => !frames.some((frame) => frame.to === to))
    : scanned.figures;
  const times = frames.length ? [...scanned.times, ...frames].sort((a, b) => a.from - b.from) : scanned.times;
  const terms = subjectTerms(tokens, figures, times, names);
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
