import { amended } from "../amended";
import type { Sentence } from "../text/document";
import { hasWord, lowerAt, type Token } from "../text/token";
import type { Amount, Figure } from "../values/amount";
import { readCurrencyBefore } from "../values/currency";
import { tidy } from "../values/numeral";
import { OUTGOINGS } from "../vocabulary/figure-words";
import { SCALE_SUFFIXES, VAGUE_AMOUNTS } from "../vocabulary/numbers";
import { UNIT_SPELLINGS } from "../vocabulary/units";

type CellUnit = Partial<Pick<Amount, "kind" | "currency" | "unit">> & { scale: number };

function scaleAt(tokens: readonly Token[], at: number): number | undefined {
  const word = lowerAt(tokens, at);
  if (word === "000") return 1000;
  return word.endsWith("s") ? VAGUE_AMOUNTS.get(word) : (SCALE_SUFFIXES.get(word) ?? VAGUE_AMOUNTS.get(`${word}s`));
}

/** What "(€m)", "$000s", "%" or "(in thousands)" in a header says of the figures under it. */
function unitIn({ tokens }: Sentence, currency: string): CellUnit | null {
  for (let at = 0; at < Math.min(tokens.length, 20); at++) {
    const mark = readCurrencyBefore(tokens, at, currency);
    const next = mark ? mark.to + Number(/^[',]$|^in$/.test(lowerAt(tokens, mark.to))) : at;
    if (mark && (tokens[next]?.kind !== "number" || tokens[next].lower === "000"))
      return { kind: "money", currency: mark.currency, scale: scaleAt(tokens, next) ?? 1 };
    if (tokens[at].lower === "%" && tokens[at - 1]?.kind !== "number") return { kind: "percent", scale: 1 };
    if (!/^[(,]$|^in$/.test(lowerAt(tokens, at - 1))) continue;
    const [scale, unit] = [scaleAt(tokens, at), UNIT_SPELLINGS.at(tokens, at)];
    if (scale) return { scale };
    if (unit) return { kind: "quantity", unit: unit.meaning, scale: 1 };
  }
  return null;
}

function inCellUnit(figure: Figure, { scale, ...measure }: CellUnit): Figure {
  const isBare = figure.kind === "count" || (figure.kind === "money" && measure.kind !== "percent");
  if (!isBare || figure.numeral.scale > 1) return figure;
  return amended(figure, {
    ...(figure.kind === "count" && measure),
    value: tidy(figure.value * scale),
    step: figure.step * scale,
    cellScale: scale,
  });
}

/** A bare number in a table takes its currency, unit and scale from its row or column. */
export function withCellUnits(
  figures: Figure[],
  { tokens, row, column, corner, lead }: Sentence,
  currency: string,
): Figure[] {
  if (!figures.length || !row.length) return figures;
  const caption = lead?.tokens.some(({ lower }) => lower === "(") ? lead : null;
  const stated = [...row, column, corner, caption].map((cell) => cell && unitIn(cell, currency)).find(Boolean);
  const namesOutgoing = (cell: Sentence | null): boolean => cell !== null && hasWord(cell.tokens, OUTGOINGS);
  return figures.map((figure) => {
    const measured = stated ? inCellUnit(figure, stated) : figure;
    const isBracketed = figure.value < 0 && lowerAt(tokens, figure.numeral.to) === ")";
    return isBracketed ? amended(measured, { outgoing: [...row, column].some(namesOutgoing) }) : measured;
  });
}
