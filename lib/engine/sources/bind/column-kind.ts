import type { Figure } from "../../values/amount";
import { MONEY_WORDS } from "../../vocabulary/measures";
import { UNIT_SPELLINGS, type Unit } from "../../vocabulary/units";
import type { Label } from "../read/label";
import { currencyIn } from "../read/scale";

/** "Pts" and "stars" are counted as often as they are measured, and "min" may be a minimum. */
const UNSURE_UNIT = /^(?:points?|pts?|pp|stars?|x|min|sec(?:ond)?|ft|w|l|h|day|week|month|year|yr)$/;

/** What a column's heading says that its bare numbers are, if it says. */
function unitOfColumn({ tokens, text }: Label): Unit | "money" | null {
  const words = tokens.map(({ lower }) => lower);
  const last = words.findLastIndex((word) => /\p{L}/u.test(word));
  // `price_eur_mwh` is money, though it ends in a unit.
  if (currencyIn(text)) return "money";
  if (last < 0 || words.includes("per") || words.includes("/")) return null;
  const unit = UNSURE_UNIT.test(words[last]) || words[last].length + last < 2 ? null : UNIT_SPELLINGS.at(tokens, last);
  return unit?.meaning ?? (MONEY_WORDS.has(words[last]) ? "money" : null);
}

function unitOfFigure({ kind, unit }: Figure): Unit | "money" | null {
  return kind === "money" ? kind : (unit ?? null);
}

/** "$383" is no number of months, and "6 hours" no price. */
export function isOtherKind(figure: Figure, column: Label): boolean {
  const [ours, theirs] = [unitOfFigure(figure), unitOfColumn(column)].map((unit) =>
    unit === "money" ? unit : unit?.dimension,
  );
  return ours !== undefined && theirs !== undefined && ours !== theirs;
}
