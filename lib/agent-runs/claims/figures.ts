import { readFigures, type ReadFigure } from "@/lib/engine/extract/read-figures";
import { PREPOSITIONS } from "../knowledge/grammar";
import { BYTE_POWERS, MONTHS, NUMBERING, QUALIFYING, SECONDS } from "../knowledge/measures";
import { remember } from "../text/remember";
import { isContentWord, term } from "../text/terms";
import { phrasePattern, wordSet } from "../text/word-list";
import { DASHES, hasPredicate, isFigure } from "./clauses";
import type { Statement } from "./statements";
import { hasWord, termsIn, type Token, wordAt } from "./tokens";

type Amount = Pick<ReadFigure, "value" | "step" | "kind" | "hedge">;

/** A figure that a statement asserts, with the words that say what it measures. */
export interface Figure extends Amount {
  text: string;
  /** A unit of time or size, as written. */
  unit: string;
  /** Its place among the tokens. */
  at: number;
  /** Written as a word, as small counts of one's own work often are. */
  spelled: boolean;
  /** The whole that another figure is a part of: the 58 of "57 of 58". */
  isWhole: boolean;
  /** The terms of what it counts: the words straight after it. */
  counted: string[];
  /** The terms of its own stretch of the sentence, or of its row and column. */
  terms: string[];
}

const HEDGE_REACH = 3;
const NOUN_LENGTH = 2;
const FAILING = wordSet("fails failed failing");
const ONE: Amount = { value: 1, step: 1, kind: "count" };
const PLAIN_DIGITS = /^[\d,]+(?:\.(\d+))?%?$/;
const SIGNED_COUNT = /^[-+−]\d+$/;
const SYMBOL = /[$€£¥%]/;
const CLOCK_WORDS = wordSet("am pm utc");
const BOUNDS = new Map<string, Figure["hedge"]>([
  ["<", "under"],
  ["≤", "under"],
  [">", "over"],
  ["≥", "over"],
]);
const WITH_A_DIRECTION = /^(up|down)-?[a-z]{5,}ed$/;
const JOINING = wordSet(", and with (");
const LISTING = wordSet(", and or");
const OUT_OF = wordSet("of /");
const POINTS = wordSet("points point pp pts");
/** Points of a change are percentage points, and others are counted, as story points are. */
const OF_A_CHANGE = phrasePattern(
  "up, down, by, higher, lower, above, below, than, gain, drop, lift, gap, rose, fell, pp",
);
/** Letters that are a scale as often as a unit: "3M rows". */
const SCALE_LETTERS = wordSet("k m b us");
/** Nouns that number a thing, unless they start the clause as verbs do. */
const ALSO_VERBS = wordSet("run build order");

const figuresOf = remember(readFigures);

export function figuresIn(statement: Statement): Figure[] {
  const { asserted: tokens } = statement;
  const places: number[] = [];
  for (let at = 0; at < tokens.length; at += 1) {
    const isNumber = isFigure(tokens[at]) || countsOneFailure(tokens, at);
    if (isNumber && !statement.identifiers.some((id) => id.at === at) && measures(tokens, at)) places.push(at);
  }
  const figures = places.map((at, index) => {
    const last = index ? places[index - 1] : undefined;
    const next = places.at(index + 1);
    const unit = unitAt(tokens, at);
    const read = readAt(statement.source, tokens, at, unit);
    if (!read) return null;
    const { value, step } = read;
    const hedge = BOUNDS.get(wordAt(tokens, at - 1)) ?? read.hedge;
    const inPoints = POINTS.has(wordAt(tokens, at + 1)) && (step < 1 || OF_A_CHANGE.test(statement.sentenceWords));
    const kind = unit ? "quantity" : inPoints ? "percent" : read.kind;
    const counted =
      kind === "count" ? termsIn(tokens.slice(at + 1, Math.min(at + 4, endOfPhrase(tokens, at, next)))) : [];
    const terms = [
      ...stretchTerms(statement, at, last, next),
      ...(index ? [] : settingTerms(statement)),
      ...directionAfter(tokens, at),
    ];
    if (unit && terms.includes(term(unit))) terms.splice(terms.indexOf(term(unit)), 1);
    const isWhole = wholeOf(tokens, at) >= 0;
    const { text } = tokens[at];
    const spelled = tokens[at].kind === "word";
    return { value, step, hedge, kind, text, unit, at, spelled, isWhole, counted, terms };
  });
  return figures.filter((figure) => figure !== null);
}

/** The place of the part that this figure is the whole of, or -1. */
function wholeOf(tokens: readonly Token[], at: number): number {
  const link = wordAt(tokens, at - 1) === "the" ? at - 2 : at - 1;
  if (!OUT_OF.has(wordAt(tokens, link)) || /^[-−]/.test(tokens[at].text)) return -1;
  const isOutOf = wordAt(tokens, link - 1) === "out";
  const last = isOutOf ? link - 2 : link - 1;
  // What is counted may stand between them: "2 unit tests out of 58".
  for (let part = last; part >= Math.max(0, isOutOf ? last - NOUN_LENGTH : last); part -= 1) {
    if (isFigure(tokens[part]) || tokens[part].word === "one") return part;
    if (!isContentWord(tokens[part].word)) break;
  }
  return -1;
}

/** "One" is seldom a measurement, but it is in "one of the 9 specs fails". */
function countsOneFailure(tokens: readonly Token[], at: number): boolean {
  if (tokens[at].word !== "one") return false;
  const whole = tokens.findIndex((token, index) => isFigure(token) && wholeOf(tokens, index) === at);
  const fails = ({ word }: Token, index: number): boolean =>
    index > whole && FAILING.has(word) && !isContentWord(wordAt(tokens, index + 1));
  return whole >= 0 && tokens.some(fails);
}

/** Line numbers, versions, dates, times of day and ranges are not measurements. */
function measures(tokens: readonly Token[], at: number): boolean {
  const { text } = tokens[at];
  const previous = wordAt(tokens, at - 1);
  const next = wordAt(tokens, at + 1);
  if (SYMBOL.test(text)) return true;
  const part = wholeOf(tokens, at);
  if (part >= 0) return measures(tokens, part);
  // "Python 3.11 and 3.12", "lines 10, 14 and 20".
  const endsAnItem = LISTING.has(previous) && at > 2 && tokens[at - 2].kind === "number" && !isContentWord(next);
  if (endsAnItem && wholeOf(tokens, at - 2) < 0 && !measures(tokens, at - 2)) return false;
  if (tokens[at].word === "zero" && /^(away from|\w* towards?)$/.test(`${wordAt(tokens, at - 2)} ${previous}`))
    return false;
  if (previous === "on" && /^\d\.\d\d?$/.test(text)) return false;
  if (NUMBERING.has(previous) && !(ALSO_VERBS.has(previous) && next.endsWith("s") && next !== "is")) return false;
  const isDay = text.length <= 2 && (MONTHS.has(previous) || MONTHS.has(next));
  const isYear = /^(19|20)\d\d$/.test(text) && !(next.length > 3 && next.endsWith("s"));
  const inRange =
    (DASHES.has(previous) && tokens[at - 2]?.kind === "number") ||
    (DASHES.has(next) && tokens[at + 2]?.kind === "number");
  const isAnHour = previous === "at" && text.length <= 2 && /day$|^tomorrow$|^tonight$/.test(wordAt(tokens, at - 2));
  return !isDay && !isAnHour && !isYear && !inRange && !CLOCK_WORDS.has(next) && !/^0\d/.test(text);
}

/** The engine reads one figure at a time, so that it never joins two of them into a range or a share. */
function readAt(source: string, tokens: readonly Token[], at: number, unit: string): Amount | undefined {
  // Most figures are plain digits among words that cannot change them, and need no second reading.
  const { text } = tokens[at];
  if (tokens[at].word === "one") return ONE;
  const plain = PLAIN_DIGITS.exec(text);
  if (plain && !hasWord(tokens.slice(Math.max(0, at - 2), at + 2), QUALIFYING)) {
    const value = Number(text.replace(/[,%]/g, ""));
    return { value, step: 10 ** -(plain[1]?.length ?? 0), kind: text.endsWith("%") ? "percent" : "count" };
  }
  const isPlain = (token: Token | undefined): boolean => token?.kind === "word" && !isFigure(token);
  let first = at;
  while (first > at - HEDGE_REACH && isPlain(tokens[first - 1])) first -= 1;
  const { start, end } = tokens[at];
  const lead = source.slice(tokens[first].start, start).replaceAll("*", "");
  // Units are converted against the output's own, so the engine gets the bare number.
  const tail =
    !unit && (isPlain(tokens[at + 1]) || wordAt(tokens, at + 1) === "%")
      ? source.slice(end, tokens[at + 1].end).replaceAll("*", "")
      : "";
  const number = unit ? tokens[at].text.replace(/(?<=\d)[a-zµ]+$/i, "") : tokens[at].text;
  return figuresOf(lead + number + tail).find((figure) => figure.end > lead.length) ?? figuresOf(number)[0];
}

function unitAt(tokens: readonly Token[], at: number): string {
  if (SYMBOL.test(tokens[at].text)) return "";
  const unit = /(?<=\d)[a-zµ]+$/i.exec(tokens[at].text)?.[0].toLowerCase() ?? wordAt(tokens, at + 1);
  return (SECONDS.has(unit) || BYTE_POWERS.has(unit)) && !SCALE_LETTERS.has(unit) ? unit : "";
}

/** The words after a figure are its own up to the first mark or little word. */
function endOfPhrase(tokens: readonly Token[], at: number, next = tokens.length): number {
  let end = at + 1;
  while (end < next && (tokens[end].word ? isContentWord(tokens[end].word) : true)) end += 1;
  return end;
}

/** In "758 up, 488 down" and "772 are upregulated", a little word is all that names the figure. */
function directionAfter(tokens: readonly Token[], at: number): string[] {
  const word = wordAt(tokens, at + 1);
  if ((word === "up" || word === "down") && (tokens[at + 2]?.kind ?? "mark") === "mark") return [word];
  const compound = tokens.slice(at + 1, at + 6).find(({ word }) => WITH_A_DIRECTION.test(word));
  return compound ? [compound.word.startsWith("up") ? "up" : "down"] : [];
}

/** "In the north, 401 paid": an opening phrase says whose figure it is. */
function settingTerms({ previous, sentence }: Statement): string[] {
  const opening = previous?.sentence === sentence && previous.start === sentence[0].start ? previous.tokens : [];
  const isSetting = PREPOSITIONS.has(wordAt(opening, 0)) && !hasPredicate(opening) && !opening.some(isFigure);
  return isSetting ? termsIn(opening) : [];
}

function stretchTerms({ asserted: tokens, cells }: Statement, at: number, previous?: number, next?: number): string[] {
  const { text } = tokens[at];
  // "+19/−3" are lines of a diff, whatever the sentence is about.
  if (!cells && SIGNED_COUNT.test(text)) {
    const opposite = tokens[text.startsWith("+") ? at + 2 : at - 2]?.text ?? "";
    if (SIGNED_COUNT.test(opposite) && opposite[0] !== text[0])
      return [term(text.startsWith("+") ? "insertion" : "deletion")];
  }
  if (cells) {
    const column = cells.findLastIndex(({ start }) => start <= tokens[at].start);
    const inCell = (index: number): Token[] =>
      tokens.filter(({ start }) => start >= cells[index].start && start < (cells[index + 1]?.start ?? Infinity));
    return [...termsIn(inCell(0)), ...(cells[column]?.column ?? []), ...(column > 0 ? termsIn(inCell(column)) : [])];
  }
  if (tokens[at].word === "one") return [term("failed")];
  const from = previous === undefined ? 0 : endOfPhrase(tokens, previous, at);
  // In "21 rows, no failures", the failures are not what is counted.
  const denial = tokens.findIndex(
    ({ word }, index) => index > at && word === "no" && JOINING.has(wordAt(tokens, index - 1)),
  );
  const last = denial < 0 ? undefined : denial;
  return termsIn(tokens.slice(from, next === undefined ? last : endOfPhrase(tokens, at, next)));
}

/** A whole number of things, with no hedge. */
export function isExactCount({ kind, step, hedge }: Figure): boolean {
  return kind === "count" && step === 1 && !hedge;
}

/** Its significant digits. */
export function digitsOf({ value, step }: Figure): number {
  return String(Math.round(Math.abs(value) / Math.min(1, step))).replace(/0+$/, "").length;
}

export function isMultiple({ text }: Figure): boolean {
  return text.endsWith("x");
}
