import { lowerAt, pastHyphen, type Run, type Token } from "../text/token";
import type { Figure, ReadingRules } from "../values/amount";
import { readFigure } from "../values/figure";
import { MONTH_WORDS } from "../values/date-parts";
import { readNamedDate } from "../values/named-date";
import { PERIOD_OPENERS, readNamedPeriod } from "../values/named-period";
import { readRelativeTime, RELATIVE_OPENERS } from "../values/relative-time";
import { timeOf, type Time } from "../values/time";
import { addMonths, MONTHS_IN, type Period } from "../values/calendar";
import { FIGURE_OPENERS } from "../values/single-figure";
import { PERIODS_ENDED } from "../vocabulary/dates";
import { AFTER_A_FRACTION, BEFORE_A_FRACTION, BEFORE_A_NAMED_HALF } from "../vocabulary/figure-words";
import { IDIOMS } from "../vocabulary/non-claims";
import { CARDINALS, DENOMINATORS, ORDINALS, SCALE_WORDS } from "../vocabulary/numbers";
import { UNIT_SPELLINGS } from "../vocabulary/units";
import { readCurrencyBefore } from "../values/currency";
import { wordSet } from "../vocabulary/word-table";
import { skipNonClaim } from "./non-claims";

/** The figures and times of one sentence, each in order. */
export interface Scan {
  figures: Figure[];
  times: Time[];
}

/** Every word that can open a figure, time or idiom with no digits close behind it. */
const OPENERS = new Set([
  ...CARDINALS.keys(),
  ...ORDINALS.keys(),
  ...MONTH_WORDS,
  ...PERIOD_OPENERS,
  ...RELATIVE_OPENERS,
  ...FIGURE_OPENERS,
  ...IDIOMS.firstWords(),
  ...wordSet("' a an half quarter hundred minus negative"),
]);

const AFTER_AN_ARTICLE = new Set([...SCALE_WORDS.keys(), ...DENOMINATORS.keys(), "thing", "couple"]);

const CODE_OF_NINE = "9".charCodeAt(0);

/** Digits, a word of the list, or a word that ends in a digit, as "Q3" does. */
function opensByItself(tokens: readonly Token[], at: number): boolean {
  const { kind, lower } = tokens[at];
  if (lower === "the" || lower === "a" || lower === "an") {
    const next = lowerAt(tokens, at + 1);
    return AFTER_AN_ARTICLE.has(next) || OPENERS.has(next) || UNIT_SPELLINGS.at(tokens, at + 1) !== null;
  }
  return (
    kind === "number" || OPENERS.has(lower) || (kind === "word" && lower.charCodeAt(lower.length - 1) <= CODE_OF_NINE)
  );
}

const SILENT_MARKS = wordSet('. , : ; ? ! ) " • |');

const isNumberAt = (tokens: readonly Token[], at: number): boolean =>
  at < tokens.length && tokens[at].kind === "number";

/** A sign, a currency or a label may open something, but never a time. */
function mayLeadIn(tokens: readonly Token[], at: number): boolean {
  const { kind, lower } = tokens[at];
  if (isNumberAt(tokens, at + 1) || isNumberAt(tokens, at + 2)) return lower !== ",";
  return kind === "mark" && !SILENT_MARKS.has(lower);
}

/** "The September quarter" and "the year ended 30 June" are named for their last month. */
function asPeriodEnd(tokens: readonly Token[], time: Time): Time {
  const [{ grain }] = time.periods;
  const trailing = grain === "month" && lowerAt(tokens, time.to) === "quarter";
  const leading = grain === "month" || grain === "day" ? PERIODS_ENDED.before(tokens, time.from) : null;
  const length = trailing ? "quarter" : leading?.meaning;
  if (!length) return time;
  const periods = time.periods.map(({ last }): Period => ({
    first: addMonths(last, -MONTHS_IN[length]!) + 1,
    last,
    grain: length,
  }));
  return {
    ...time,
    from: trailing ? time.from : leading!.from,
    to: time.to + Number(trailing),
    periods,
    pattern: undefined,
  };
}

function readTime(tokens: readonly Token[], at: number, rules: ReadingRules): Time | null {
  const named = readNamedDate(tokens, at, rules);
  if (named) return asPeriodEnd(tokens, named);
  const time = readNamedPeriod(tokens, at, rules) ?? readRelativeTime(tokens, at, rules);
  if (time?.kind !== "named" || time.periods[0].grain !== "year" || time.to === tokens.length) return time;
  // "2026 to date" is this year so far, and not all time.
  const rest = readRelativeTime(tokens, time.to, rules);
  return rest?.kind === "ever" || rest?.toDate ? { ...time, to: rest.to, toDate: true } : time;
}

/** "This one", "first", "four-legged". */
function isIdleCount(tokens: readonly Token[], { form, value, from, to }: Figure): boolean {
  const isAdjective = value < 10 && lowerAt(tokens, to) === "-" && lowerAt(tokens, to + 1).endsWith("ed");
  if (isAdjective) return true;
  return form === "ordinal" ? value <= 2 : value === 1 && to - from === 1;
}

/** "The second half", "half-hearted", "a third clinic", "a quarter to remember". */
function isIdleFraction(tokens: readonly Token[], { from, to, hedge }: Figure): boolean {
  const before = lowerAt(tokens, from - 1);
  const next = lowerAt(tokens, to);
  if (tokens[from].lower === "half") return !hedge && (next === "-" || BEFORE_A_NAMED_HALF.has(before));
  if (BEFORE_A_FRACTION.has(before) || AFTER_A_FRACTION.has(next)) return false;
  if (tokens[to - 1].lower.startsWith("quarter")) return to - from < tokens.length;
  return tokens[from].lower === "a" && tokens[to]?.kind === "word" && !hedge;
}

/** Words that are numbers only by their spelling. */
function isMannerOfSpeaking(tokens: readonly Token[], figure: Figure): boolean {
  if (!figure.numeral.inWords) return false;
  if (figure.kind === "count") return isIdleCount(tokens, figure);
  return figure.form === "ratio" && Boolean(figure.numeral.fraction) && isIdleFraction(tokens, figure);
}

/** In "a third quarter loss", the article opens no fraction. */
function isArticleOfQuarter(tokens: readonly Token[], at: number): boolean {
  return (
    tokens[at].lower === "a" &&
    lowerAt(tokens, pastHyphen(tokens, at + 2)) === "quarter" &&
    ORDINALS.has(tokens[at + 1].lower)
  );
}

/** Reads a sentence from left to right. `skip` holds the runs, in order, that are known names. */
export function scan(tokens: readonly Token[], rules: ReadingRules, skip: readonly Run[] = []): Scan {
  const found: Scan = { figures: [], times: [] };
  for (let at = 0, next = 0; at < tokens.length;) {
    // Most words open nothing, and trying every reader on them would take half of the scan's time.
    const opens = opensByItself(tokens, at);
    if (!(opens || mayLeadIn(tokens, at)) || isArticleOfQuarter(tokens, at)) {
      at++;
      continue;
    }
    while (next < skip.length && skip[next].to <= at) next++;
    let to = next < skip.length && skip[next].from <= at ? skip[next].to : 0;
    const isPercentage = tokens[at].kind === "number" && lowerAt(tokens, at + 1) === "%";
    const time = to || !opens || isPercentage ? null : readTime(tokens, at, rules);
    // "Section 2020" and "1800 555 0100" only look like years.
    if (!to && (!time || time.to === at + 1)) to = skipNonClaim(tokens, at);
    if (!to && time) {
      found.times.push(timeOf(time));
      to = time.to;
    }
    const mayBeFigure = opens || tokens[at].kind === "mark" || readCurrencyBefore(tokens, at, rules.currency) !== null;
    const figure = to || !mayBeFigure ? null : readFigure(tokens, at, rules);
    if (figure && !isMannerOfSpeaking(tokens, figure)) found.figures.push(figure);
    at = Math.max(at + 1, to || (figure?.to ?? 0));
  }
  return found;
}
