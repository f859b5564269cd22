import { amended } from "../amended";
import type { KnownName, NameIndex } from "../facts/name-index";
import { numberedNoun } from "../facts/numbered-nouns";
import type { Sentence } from "../text/document";
import { isJoined, lowerAt, pastHyphen, type Run, type Token } from "../text/token";
import type { Figure, ReadingRules } from "../values/amount";
import type { Time } from "../values/time";
import { CLAUSE_BREAKS, TURNING } from "../vocabulary/cues";
import { UNITS } from "../vocabulary/units";
import { termOf, termsOf, type Term } from "../words/terms";
import { withCellUnits } from "./cell-units";
import { changeFrames } from "./change-frames";
import { scan, type Scan } from "./scan";
import { subjectTerms } from "./subject-terms";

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

/** A product called "Picker" is not every picker. */
function isCommonNoun(token: Token, { text, fact }: KnownName): boolean {
  if (token.capital || !/^\p{Lu}/u.test(text)) return false;
  return !fact.internal || Boolean(termsOf([token])[0]?.synonyms.length);
}

function knownNamesIn(tokens: readonly Token[], index: NameIndex): NameRun[] {
  const names: NameRun[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const found = index.at(tokens, at);
    if (!found || (found.to === at + 1 && isCommonNoun(tokens[at], found.meaning[0]))) continue;
    names.push(found);
    at = found.to - 1;
  }
  return names;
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
    return amended(figure, { kind: "quantity", currency: undefined, unit: UNITS.lb });
  const isAge =
    kind === "count" && TURNING.has(lowerAt(tokens, from - 1)) && (to === tokens.length || !termsOf([tokens[to]])[0]);
  return isAge ? amended(figure, { kind: "quantity", unit: UNITS.year }) : figure;
}

/** In "a 12-pack is $38", with `price_12_pack` on file, the number only says which price is meant. */
function namingNumbers(
  { tokens, paragraph, row }: Sentence,
  figures: readonly Figure[],
  { numberedNouns }: ReadingRules,
): Figure[] {
  const labelsRow = paragraph.kind === "row" && !row.length;
  if (!numberedNouns?.size || !(labelsRow || figures.some(({ kind }) => kind === "money"))) return [];
  return figures.filter(
    ({ kind, value, to, hedge }) =>
      kind === "count" && !hedge && numberedNouns.has(numberedNoun(value, lowerAt(tokens, pastHyphen(tokens, to)))),
  );
}

/** Settles which of the scanned runs are figures, and what the other words add to a subject. */
function readingOf(sentence: Sentence, names: NameRun[], { figures, times }: Scan, rules: ReadingRules): Reading {
  const { tokens } = sentence;
  figures = withCellUnits(figures, sentence, rules.currency).map((figure) => withImpliedUnit(figure, tokens, rules));
  const frames = changeFrames(tokens, figures);
  if (frames.length) {
    figures = figures.filter(({ to }) => !frames.some((frame) => frame.to === to));
    times = [...times, ...frames].sort((a, b) => a.from - b.from);
  }
  const naming = namingNumbers(sentence, figures, rules);
  if (naming.length) figures = figures.filter((figure) => !naming.includes(figure));
  const terms = subjectTerms(tokens, figures, times, names);
  for (const { from, value } of naming) terms[from] = termOf(String(value));
  const clauses = numberClauses(tokens, [...figures, ...times, ...names]);
  return { sentence, tokens, terms, clauses, figures, times, names };
}

/** Reads each sentence once, however many claims it gives context to. */
export class SentenceReader {
  private readings = new Map<Sentence, Reading>();
  private earlier = new Map<Sentence, Reading>();

  constructor(
    readonly rules: ReadingRules,
    private readonly names: NameIndex,
  ) {}

  read(sentence: Sentence): Reading {
    let reading = this.readings.get(sentence);
    if (!reading) this.readings.set(sentence, (reading = this.earlier.get(sentence) ?? this.readAnew([sentence])[0]));
    return reading;
  }

  /** Moves on to these sentences. A claim looks only at its neighbours, so all but the last readings are let go. */
  moveTo(sentences: readonly Sentence[]): Reading[] {
    const readings = this.readAnew(sentences);
    this.earlier = this.readings;
    this.readings = new Map(readings.map((reading) => [reading.sentence, reading]));
    return readings;
  }

  private readAnew(sentences: readonly Sentence[]): Reading[] {
    const { rules } = this;
    const names = sentences.map(({ tokens }) => knownNamesIn(tokens, this.names));
    const scans = sentences.map(({ tokens }, i) => scan(tokens, rules, names[i]));
    return sentences.map((sentence, i) => readingOf(sentence, names[i], scans[i], rules));
  }
}
