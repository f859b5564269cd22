import type { FigureClaim } from "../../extract/claim";
import { isJoined, lowerAt, spanOf, type Span, type Token } from "../../text/token";
import type { PassageReading } from "../find/shelf";
import type { Place } from "../read/place";
import type { CellValue, RowReading } from "../read/read-row";
import { OWNER, type Owner } from "./owners";
import { overlap } from "./slots";

/** Two numbers that make one statement: a score, a record or a tally, as in "95-88" or "7 of 12". */
export interface Pair extends Span {
  values: [number, number];
}

const PAIR_OVERLAP = 0.4;

/** The index of the number that is joined to the one at `at`, on the given side. */
function partnerOf(tokens: readonly Token[], at: number, step: number): number | null {
  const isJoin = (i: number): boolean => /^(-|–|\/|of|for)$/.test(lowerAt(tokens, i));
  let other = at + step;
  while (isJoin(other) && Math.abs(other - at) <= 3) other += step;
  const isLoose =
    lowerAt(tokens, at + step) === "for" &&
    !isJoined(tokens, at + step) &&
    Number(tokens[Math.min(at, other)]?.lower) > Number(tokens[Math.max(at, other)]?.lower);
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

/** "Made" and "attempted", or "won" and "lost", stand side by side or share the start of their names. */
function areRelated(a: CellValue, b: CellValue, { values }: RowReading): boolean {
  const [first, second] = [a, b].map(({ column }) => column.text.toLowerCase());
  const isWinsAndLosses = /\bw(ins?|on)?\b/.test(first) && /\bl(oss(es)?|ost)?\b/.test(second);
  return (
    a !== b &&
    (isWinsAndLosses ||
      values.indexOf(b) === values.indexOf(a) + 1 ||
      first.slice(0, -1) === second.slice(0, -1) ||
      (first.includes(" ") && first.replace(/\S+$/, "") === second.replace(/\S+$/, "") && /made|won|hit/.test(first)))
  );
}

/** A pair is two related cells of one named row, or one column of two. */
export function placeOfPair(
  { values: [first, second] }: Pair,
  rows: readonly RowReading[],
  owners: readonly Owner[],
): Place | null {
  const named = rows.filter(
    ({ labels, table }) =>
      !table.keys.size ||
      labels.some(
        ({ isKey, content }) =>
          isKey &&
          owners.some(
            ({ words, weight }) =>
              (weight > OWNER.bystander || table.rowCount === 2) && words.some((word) => content.words.includes(word)),
          ),
      ),
  );
  const holding = (row: RowReading, value: number): CellValue[] =>
    row.values.filter(({ amounts }) => amounts[0].value === value);
  for (const row of rows)
    for (const a of holding(row, first)) {
      const isNamed = named.includes(row);
      if (isNamed && holding(row, second).some((b) => areRelated(a, b, row) || a.content === b.content)) return a.place;
      const others = rows.filter(
        (other) =>
          other !== row &&
          other.table === row.table &&
          (row.table.rowCount === 2 || (isNamed && named.includes(other))),
      );
      if (others.some((other) => holding(other, second).some((b) => b.column === a.column))) return a.place;
    }
  return null;
}
