import { scan } from "../extract/scan";
import { isPlural } from "../words/plural";
import { tokenize } from "../text/tokenize";
import { textOf, type Run, type Token } from "../text/token";
import type { Amount, Figure, ReadingRules } from "../values/amount";
import { monthsFrom, type Period } from "../values/calendar";
import { formatAmount, formatPeriod } from "../values/format";
import { tidy } from "../values/numeral";
import { CURRENCY_CODES } from "../vocabulary/currencies";
import { COUNT_WORDS, MONEY_WORDS, PERCENT_WORDS, RATING_WORDS, WEIGHT_WORDS } from "../vocabulary/measures";
import { UNIT_SPELLINGS, UNITS, type Rate, type Unit } from "../vocabulary/units";
import { wordSet } from "../vocabulary/word-table";
import { termOf, termsOf, termTest, type Term } from "../words/terms";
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

const isMoneyTerm = termTest(MONEY_WORDS);
const isPercentTerm = termTest(PERCENT_WORDS);
const YEAR_WORDS = wordSet(
  "year founded founding established est since inception incorporated launched launch opened started",
);

export function hasNoValue(value: FactValue | undefined): boolean {
  return (
    value === null ||
    value === undefined ||
    (typeof value === "string" && /^\s*($|PULLED|\[.*\]\s*$|TB[CD]\s*$)/.test(value))
  );
}

function unitOfKey({ tokens }: KeyWords): Unit | undefined {
  const found = UNIT_SPELLINGS.within(tokens).filter(({ from, to }) => {
    const word = tokens[from].lower;
    const isAbbreviation =
      word.length > 1 && word.length <= 4 && !/^(min|day|week|year|hour|star|foot|mile|mo|ha|pp|pt)$/.test(word);
    // In "orders per day" and "30 day retention" the unit is not the value's.
    return (
      tokens[from - 1]?.lower !== "per" &&
      tokens[from - 1]?.kind !== "number" &&
      (to - from > 1 || isAbbreviation || /..s$/.test(word) || (word === "min" && to === tokens.length))
    );
  });
  return (
    found[0]?.meaning ??
    (tokens.some(({ lower }) => lower === "pounds")
      ? UNITS.lb
      : tokens.some(({ lower }) => /^rank(ing)?$/.test(lower))
        ? UNITS.rank
        : undefined)
  );
}

/** The key says what a bare number is: `current_arr` is money, and `churn_rate` a percentage. */
function amountOfBare(number: Amount, key: KeyWords, rules: ReadingRules): Amount {
  const { words, terms } = key;
  const has = (table: ReadonlySet<string>): boolean => words.some((word) => table.has(word));
  const currency = words.map((word) => CURRENCY_CODES.get(word)).find(Boolean);
  const saysPercent = words.some((word) => /^(pct|percent|percentage|%)$/.test(word));
  const unit = saysPercent ? undefined : unitOfKey(key);
  if (unit && !currency) return { ...number, kind: "quantity", unit };
  if (has(COUNT_WORDS)) return number;
  const isMeasure = (term: Term): boolean => isMoneyTerm(term) || isPercentTerm(term);
  // `sales.cars_sold` and `grant_applications` count things.
  if (
    key.counts &&
    !currency &&
    !saysPercent &&
    key.noun &&
    !isMeasure(key.noun) &&
    !terms.slice(terms.indexOf(key.noun)).some(isMeasure) &&
    !terms.some(isPercentTerm)
  )
    return number;
  const lastMeasure = terms.findLast(isMeasure);
  const isPricedRate = lastMeasure === termOf("rate") && key.rate !== null && number.value > 20;
  if (
    !currency &&
    (saysPercent || (lastMeasure && isPercentTerm(lastMeasure) && !isPricedRate && Math.abs(number.value) <= 1000))
  ) {
    const isFraction = Math.abs(number.value) < 1 && !saysPercent;
    return isFraction
      ? { kind: "percent", value: tidy(number.value * 100), step: number.step * 100 }
      : { ...number, kind: "percent" };
  }
  if (currency || lastMeasure) return { ...number, kind: "money", currency: currency ?? rules.currency };
  return has(RATING_WORDS) && number.value <= 10 ? { ...number, kind: "quantity", unit: UNITS.star } : number;
}

function readBare(number: Amount, key: KeyWords, rules: ReadingRules): Value {
  const base = { bare: true, rate: null, terms: [], bound: false };
  const isYear =
    Number.isInteger(number.value) && number.value >= 1600 && number.value <= 2200 && key.rate === null && !key.time;
  if (isYear && key.words.some((word) => YEAR_WORDS.has(word))) {
    return { ...base, amount: null, date: monthsFrom(number.value, 1, 12, "year"), display: String(number.value) };
  }
  const amount = amountOfBare(number, key, rules);
  // A plural, as in `cnc_machines`, leaves no doubt that the number is a count.
  const isCounted =
    amount.kind === "count" && key.tokens.some((token) => isPlural(token) || COUNT_WORDS.has(token.lower));
  return { ...base, amount, date: null, display: formatAmount(amount), bare: !isCounted };
}

/** The part of a text between commas that holds a run. */
function phraseAround(tokens: readonly Token[], { from, to }: Run, others: readonly Run[]): Run {
  const divides = (at: number): boolean =>
    /^([,;|(]|and|or)$/.test(tokens[at].lower) || others.some((other) => at >= other.from && at < other.to);
  while (from > 0 && !divides(from - 1)) from--;
  while (to < tokens.length && !divides(to)) to++;
  return { from, to };
}

function amountOf({ kind, value, max, step, currency, unit }: Figure): Amount {
  return { kind, value, max, step, currency, unit };
}

/** The figures and dates in a value, as a person typed it. A name or a sentence may hold none. */
export function readValue(value: string | number, key: KeyWords, rules: ReadingRules): Value[] {
  if (typeof value === "number" || /^\s*-?\d+\s*$/.test(value))
    return [readBare({ kind: "count", value: Number(value), step: 1 }, key, rules)];
  const text = key.words.some((word) => WEIGHT_WORDS.has(word)) ? value.replace(/\bpounds?\b/, "lb") : value;
  const tokens = tokenize(text, 0, Math.min(text.length, 2000));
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
