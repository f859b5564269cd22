import { digitsOf, type Figure, isExactCount } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { hasWord } from "../../claims/tokens";
import { type Reading, readingsInWords, readingsOf } from "../../evidence/readings";
import type { Step } from "../../evidence/step";
import { CALCULATING, PLAIN_NOUNS } from "../../knowledge/measures";
import { term } from "../../text/terms";
import type { Case } from "../finding";
import { byArithmetic, gainOnAQuantity, perPeriod, sumOfSome, sumOfTheLast } from "./arithmetic";
import type { Candidate } from "./figure-candidates";
import { valuesFor } from "./figure-match";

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

/** Tries the likeliest operands first: the agent's own figures and those that the claim names, then any nearby. */
export function workedOut(
  { established, ledger, statement }: Case,
  figure: Figure,
  steps: readonly Step[],
  candidates: readonly Candidate[],
  hasARival: boolean,
): string | null {
  const digits = digitsOf(figure);
  const isAnnounced = digits >= 4 || figure.kind === "money" || speaksOfCalculating(statement, figure);
  // "It raised 7 alarms" misquotes `alarms: 5`, though 12 − 5 is 7.
  if (!isAnnounced && hasARival && candidates.some((candidate) => bearsItsName(candidate, figure))) return null;
  const valuesOf = (readings: readonly Reading[]): number[] =>
    readings
      .filter(({ derived }) => derived !== "sum" || figure.kind !== "money")
      .map((reading) => operand(figure, reading));
  const own = established.slice(-MAX_SUMMED);
  const named = valuesOf(candidates.map(({ reading }) => reading));
  const likely = [...own, ...named];
  const told = valuesOf(ledger.told.slice(-2).flatMap((text) => readingsInWords(text)));
  const nearby = steps
    .filter((step) => readingsOf(step).length)
    .slice(0, NEARBY_STEPS)
    .map((step) => valuesOf(readingsOf(step)));
  const edited = ledger
    .deeds("write")
    .slice(0, 4)
    .map(({ step }) =>
      (step.request.slice(0, 400).match(/\b\d+(\.\d+)?\b/g) ?? []).map(Number).filter((value) => value >= 10),
    );
  // Where a reading bears its name, a figure is more likely a misquotation than a sum of unrelated values.
  const pools =
    hasARival && digits < 3 ? [] : [...nearby, [...told, ...nearby.flat()], ...(figure.kind === "count" ? [] : edited)];

  const pairs = PAIRS_BY_DIGITS[Math.min(Math.max(digits, figure.value >= 100 ? 2 : 1), PAIRS_BY_DIGITS.length - 1)];
  const tries: [number[], number[]][] = [
    [own.slice(-1), own],
    [own, own],
    [named, named],
    [likely, likely],
    ...nearby.map((pool): [number[], number[]] => [named, pool]),
    ...pools.map((pool): [number[], number[]] => [likely, pool]),
  ];
  // Where the claim's words fit no reading, any two may be meant.
  if (!named.length || digits >= 4) tries.push(...pools.map((pool): [number[], number[]] => [pool, pool]));
  for (const [left, right] of tries.map((sides) => sides.map((values) => [...new Set(values)]))) {
    const how =
      left.length * right.length <= pairs * (left.join() === right.join() ? 2 : 1)
        ? byArithmetic(figure, left, right, isAnnounced)
        : null;
    if (how) return how;
  }
  const prices = figure.kind === "money" ? [...new Set([...own, ...nearby.flat()])].slice(0, MAX_SUMMED) : [];
  return (
    gainOnAQuantity(figure, prices) ??
    sumOfTheLast(figure, established.slice(-MAX_TOTALLED)) ??
    sumOfSome(figure, established.slice(-MAX_TOTALLED)) ??
    perPeriod(figure, likely.concat(nearby[0] ?? []))
  );
}
