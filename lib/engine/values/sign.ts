import { amended } from "../amended";
import { hasWord, isJoined, lowerAt, type Token } from "../text/token";
import { BEFORE_A_VALUE, OUTGOINGS } from "../vocabulary/figure-words";
import { SCALE_SUFFIXES, SCALE_WORDS } from "../vocabulary/numbers";
import { figureOf, type Figure, type ReadingRules } from "./amount";
import { readCurrencyBefore } from "./currency";
import { tidy } from "./numeral";
import { readSingleFigure } from "./single-figure";

/** A plus or a dash that clings to the figure, and to no word before it. */
function isSignMark(tokens: readonly Token[], at: number): boolean {
  const { lower } = tokens[at];
  if ((lower !== "-" && lower !== "–" && lower !== "+") || !isJoined(tokens, at + 1)) return false;
  return !isJoined(tokens, at) || "(:".includes(tokens[at - 1].lower);
}

/** "-3%", "+$40K", "minus ten". */
export function readSigned(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  const sign = tokens[from].lower;
  const isSign = isSignMark(tokens, from) || sign === "minus" || sign === "negative";
  const figure = isSign ? readSingleFigure(tokens, from + 1, rules) : null;
  if (!figure) return null;
  const value = sign === "+" ? figure.value : -figure.value;
  return figureOf({ ...figure, value, signed: true }, figure.numeral, from, figure.to);
}

/** Brackets that hold the value itself, as a cell or after "was", and not an aside: "churn (2%) fell". */
function holdsValue(tokens: readonly Token[], open: number, { kind, to, numeral }: Figure): boolean {
  const isAlone = open === 0 && to + 1 === tokens.length;
  // "(1)" is as often the mark of a note, or a step in a list.
  if (kind === "count") return isAlone && tokens[numeral.from].lower.length > 1;
  return kind !== "quantity" && (isAlone || BEFORE_A_VALUE.has(lowerAt(tokens, open - 1)));
}

/** An accountant's negative: "$(1.2) million", "(44.6)%", "was ($99.99)". */
export function readBracketedNegative(tokens: readonly Token[], from: number, rules: ReadingRules): Figure | null {
  if (tokens[from].lower !== "(" && lowerAt(tokens, from + 1) !== "(") return null;
  const currency =
    tokens[from].kind === "mark" ? readCurrencyBefore(tokens, from, rules.currency)?.currency : undefined;
  const open = from + (currency ? 1 : 0);
  const inner = tokens[open].lower === "(" ? readSingleFigure(tokens, open + 1, rules) : null;
  if (inner?.form !== "plain" || inner.numeral.inWords || lowerAt(tokens, inner.to) !== ")") return null;
  const after = lowerAt(tokens, inner.to + 1);
  const isPercent = after === "%" && inner.kind === "count";
  if (!currency && !isPercent && !holdsValue(tokens, open, inner)) return null;
  const scale = SCALE_WORDS.get(after) ?? (isJoined(tokens, inner.to + 1) ? SCALE_SUFFIXES.get(after) : undefined) ?? 1;
  const amount = {
    kind: currency ? "money" : isPercent ? "percent" : inner.kind,
    currency: currency ?? inner.currency,
    value: -tidy(inner.value * scale),
    step: inner.step * scale,
  } as const;
  const figure = figureOf(amount, inner.numeral, from, inner.to + (isPercent || scale > 1 ? 2 : 1));
  return amended(figure, { outgoing: hasWord(tokens, OUTGOINGS, from - 6, from) });
}
