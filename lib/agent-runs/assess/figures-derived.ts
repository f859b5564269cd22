import type { Figure } from "../claims/figures";
import { countsOfCalls, countsOfLines } from "../evidence/counts";
import { readText } from "../evidence/read-text";
import { type Reading, readingsOf } from "../evidence/readings";
import { ends, evidenceOf, type Step } from "../evidence/step";
import { sharesTerm } from "../evidence/step-terms";
import { READ_OFF } from "../knowledge/measures";
import { term } from "../knowledge/terms";
import { phrasePattern } from "../knowledge/word-list";
import { type Candidate, isExactly } from "./figure-candidates";
import { rounds, valuesFor } from "./figure-match";
import { type Case, type Finding, verified } from "./finding";

/**
 * Among many pairs of values, one gives almost any figure by chance. The more digits a figure has,
 * the more pairs may be tried for it.
 */
const PAIRS_BY_DIGITS = [0, 12, 40, 200, 2000];
const MAX_SUMMED = 8;
const MAX_CELLS = 24;
const RATE = term("rate");
const COMPARING = phrasePattern("than, higher, lower, points, pp, vs, versus, up, down, lift, above, below, overall");

/** A figure that follows from the output by counting, adding up, or one step of arithmetic. */
export function derivedFinding(
  the: Case,
  figure: Figure,
  steps: readonly Step[],
  candidates: readonly Candidate[],
  rival: Candidate | undefined,
): Finding | null {
  if (!steps.length) return null;
  const found = (step: Step, how: string, line?: string): Finding =>
    verified("figure", `The figure follows from the output: ${how}.`, evidenceOf(step, line));

  // A rate of one row is worked out from that row, and never from its neighbour's.
  const cells = cellsOfItsRow(figure, candidates);
  if (
    figure.terms.includes(RATE) &&
    !COMPARING.test(the.statement.sentenceWords) &&
    isOneRowOfMany(cells, candidates)
  ) {
    const how = shareOfItsRow(figure, cells);
    return how ? found(cells[0].step, how, cells[0].reading.line) : null;
  }
  for (const group of groupsOfOneLabel(candidates)) {
    const how = aggregate(
      figure,
      group.map(({ reading }) => reading),
    );
    if (how) return found(group[0].step, how, group[0].reading.line);
  }
  if (figure.kind === "count" && Number.isInteger(figure.value)) {
    const listing = steps
      .slice(0, 12)
      .find(
        (step) =>
          (!rival || (rival.step !== step && step.readOnly)) &&
          countsOfLines(step, figure.terms).includes(figure.value),
      );
    if (listing) return found(listing, `${figure.value} of its lines`);
    if ((!rival || figure.value > 1) && countsOfCalls(steps).includes(figure.value))
      return found(steps[0], `${figure.value} calls or files`);
  }
  // Where a tool printed this very thing, no arithmetic makes it something else.
  if (rival && isExactly(rival, figure)) return null;
  const isNeverPrinted = (word: string): boolean =>
    READ_OFF.has(word) &&
    !steps.some((step) => sharesTerm(step, [word])) &&
    !candidates.some(({ hits }) => hits.has(word));
  if (figure.terms.some(isNeverPrinted)) return null;
  const how = shareOfItsRow(figure, cells) ?? workedOut(the, figure, steps, candidates);
  return how ? found(candidates[0]?.step ?? steps[0], how, candidates[0]?.reading.line) : null;
}

/** The cells of the rows that a share's words name. */
function cellsOfItsRow(figure: Figure, candidates: readonly Candidate[]): Candidate[] {
  const isInRow = ({ reading }: Candidate): boolean =>
    !reading.derived && reading.row.some((word) => figure.terms.includes(word));
  return figure.kind === "percent" ? candidates.filter(isInRow).slice(0, MAX_CELLS) : [];
}

function isOneRowOfMany(cells: readonly Candidate[], candidates: readonly Candidate[]): boolean {
  const rowOf = ({ step, reading }: Candidate): string => `${step.order} ${reading.row.join()}`;
  const hasNeighbour = (cell: Candidate): boolean =>
    candidates.some(
      (other) =>
        other.step === cell.step &&
        !other.reading.derived &&
        rowOf(other) !== rowOf(cell) &&
        other.reading.label.join() === cell.reading.label.join(),
    );
  return cells.length > 1 && new Set(cells.map(rowOf)).size === 1 && cells.some(hasNeighbour);
}

/** "Lyon's return rate": one cell of the row that the claim names, against another or against the two together. */
function shareOfItsRow(figure: Figure, cells: readonly Candidate[]): string | null {
  for (const { reading: own, step, named } of cells) {
    const row = cells
      .filter((cell) => cell.step === step && cell.reading.row.join() === own.row.join())
      .map(({ reading }) => reading.value);
    const wholes = named.length && row.length <= 3 ? [...row, row.reduce((sum, value) => sum + value)] : row;
    const how = named.length || row.length <= 3 ? byArithmetic(figure, [own.value], wholes) : null;
    if (how) return how;
  }
  return null;
}

/** Readings of one name: in all, in each step, and in the rows that fit the claim alike. */
function groupsOfOneLabel(candidates: readonly Candidate[]): Candidate[][] {
  const groups = new Map<string, Candidate[]>();
  for (const candidate of candidates.filter(({ reading }) => !reading.derived && !reading.repeats)) {
    const label = candidate.reading.label.join();
    const inStep = `${label} ${candidate.step.order}`;
    for (const key of [label, inStep, `${inStep} ${[...candidate.hits].join()}`]) {
      if (!groups.get(key)?.push(candidate)) groups.set(key, [candidate]);
    }
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

function aggregate(figure: Figure, readings: readonly Reading[]): string | null {
  const sum = readings.reduce((total, { value }) => total + value, 0);
  const fits = (value: number): boolean =>
    valuesFor(figure, { ...readings[0], value }).some((result) => rounds(figure, result));
  if (fits(sum)) return `the sum of ${readings.length} values`;
  if (figure.terms.includes("averag") && fits(sum / readings.length)) return `the mean of ${readings.length} values`;
  const values = readings.map((reading) => operand(figure, reading));
  const [whole, isShare] = [[sum], figure.kind === "percent"];
  return (
    (values.length <= 4 && (figure.value >= 10 || figure.kind !== "count")
      ? byArithmetic(figure, values, values)
      : null) ?? (isShare ? byArithmetic(figure, values.slice(0, 12), whole) : null)
  );
}

function operand(figure: Figure, reading: Reading): number {
  if (figure.kind === "percent" || reading.unit === "%") return reading.value;
  const isWholeCount = figure.kind === "count" && figure.step === 1 && figure.value < 100 && !figure.hedge;
  if (isWholeCount && !Number.isInteger(reading.value)) return NaN;
  const values = valuesFor(figure, reading);
  return (reading.label.includes("cent") ? values.at(-1) : values[0]) ?? reading.value;
}

/** Tries the likeliest operands first: the agent's own figures and those that the claim names, then any nearby. */
function workedOut(
  { established, ledger }: Case,
  figure: Figure,
  steps: readonly Step[],
  candidates: readonly Candidate[],
): string | null {
  const valuesOf = (readings: readonly Reading[]): number[] =>
    readings
      .filter(({ derived }) => derived !== "sum" || figure.kind !== "money")
      .map((reading) => operand(figure, reading));
  const own = established.slice(-MAX_SUMMED);
  const named = valuesOf(candidates.map(({ reading }) => reading));
  const likely = [...own, ...named];
  const told = valuesOf(ledger.told.slice(-2).flatMap((text) => readText(ends(text))));
  const nearby = steps
    .filter((step) => readingsOf(step).length)
    .slice(0, 4)
    .map((step) => valuesOf(readingsOf(step)));
  const edited = ledger
    .deeds("write")
    .slice(0, 4)
    .map(({ step }) =>
      (step.request.slice(0, 400).match(/\b\d+(\.\d+)?\b/g) ?? []).map(Number).filter((value) => value >= 10),
    );
  const pools = [...nearby, [...told, ...nearby.flat()], ...(figure.kind === "count" ? [] : edited)];

  const digits = String(Math.round(Math.abs(figure.value) / Math.min(1, figure.step))).replace(/0+$/, "").length;
  const pairs = PAIRS_BY_DIGITS[Math.min(Math.max(digits, figure.value >= 100 ? 2 : 1), PAIRS_BY_DIGITS.length - 1)];
  const tries: [number[], number[]][] = [
    [own, own],
    [named, named],
    [likely, likely],
    ...pools.map((pool): [number[], number[]] => [likely, pool]),
  ];
  // Where the claim's words fit no reading, any two may be meant.
  if (!named.length || digits >= 4) tries.push(...pools.map((pool): [number[], number[]] => [pool, pool]));
  for (const [left, right] of tries.map((sides) => sides.map((values) => [...new Set(values)]))) {
    const how =
      left.length * right.length <= pairs * (left.join() === right.join() ? 2 : 1)
        ? byArithmetic(figure, left, right)
        : null;
    if (how) return how;
  }
  const result =
    figure.kind === "money"
      ? gainOnAQuantity(figure, [...new Set([...own, ...nearby.flat()])].slice(0, MAX_SUMMED))
      : null;
  if (result) return result;
  const addends = own.findLastIndex(
    (_, at) =>
      own.length - at > 2 &&
      rounds(
        figure,
        own.slice(at).reduce((sum, value) => sum + value),
      ),
  );
  return addends < 0 ? null : `the sum of the ${own.length - addends} figures before it`;
}

/** The one calculation of two steps that is common: a difference in price, times a quantity. */
function gainOnAQuantity(figure: Figure, values: readonly number[]): string | null {
  for (const quantity of values.filter((value) => Number.isInteger(value) && value > 1)) {
    const prices = values.filter((value) => value !== quantity);
    for (const high of prices) {
      const low = prices.find(
        (price) =>
          price > 0 &&
          price < high &&
          Math.abs((high - price) * quantity - Math.abs(figure.value)) <= Math.min(1, figure.step) / 2,
      );
      if (low) return `(${high} − ${low}) × ${quantity}`;
    }
  }
  return null;
}

function byArithmetic(figure: Figure, left: readonly number[], right: readonly number[]): string | null {
  const show = (value: number): string => String(Number(value.toFixed(4)));
  // A bound says too little to tell a calculation from a coincidence.
  const strict = {
    ...figure,
    hedge: undefined,
    step: figure.hedge ? Math.max(figure.step, figure.value / 25) : figure.step,
  };
  for (const a of left) {
    for (const b of right) {
      for (const [x, y] of a === b || !a || !b
        ? []
        : [
            [a, b],
            [b, a],
          ]) {
        const sign = results(figure, x, y).find(([, result]) => rounds(strict, result))?.[0];
        if (sign) return `${show(x)} ${sign} ${show(y)}`;
      }
    }
    if (figure.kind === "percent" && a > 0 && !Number.isInteger(a) && rounds(strict, 100 - (a < 1 ? a * 100 : a)))
      return `what is left after ${show(a)}`;
  }
  return null;
}

function results({ kind, step, hedge }: Figure, a: number, b: number): [string, number][] {
  if (kind === "percent") {
    const points: [string, number][] =
      Number.isInteger(a) && Number.isInteger(b) ? [] : [["−", Math.abs(a) <= 1 ? (a - b) * 100 : a - b]];
    return [["÷", (a / b) * 100], ["against", Math.abs(a / b - 1) * 100], ...points];
  }
  const dividesEvenly = kind !== "count" || step < 1 || hedge !== undefined || a % b === 0;
  const scaling: [string, number][] =
    a === 1 || b === 1
      ? []
      : [
          ["×", a * b],
          ["÷", dividesEvenly ? a / b : NaN],
        ];
  return [["+", a + b], ["−", Math.abs(a - b)], ...scaling];
}
