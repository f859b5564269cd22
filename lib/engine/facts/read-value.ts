import { scan } from "../extract/scan";
import { textOf, type Run, type Token } from "../text/token";
import { tokenize } from "../text/tokenize";
import { amountOf, type Amount, type ReadingRules } from "../values/amount";
import { monthsFrom, type Period } from "../values/calendar";
import { formatAmount, formatPeriod } from "../values/format";
import { VALUE_DIVIDERS, YEAR_WORDS } from "../vocabulary/keys";
import { COUNT_WORDS, WEIGHT_WORDS } from "../vocabulary/measures";
import type { Rate } from "../vocabulary/units";
import { isPlural } from "../words/plural";
import { termsOf, type Term } from "../words/terms";
import { amountOfBare } from "./bare-number";
import { rateIn, type KeyWords } from "./key-words";
import type { FactValue } from "./truth-file";

/** A figure or date in a fact's value. */
export interface Value {
  amount: Amount | null;
  date: Period | null;
  display: string;
  bare: boolean;
  rate: Rate | null;
  /** The words beside it: "panel" in "25-year panel warranty". */
  terms: Term[];
  /** It is written as a bound: "up to $500". */
  bound: boolean;
}

/** Blank, "PULLED", "[to come]" or "TBD". */
const NO_VALUE = /^\s*($|PULLED|\[.*\]\s*$|TB[CD]\s*$)/;
const WHOLE_NUMBER = /^\s*-?\d+\s*$/;
const YEARS = { first: 1600, last: 2200 };
const MOST_CHARACTERS_READ = 2000;

export function hasNoValue(value: FactValue | undefined): boolean {
  return value === null || value === undefined || (typeof value === "string" && NO_VALUE.test(value));
}

function isYear({ value }: Amount, { rate, time, words }: KeyWords): boolean {
  const mayBeYear = Number.isInteger(value) && value >= YEARS.first && value <= YEARS.last;
  return mayBeYear && rate === null && !time && words.some((word) => YEAR_WORDS.has(word));
}

function readBare(number: Amount, key: KeyWords, rules: ReadingRules): Value {
  const base = { bare: true, rate: null, terms: [], bound: false };
  if (isYear(number, key)) {
    return { ...base, amount: null, date: monthsFrom(number.value, 1, 12, "year"), display: String(number.value) };
  }
  const amount = amountOf(amountOfBare(number, key, rules));
  // A plural, as in `cnc_machines`, leaves no doubt that the number is a count.
  const isCounted =
    amount.kind === "count" && key.tokens.some((token) => isPlural(token) || COUNT_WORDS.has(token.lower));
  return { ...base, amount, date: null, display: formatAmount(amount), bare: !isCounted };
}

/** The part of a text between commas that holds a run. */
function phraseAround(tokens: readonly Token[], { from, to }: Run, others: readonly Run[]): Run {
  const divides = (at: number): boolean =>
    VALUE_DIVIDERS.has(tokens[at].lower) || others.some((other) => at >= other.from && at < other.to);
  while (from > 0 && !divides(from - 1)) from--;
  while (to < tokens.length && !divides(to)) to++;
  return { from, to };
}

/** The figures and dates in a value, as a person typed it. A name or a sentence may hold none. */
export function readValue(value: string | number, key: KeyWords, rules: ReadingRules): Value[] {
  if (typeof value === "number" || WHOLE_NUMBER.test(value))
    return [readBare({ kind: "count", value: Number(value), step: 1 }, key, rules)];
  const text = key.words.some((word) => WEIGHT_WORDS.has(word)) ? value.replace(/\bpounds?\b/, "lb") : value;
  const tokens = tokenize(text, 0, Math.min(text.length, MOST_CHARACTERS_READ));
  const { figures, times } = scan(tokens, rules);
  const dates = figures.length ? [] : times.filter(({ kind }) => kind === "named");
  const runs = [...figures, ...times];
  const terms = termsOf(tokens);
  const beside = (run: Run): Pick<Value, "rate" | "terms" | "display"> => {
    const { from, to } = phraseAround(tokens, run, runs);
    const near = terms
      .slice(from, to)
      .filter((term, i): term is Term => term !== null && (from + i < run.from || from + i >= run.to));
    return { rate: rateIn(tokens, run.to, to), terms: near, display: textOf(tokens, run) };
  };
  return [
    ...figures
      .filter((figure) => Number.isFinite(figure.value))
      .map((figure): Value => {
        const isAlone = figure.kind === "count" && figure.to - figure.from === tokens.length;
        const read = isAlone
          ? readBare(amountOf(figure), key, rules)
          : { amount: amountOf(figure), date: null, bare: false, ...beside(figure) };
        return { ...read, bound: figure.hedge === "under" };
      }),
    ...dates.map((time): Value => ({
      ...beside(time),
      amount: null,
      date: time.periods[0],
      display: formatPeriod(time.periods[0], rules),
      bare: false,
      bound: false,
    })),
  ];
}
