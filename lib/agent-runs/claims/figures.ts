import { identifiersIn } from "./names";
import { BYTE_POWERS, NUMBERING, SECONDS } from "../knowledge/measures";
import { termsOf } from "../knowledge/terms";
import { isFigure, isPredicate } from "./clauses";
import { type Statement, termsIn } from "./statements";
import type { Token } from "./tokens";
import { readFigures } from "./local-figures";

/** A figure that a statement asserts, with the words that say what it measures. */
export interface Figure {
  text: string;
  value: number;
  /** The place value that it was written to. */
  step: number;
  kind: "money" | "percent" | "count" | "quantity";
  /** A unit of time or size, as written. */
  unit: string;
  hedge?: string;
  /** Its place among the tokens. */
  at: number;
  /** Written as a word, as small counts of one's own work often are. */
  spelled: boolean;
  /** The terms of the noun that it counts. */
  counted: string[];
  /** The terms of its own stretch of the sentence, or of its row and column. */
  terms: string[];
}

const MONTH = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?$/;
const HEDGE_REACH = 3;

export function figuresIn(statement: Statement): Figure[] {
  const { asserted: tokens } = statement;
  if (!tokens.some(isFigure)) return [];
  const named = new Set(identifiersIn(tokens).map(({ at }) => at));
  const places = tokens.flatMap((token, at) => (isFigure(token) && !named.has(at) && measures(tokens, at) ? [at] : []));
  return places.flatMap((at, index) => {
    const read = readAt(statement.source, tokens, at);
    if (!read) return [];
    const unit = unitAt(tokens, at);
    const after = tokens.slice(at + 1, places[index + 1]);
    const phraseEnd = after.findIndex(
      (token, place) => !token.word || !termsOf(token.word).length || (place > 0 && isPredicate(after, place)),
    );
    const counted =
      read.kind === "count" && !unit ? termsIn(after.slice(0, phraseEnd < 0 ? 3 : Math.min(3, phraseEnd))) : [];
    const terms = stretchTerms(statement, at, places[index - 1], places[index + 1]);
    return [{ ...read, text: tokens[at].text, unit, at, spelled: tokens[at].kind === "word", counted, terms }];
  });
}

/** Line numbers, dates, times of day and ranges are not measurements. */
function measures(tokens: readonly Token[], at: number): boolean {
  const { text } = tokens[at];
  const [before, after] = [tokens[at - 1]?.word ?? "", tokens[at + 1]?.word ?? ""];
  if (/[$€£¥%]/.test(text)) return true;
  if (NUMBERING.has(before) && !(/^(run|build|error|order|job|test)$/.test(before) && at === 1 && /[a-z]/.test(after)))
    return false;
  if (
    (/^\d\d?$/.test(text) && (MONTH.test(before) || MONTH.test(after))) ||
    /^(am|pm|utc)$/.test(after) ||
    /^0\d/.test(text)
  )
    return false;
  if (/^(19|20)\d\d$/.test(text) && !/^[a-z]{3,}s$/.test(after)) return false;
  const inRange = (dash: number, other: number): boolean =>
    /^[-–]$/.test(tokens[dash]?.word ?? "") && tokens[other]?.kind === "number";
  return !inRange(at - 1, at - 2) && !inRange(at + 1, at + 2);
}

/** The engine reads one figure at a time, so that it never joins two of them into a range or a share. */
function readAt(
  source: string,
  tokens: readonly Token[],
  at: number,
): Pick<Figure, "value" | "step" | "kind" | "hedge"> | null {
  const isPlain = (token: Token | undefined): boolean => token?.kind === "word" && !isFigure(token);
  let [first, last] = [at, at];
  while (first > at - HEDGE_REACH && isPlain(tokens[first - 1])) first -= 1;
  if (isPlain(tokens[at + 1]) || tokens[at + 1]?.word === "%") last += 1;
  const [start, place] = [tokens[first].start, tokens[at].end - 1];
  const hasUnit = unitAt(tokens, at) !== "";
  // A unit is converted here, against the output's own, so the engine gets the bare number.
  const text = hasUnit
    ? source.slice(start, tokens[at].end).replace(/(?<=\d)[a-z]+$/i, "")
    : source.slice(start, tokens[last].end);
  const found = readFigures(text.replaceAll("*", " ")).find(
    (figure) => figure.start <= place - start && figure.end > tokens[at].start - start,
  );
  return found
    ? { value: found.value, step: found.step, kind: hasUnit ? "quantity" : found.kind, hedge: found.hedge }
    : null;
}

function unitAt(tokens: readonly Token[], at: number): string {
  if (/[$€£¥%]/.test(tokens[at].text)) return "";
  const joined = /(?<=\d)[a-z]+$/i.exec(tokens[at].text)?.[0].toLowerCase();
  const unit = joined ?? tokens[at + 1]?.word ?? "";
  return (SECONDS.has(unit) || BYTE_POWERS.has(unit)) && !/^([kmbgt]|us)$/.test(unit) ? unit : "";
}

function stretchTerms({ asserted: tokens, cells }: Statement, at: number, previous?: number, next?: number): string[] {
  if (cells) {
    const column = cells.findLastIndex(({ start }) => start <= tokens[at].start);
    const inCell = (index: number): Token[] =>
      tokens.filter(({ start }) => start >= cells[index].start && start < (cells[index + 1]?.start ?? Infinity));
    return [...termsIn(inCell(0)), ...(cells[column]?.column ?? []), ...(column > 0 ? termsIn(inCell(column)) : [])];
  }
  // Between two figures, the words up to the first mark or preposition go with the first.
  const border = (from: number, to: number): number => {
    const index = tokens
      .slice(from + 1, to)
      .findIndex(({ kind, word }) => kind === "mark" || !termsOf(word || "name").length);
    return index < 0 ? to : from + 1 + index;
  };
  return termsIn(
    tokens.slice(previous === undefined ? 0 : border(previous, at), next === undefined ? undefined : border(at, next)),
  );
}
