import type { FigureClaim } from "../../extract/claim";
import { isJoined, lowerAt, spanOf, type Span, type Token } from "../../text/token";
import type { PassageReading } from "../find/shelf";
import type { Place } from "../read/place";
import type { CellValue, RowReading } from "../read/read-row";
import { OWNER } from "./owners";
import type { RowMatcher } from "./row-fit";
import { overlap } from "./slots";

/** Two numbers that make one statement: a score, a record or a tally, as in "95-88" or "7 of 12". */
export interface Pair extends Span {
  values: [number, number];
}

const PAIR_OVERLAP = 0.4;
const NEAR_COLUMNS = 2;
/** A column that scores this is named by the word straight after the figure, as in "7-12 FG". */
const PLAINLY_SAID = 0.7;
const JOINING = /^(?:-|–|\/|of|for)$/;

/** The index of the number that is joined to the one at `at`, on the given side. */
function partnerOf(tokens: readonly Token[], at: number, step: number): number | null {
  let other = at + step;
  while (JOINING.test(lowerAt(tokens, other)) && Math.abs(other - at) <= 3) other += step;
  const isLoose =
    lowerAt(tokens, at + step) === "for" &&
    !isJoined(tokens, at + step) &&
    (Number(tokens[Math.min(at, other)]?.lower) > Number(tokens[Math.max(at, other)]?.lower) ||
      JOINING.test(lowerAt(tokens, Math.min(at, other) - 1)));
  return other !== at + step && !isLoose && /^\d{1,3}$/.test(lowerAt(tokens, other)) ? other : null;
}

export function pairOf({ figure, sentence: { tokens } }: FigureClaim): Pair | null {
  const at = figure.numeral.from;
  if (figure.kind === "money" || !/^\d{1,3}$/.test(tokens[at].lower)) return null;
  const other = partnerOf(tokens, at, 1) ?? partnerOf(tokens, at, -1);
  if (other === null) return null;
  const [from, last] = [Math.min(at, other), Math.max(at, other)];
  return {
    ...spanOf(tokens, { from, to: last + 1 }),
    values: [Number(tokens[from].lower), Number(tokens[last].lower)],
  };
}

/** Two numbers seldom stand together by chance, so a sentence that has both needs few of the draft's words. */
export function pairInProse({ values }: Pair, claim: FigureClaim, passages: readonly PassageReading[]): Place | null {
  for (const passage of passages) {
    if (passage.kind === "row") continue;
    const same = passage.figures.find(
      (statement) =>
        pairOf(statement)?.values.join() === values.join() &&
        statement.figure.kind === claim.figure.kind &&
        statement.stance === claim.stance &&
        overlap(claim.sentence.tokens, statement.sentence.tokens) >= PAIR_OVERLAP,
    );
    if (same) return passage.placeOf(same.sentence);
  }
  return null;
}

/** "Made" and "attempted", or "won" and "lost". */
function areNamedAsPair(a: CellValue, b: CellValue): boolean {
  const [first, second] = [a, b].map(({ column }) => column.text.toLowerCase());
  const isWinsAndLosses = /\bw(ins?|on)?$/.test(first) && /\bl(oss(es)?|ost)?$/.test(second);
  const stem = (name: string): string | undefined => /^(..+?)(?:m|a| made| attempt(?:s|ed))$/.exec(name)?.[1];
  return (
    a !== b && (isWinsAndLosses || (/(?:m|made)$/.test(first) && first !== second && stem(first) === stem(second)))
  );
}

/** The cells of a row that may make a pair: those named as the one that the draft says, or else any that stand close. */
function pairsIn({ values }: RowReading, matcher: RowMatcher): [CellValue, CellValue][] {
  const all = values.flatMap((a, i) =>
    values.flatMap((b, j) => {
      const isNamed = areNamedAsPair(a, b);
      return isNamed || (i !== j && Math.abs(i - j) <= NEAR_COLUMNS) ? { a, b, isNamed, isNext: j === i + 1 } : [];
    }),
  );
  const named = all.filter(({ isNamed }) => isNamed);
  const said = named.filter(({ a }) => matcher.ofWords(a.column).score >= PLAINLY_SAID);
  return (said.length ? said : named.length ? all.filter(({ isNamed, isNext }) => isNamed || isNext) : all).map(
    ({ a, b }) => [a, b],
  );
}

/** A pair is one cell or two related cells of a named row, or one column of two. */
export function placeOfPair(
  { values: [first, second] }: Pair,
  rows: readonly RowReading[],
  matcher: RowMatcher,
): Place | null {
  // Of two sides, either may be "the hosts".
  const isNamed = (row: RowReading): boolean =>
    matcher.ofRow(row).isNamed || (row.table.rowCount === 2 && matcher.likeliestIn(row.table) < OWNER.oblique);
  const has = ({ amounts }: CellValue, value: number): boolean => amounts[0].value === value;
  for (const row of rows) {
    const holding = row.values.filter((cell) => has(cell, first));
    if (!holding.length) continue;
    const within = isNamed(row) && pairsIn(row, matcher).find(([a, b]) => has(a, first) && has(b, second));
    if (within) return within[0].place;
    const whole =
      isNamed(row) &&
      holding.find(
        (a) =>
          a.amounts[0].max === second || row.values.some((b) => b.content === a.content && b !== a && has(b, second)),
      );
    if (whole) return whole.place;
    const others = rows.filter(
      (other) =>
        other !== row && other.table === row.table && (row.table.rowCount === 2 || (isNamed(row) && isNamed(other))),
    );
    const across = holding.find(({ column }) =>
      others.some(({ values }) => values.some((cell) => cell.column === column && has(cell, second))),
    );
    if (across) return across.place;
  }
  return null;
}
