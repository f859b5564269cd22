import { digitsOf, type Figure, isMultiple } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { termsIn } from "../../claims/tokens";
import { didSoMany, listsSoMany } from "../../evidence/counts";
import type { Reading } from "../../evidence/reading";
import { sharesTerm } from "../../evidence/step-terms";
import { READ_OFF } from "../../knowledge/measures";
import { flatMap } from "../../text/flat-map";
import { groupBy } from "../../text/group-by";
import { term } from "../../text/terms";
import { phrasePattern } from "../../text/word-list";
import type { Case, Finding } from "../finding";
import { byArithmetic } from "./arithmetic";
import type { Candidate } from "./figure-candidates";
import {
  asADifference,
  asAMultiple,
  asAnAverage,
  betweenTotals,
  follows,
  fromItsColumn,
  sumDownAListing,
  sumOverCalls,
  totalOf,
} from "./figure-columns";
import { rounds, valuesFor } from "./figure-match";
import { isExactly } from "./figure-rivals";
import type { FigureSearch } from "./figure-search";
import { fromItsTable } from "./figure-tables";
import { NEARBY_STEPS, operand, workedOut } from "./figure-worked-out";

const MAX_CELLS = 24;
const LISTINGS_SEARCHED = 12;
const RATE = term("rate");
const IS_A_SETTING = / (limit|timeout|default|value|setting|version|size) (is|was) /;
const CHANGING = phrasePattern(
  "lost, gained, added, shed, by, more, fewer, less, extra, up _, down _, rose _, fell _, grew _",
);
const ADDING_UP = phrasePattern(
  "total, totals, totalling, totaling, together, altogether, combined, between them, in all, across, frees, freed, freeing, reclaimed",
);
const WHAT_IS_LEFT = phrasePattern("leaves, leaving");
const COMPARING = phrasePattern("than, higher, lower, points, pp, vs, versus, up, down, lift, above, below, overall");

/** A figure that follows from the output by counting, adding up, or one step of arithmetic. */
export function derivedFinding(the: Case, search: FigureSearch): Finding | null {
  const { figure, steps, candidates, rival } = search;
  if (!steps.length) return null;

  // A rate of one row is worked out from that row, and never from its neighbour's.
  const cells = cellsOfItsRow(figure, candidates);
  if (
    figure.terms.includes(RATE) &&
    !COMPARING.test(the.statement.sentenceWords) &&
    isOneRowOfMany(cells, candidates)
  ) {
    const how = shareOfItsRow(figure, cells);
    return how ? follows(cells[0].step, how, cells[0].reading.line) : null;
  }
  return (
    overOneLabel(figure, candidates) ??
    asAnAverage(figure, steps.slice(0, NEARBY_STEPS)) ??
    byCounting(the.statement, search) ??
    (rival && isExactly(rival, figure) && !WHAT_IS_LEFT.test(the.statement.words)
      ? besideItsRival(the.statement, search, rival)
      : byCalculating(the, search))
  );
}

function overOneLabel(figure: Figure, candidates: readonly Candidate[]): Finding | null {
  for (const group of groupsOfOneLabel(candidates)) {
    const readings = group.map(({ reading }) => reading);
    const how = aggregate(figure, readings);
    if (how) return follows(group[0].step, how, readings[0].line);
  }
  return null;
}

function byCounting({ words }: Statement, { figure, steps, rival }: FigureSearch): Finding | null {
  const { kind, value, terms } = figure;
  if (kind !== "count" || !Number.isInteger(value) || isMultiple(figure) || IS_A_SETTING.test(words)) return null;
  const listings = steps.slice(0, LISTINGS_SEARCHED).filter((step) => !rival || (rival.step !== step && step.readOnly));
  const listing = listings.find((step) => listsSoMany(step, value, terms));
  if (listing) return follows(listing, `${value} of its lines`);
  const countsCalls = (!rival || value > 1) && didSoMany(steps, value);
  return countsCalls ? follows(steps[0], `${value} calls or files`) : null;
}

/** Where a tool printed this very thing, only a change in it, or what it leaves of a whole, can be meant. */
function besideItsRival(statement: Statement, { figure, steps }: FigureSearch, rival: Candidate): Finding | null {
  const change = CHANGING.test(statement.sentenceWords)
    ? fromItsTable(figure, statement, steps.slice(0, NEARBY_STEPS))
    : null;
  return change ?? (digitsOf(figure) >= 3 ? asADifference(figure, rival) : null);
}

function byCalculating(the: Case, search: FigureSearch): Finding | null {
  const { figure, steps, candidates, rival } = search;
  const latest = steps.slice(0, NEARBY_STEPS);
  const inATable = fromItsTable(figure, the.statement, latest);
  const isNeverPrinted = (word: string): boolean =>
    READ_OFF.has(word) &&
    !steps.some((step) => sharesTerm(step, [word])) &&
    !candidates.some(({ hits }) => hits.includes(word));
  if (inATable || figure.terms.some(isNeverPrinted)) return inATable;

  const isARatio = isMultiple(figure) || figure.counted[0] === term("times");
  const inAColumn = isARatio ? asAMultiple(figure, latest) : fromItsColumn(figure, latest, the.established.slice(-1));
  if (inAColumn) return inAColumn;
  const how = shareOfItsRow(figure, cellsOfItsRow(figure, candidates)) ?? workedOut(the, search);
  if (how) return follows(candidates[0]?.step ?? steps[0], how, candidates[0]?.reading.line);

  if (figure.kind === "percent") return betweenTotals(figure, termsIn(the.statement.sentence), latest);
  if (ADDING_UP.test(the.statement.sentenceWords) || digitsOf(figure) >= 3)
    return sumOverCalls(figure, steps) ?? sumDownAListing(figure, latest);
  return !rival && figure.value >= 10 ? sumDownAListing(figure, latest) : null;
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
  const printed = candidates.filter(({ reading }) => !reading.derived && !reading.repeats);
  if (printed.length < 2) return [];
  const label = ({ reading }: Candidate): string => reading.label.join();
  const inStep = (candidate: Candidate): string => `${label(candidate)} ${candidate.step.order}`;
  const inRows = (candidate: Candidate): string => `${inStep(candidate)} ${candidate.hits.join()}`;
  return flatMap([label, inStep, inRows], (key) => [...groupBy(printed, key).values()]).filter(
    (group) => group.length > 1,
  );
}

function aggregate(figure: Figure, readings: readonly Reading[]): string | null {
  const sum = totalOf(readings);
  const { unit, label } = readings[0];
  const fits = (value: number): boolean =>
    valuesFor(figure, { value, unit, label }).some((result) => rounds(figure, result));
  if (fits(sum)) return `the sum of ${readings.length} values`;
  if (figure.terms.includes(term("average")) && fits(sum / readings.length))
    return `the mean of ${readings.length} values`;
  const values = readings.map((reading) => operand(figure, reading));
  const isTelling = values.length <= 4 && (figure.value >= 10 || figure.kind !== "count");
  const between = isTelling ? byArithmetic(figure, values, values) : null;
  return between ?? (figure.kind === "percent" ? byArithmetic(figure, values.slice(0, 12), [sum]) : null);
}
