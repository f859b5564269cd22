import type { FigureClaim } from "../../extract/claim";
import { hasWord, lowerAt, type Token } from "../../text/token";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { stemOf } from "../../words/stem";
import type { PassageReading } from "../find/shelf";
import type { Label } from "../read/label";
import type { Place } from "../read/place";
import { GAP_WORDS } from "../vocabulary";

const PERIOD_NUMBER = /\b(?:q|qtr|h|fy) ?\d+/gi;

/** The nearest word or number on one side of a token. */
function neighbour(tokens: readonly Token[], at: number, step: number): string | null {
  const token = tokens[at + step]?.kind === "mark" ? tokens[at + 2 * step] : tokens[at + step];
  return token && token.kind !== "mark" && !FUNCTION_WORDS.has(token.lower) ? stemOf(token.lower) : null;
}

/** The number is part of a column's name: "over three years" for `return_3y`, "from three-point range" for `FG3_PCT`. */
function isInHeading(
  { figure, sentence: { tokens } }: FigureClaim,
  { text, times, figures, tokens: heading }: Label,
): boolean {
  const { value, unit, numeral } = figure;
  const isModifier = lowerAt(tokens, numeral.to) === "-" && !hasWord(tokens, GAP_WORDS, numeral.to, numeral.to + 3);
  const isLength = unit?.dimension === "time";
  const isBare = lowerAt(tokens, figure.from - 1) === "from" && tokens[figure.from].kind === "word" && !unit;
  const isPercentile = [figure.to - 1, figure.to].some((at) => lowerAt(tokens, at) === "percentile");
  if (
    !Number.isInteger(value) ||
    !(isLength || isModifier || isBare || isPercentile) ||
    !/\p{L}/u.test(text) ||
    times.length
  )
    return false;
  const ending = isLength ? ` ?(?:${unit.name[0]}|\\b)` : "(?!\\d)";
  return (
    new RegExp(`(?<![\\d.])${value}${ending}`, "i").test(text.replace(PERIOD_NUMBER, "")) ||
    (isLength && figures.some((own) => own.value === value && own.unit === unit)) ||
    heading.some(({ kind, lower }) => kind === "word" && lower === tokens[numeral.from].lower)
  );
}

/**
 * A number that a source does not hold as a figure, such as one in a model's name, an address or a time of day, is
 * traced by the word beside it.
 */
export function verbatimPlace(claim: FigureClaim, passages: readonly PassageReading[]): Place | null {
  const { figure, sentence } = claim;
  const at = figure.numeral.from;
  if (
    figure.kind === "money" ||
    figure.kind === "percent" ||
    figure.second ||
    (figure.numeral.to !== at + 1 && figure.form !== "ordinal")
  )
    return null;
  const ours = sentence.tokens;
  const isTwin = (tokens: readonly Token[], i: number): boolean =>
    tokens[i].lower === ours[at].lower &&
    [-1, 1].some(
      (step) => neighbour(ours, at, step) !== null && neighbour(ours, at, step) === neighbour(tokens, i, step),
    );
  const isModelNumber = (tokens: readonly Token[], i: number): boolean =>
    i > 1 && at > 1 && tokens[i - 1].capital && tokens[i - 1].text === ours[at - 1].text;
  for (const passage of passages) {
    if (passage.kind === "row") {
      const cell = passage.cells.find(
        ({ content: { tokens, figures } }) => !figures.length && tokens.some((_, i) => isTwin(tokens, i)),
      );
      const place = (cell ?? passage.values.find(({ column }) => isInHeading(claim, column)))?.place;
      if (place) return place;
      continue;
    }
    const isFigure = ({ start }: Token): boolean =>
      passage.figures.some((other) => other.start <= start && start < other.end);
    const found = passage.document.sentences.find(({ tokens }) =>
      tokens.some((token, i) => isTwin(tokens, i) && (!isFigure(token) || isModelNumber(tokens, i))),
    );
    if (found) return passage.placeOf(found);
  }
  return null;
}
