import type { Judgement } from "../../assess/judgement";
import type { Claim, FigureClaim } from "../../extract/claim";
import { hasWord, lowerAt } from "../../text/token";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import type { Inquiry } from "./inquiry";
import { pairOf } from "../bind/pairs";
import { wordsIn } from "../find/keys";
import { ATTRIBUTING_WORDS } from "../vocabulary";

const MOST_COUNTED_BY_EYE = 10;

/** "The two founders" and "the four products: A, B, C and D" count what the text itself names. */
function countsItsOwnWords({ figure, sentence: { tokens } }: FigureClaim): boolean {
  if (figure.kind !== "count" || figure.form !== "plain" || figure.value > MOST_COUNTED_BY_EYE || figure.hedge)
    return false;
  if (
    figure.value === 2 &&
    (/^(the|these|those|other)$/.test(lowerAt(tokens, figure.from - 1)) || /^others?$/.test(lowerAt(tokens, figure.to)))
  )
    return true;
  const opens = tokens.findIndex(
    ({ lower, spaced }, i) =>
      i > figure.to &&
      i <= figure.to + 6 &&
      (/^(?:[:(—–]|namely)$/.test(lower) ||
        (lower === "are" && tokens[i - 1].lower === "which") ||
        (lower === "-" && spaced)),
  );
  if (opens < 0) return false;
  const rest = tokens.slice(opens + 1);
  const closes = rest.findIndex(({ lower, spaced }) => /^[;)—–]$/.test(lower) || (lower === "-" && spaced));
  const list = closes < 0 ? rest : rest.slice(0, closes);
  const commas = list.flatMap(({ lower }, i) => (lower === "," ? lowerAt(list, i + 1) : []));
  return (
    (commas.includes("and") && commas.indexOf("and") + 2 === figure.value) ||
    list.filter(({ lower }, i) => lower === "," || (lower === "and" && list[i - 1]?.lower !== ",")).length + 1 ===
      figure.value
  );
}

/** "Two policies, at $26 and $48" counts the figures that follow it. */
function countsItsOwnFigures({ figure }: FigureClaim, neighbours: readonly FigureClaim[]): boolean {
  if (figure.kind !== "count" || !figure.numeral.inWords || figure.hedge || figure.value > MOST_COUNTED_BY_EYE)
    return false;
  const prices = neighbours.filter((other) => other.figure.from > figure.to && other.figure.kind === "money");
  return prices.length > 1 && prices.length === figure.value;
}

/** "For over a century" and "in just under a year" are a summary's own way to say how long. */
function isMannerOfSpeaking({ figure, sentence }: FigureClaim): boolean {
  return figure.unit?.dimension === "time" && /^an?$/.test(sentence.tokens[figure.from].lower);
}

/** "Three games under .500" names the mark of as many wins as losses. */
function isEvenRecord({ end }: FigureClaim, text: string): boolean {
  return /\b(?:over|under|above|below|at|to) \.500$/.test(text.slice(Math.max(0, end - 12), end));
}

/** In "2-4 3Pt", what follows the pair is the name of what it tallies. */
function labelsAPair(claim: FigureClaim, neighbours: readonly FigureClaim[]): boolean {
  const before = neighbours[neighbours.indexOf(claim) - 1];
  return before?.figure.to === claim.figure.from && pairOf(before) !== null;
}

/** Whether something that no source states is no claim after all. A weekday is one only where a source gives another. */
export function needsNoSource(claim: Claim, found: Judgement | null, inquiry: Inquiry): boolean {
  if (claim.kind === "name")
    return (
      !found &&
      WEEKDAYS.has(
        inquiry.setting.text
          .slice(claim.start, claim.end)
          .toLowerCase()
          .replace(/(?<=day)s$/, ""),
      )
    );
  return (
    claim.kind === "figure" &&
    (countsItsOwnWords(claim) ||
      countsItsOwnFigures(claim, inquiry.figuresIn(claim.sentence)) ||
      (!found && (isMannerOfSpeaking(claim) || isEvenRecord(claim, inquiry.setting.text))) ||
      labelsAPair(claim, inquiry.figuresIn(claim.sentence)))
  );
}

/** In a text about the sources, "Tarn reported $5M" tells what they say, and cites nothing outside them. */
export function citesNothing(claim: Claim, { shelf }: Inquiry): boolean {
  if (claim.kind !== "figure" || !claim.citation) return false;
  const { tokens } = claim.sentence;
  if (tokens.some(({ kind }) => kind === "url" || kind === "footnote")) return false;
  // A speaker, a company or a product that the sources name themselves is not from outside them.
  if (wordsIn(claim.citation).every((word) => shelf.hasWord(word))) return true;
  return (
    !hasWord(tokens, ATTRIBUTING_WORDS) &&
    !tokens.some(({ lower }) => lower === "(" || lower === "[") &&
    tokens.some(({ lower }) => /^(report(s|ed|ing)|record(s|ed)|announce[sd]|post(s|ed))$/.test(lower))
  );
}
