import { digitsOf, type Figure, isExactCount, isMultiple } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { hasWord } from "../../claims/tokens";
import type { Reading } from "../../evidence/reading";
import { readingsInWords, readingsOf } from "../../evidence/readings";
import type { Step } from "../../evidence/step";
import { CALCULATING, PLAIN_NOUNS } from "../../knowledge/measures";
import { flat } from "../../text/flat-map";
import { term } from "../../text/terms";
import type { Case } from "../finding";
import { byArithmetic, gainOnAQuantity, perPeriod, sumOfSome, sumOfTheLast } from "./arithmetic";
import type { Candidate } from "./figure-candidates";
import { valuesFor } from "./figure-match";
import type { FigureSearch } from "./figure-search";

/**
 * Among many pairs of values, one gives almost any figure by chance. The more digits a figure has,
 * the more pairs may be tried for it.
 */
const PAIRS_BY_DIGITS = [0, 12, 40, 200, 2000];
const MAX_SUMMED = 8;
export const NEARBY_STEPS = 4;
const MAX_TOTALLED = 24;
const CALCULATED = new Set([...CALCULATING].map(term));

/** A reading's value in the figure's own unit. */
export function operand(figure: Figure, reading: Reading): number {
  if (figure.kind === "percent" || reading.unit === "%") return reading.value;
  if (isExactCount(figure) && figure.value < 100 && !Number.isInteger(reading.value)) return NaN;
  const values = valuesFor(figure, reading);
  return (reading.label.includes("cent") ? values.at(-1) : values[0]) ?? reading.value;
}

function speaksOfCalculating({ asserted, cells }: Statement, { terms, hedge }: Figure): boolean {
  return (
    hedge !== undefined ||
    hasWord(asserted, CALCULATING) ||
    (cells !== undefined && terms.some((word) => CALCULATED.has(word)))
  );
}

/** Its label has a telling word of the figure's, and all of them but one. */
function bearsItsName({ named }: Candidate, { terms }: Figure): boolean {
  return terms.length <= named.length + 1 && named.some((word) => !PLAIN_NOUNS.has(word));
}

/** The values that a figure may have been worked out from, in its own unit. */
interface Operands {
  /** The agent's own recent figures. */
  own: number[];
  /** Those that the claim's words name. */
  named: number[];
  /** Those of each recent output. */
  nearby: number[][];
  /** Further sets of values, each from one place. */
  pools: number[][];
}

/** Tries the likeliest operands first: the agent's own figures and those that the claim names, then any nearby. */
export function workedOut(the: Case, search: FigureSearch): string | null {
  const { figure, candidates, rival } = search;
  const digits = digitsOf(figure);
  const hasARival = figure.kind !== "percent" && Boolean(rival?.named.length);
  const isAnnounced = digits >= 4 || figure.kind === "money" || speaksOfCalculating(the.statement, figure);
  // "It raised 7 alarms" misquotes `alarms: 5`, though 12 − 5 is 7.
  if (!isAnnounced && hasARival && candidates.some((candidate) => bearsItsName(candidate, figure))) return null;

  const operands = operandsFor(the, search);
  const { own, named, nearby } = operands;
  // Where a reading bears its name, a figure is more likely a misquotation than a sum of unrelated values.
  const pools = hasARival && digits < 3 ? [] : operands.pools;
  const prices = figure.kind === "money" ? [...new Set([...own, ...flat(nearby)])].slice(0, MAX_SUMMED) : [];
  const given = the.established.slice(-MAX_TOTALLED);
  return (
    fromAPair(figure, { ...operands, pools }, isAnnounced) ??
    acrossUnits(the, figure) ??
    gainOnAQuantity(figure, prices) ??
    sumOfTheLast(figure, given) ??
    sumOfSome(figure, given) ??
    perPeriod(figure, own.concat(named, nearby[0] ?? []))
  );
}

/** "500 kB, down from 4 MB, an 87.5% saving": the two figures before it, once they are in one unit. */
function acrossUnits({ statement, established }: Case, figure: Figure): string | null {
  if (figure.kind !== "percent" && !isMultiple(figure)) return null;
  const { previous } = statement;
  const [first, second] = [previous?.previous, previous, statement]
    .flatMap((said) => (said?.sentence === statement.sentence ? said.figures : []))
    .filter(({ unit, value }) => unit && established.slice(-MAX_SUMMED).includes(value))
    .slice(-2);
  if (!second || first.unit === second.unit) return null;
  return byArithmetic(figure, [first.value], valuesFor(first, { value: second.value, unit: second.unit, label: [] }));
}

function operandsFor({ established, ledger }: Case, { figure, steps, candidates }: FigureSearch): Operands {
  const valuesOf = (readings: readonly Reading[]): number[] =>
    readings
      .filter(({ derived }) => derived !== "sum" || figure.kind !== "money")
      .map((reading) => operand(figure, reading));
  const told = ledger.told.slice(-2).map((text) => valuesOf(readingsInWords(text)));
  const nearby = steps
    .filter((step) => readingsOf(step).length)
    .slice(0, NEARBY_STEPS)
    .map((step) => valuesOf(readingsOf(step)));
  const edits = figure.kind === "count" ? [] : ledger.deeds("write").slice(0, NEARBY_STEPS);
  return {
    own: established.slice(-MAX_SUMMED),
    named: valuesOf(candidates.map(({ reading }) => reading)),
    nearby,
    pools: [...nearby, flat([...told, ...nearby]), ...edits.map(({ step }) => amountsEdited(step))],
  };
}

function amountsEdited({ request }: Step): number[] {
  return (request.slice(0, 400).match(/\b\d+(\.\d+)?\b/g) ?? []).map(Number).filter((value) => value >= 10);
}

function fromAPair(figure: Figure, operands: Operands, isAnnounced: boolean): string | null {
  const digits = digitsOf(figure);
  const pairs = PAIRS_BY_DIGITS[Math.min(Math.max(digits, figure.value >= 100 ? 2 : 1), PAIRS_BY_DIGITS.length - 1)];
  const distinct = (values: number[]): number[] => [...new Set(values)];
  const [own, named, pools] = [distinct(operands.own), distinct(operands.named), operands.pools.map(distinct)];
  const likely = distinct([...own, ...named]);
  const tries = [
    [operands.own.slice(-1), own],
    [own, own],
    [named, named],
    [likely, likely],
    ...operands.nearby.map((pool) => [named, distinct(pool)]),
    ...pools.map((pool) => [likely, pool]),
    // Where the claim's words fit no reading, any two may be meant.
    ...(!named.length || digits >= 4 ? pools.map((pool) => [pool, pool]) : []),
  ];
  for (const [left, right] of tries) {
    const count = left.length * right.length;
    // Within one list, each pair comes twice.
    const isFew = count <= pairs || (count <= 2 * pairs && left.join() === right.join());
    const how = isFew ? byArithmetic(figure, left, right, isAnnounced) : null;
    if (how) return how;
  }
  return null;
}
