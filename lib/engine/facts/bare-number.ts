import type { Run, Token } from "../text/token";
import type { Amount, ReadingRules } from "../values/amount";
import { tidy } from "../values/numeral";
import { CURRENCY_CODES } from "../vocabulary/currencies";
import { DOUBTFUL_UNITS, PERCENT_SPELLINGS } from "../vocabulary/keys";
import { COUNT_WORDS, MONEY_WORDS, PERCENT_WORDS, RATING_WORDS } from "../vocabulary/measures";
import { UNIT_SPELLINGS, UNITS, type Unit } from "../vocabulary/units";
import { termOf, termTest, type Term } from "../words/terms";
import type { KeyWords } from "./key-words";

const LONGEST_ABBREVIATION = 4;
const LARGEST_PERCENTAGE = 1000;
/** An `hourly_rate` above this is a price. */
const LARGEST_PERIODIC_PERCENTAGE = 20;
const LARGEST_RATING = 10;

const isMoneyTerm = termTest(MONEY_WORDS);
const isPercentTerm = termTest(PERCENT_WORDS);
const isMeasure = (term: Term): boolean => isMoneyTerm(term) || isPercentTerm(term);

function isUnitOfValue(tokens: readonly Token[], { from, to }: Run): boolean {
  // In "orders per day" and "30 day retention" the unit is not the value's.
  if (tokens[from - 1]?.lower === "per" || tokens[from - 1]?.kind === "number") return false;
  const word = tokens[from].lower;
  const isAbbreviation = word.length > 1 && word.length <= LONGEST_ABBREVIATION && !DOUBTFUL_UNITS.has(word);
  return to - from > 1 || isAbbreviation || /..s$/.test(word) || (word === "min" && to === tokens.length);
}

function unitOfKey({ tokens, words }: KeyWords): Unit | undefined {
  const spelled = UNIT_SPELLINGS.within(tokens).find((run) => isUnitOfValue(tokens, run));
  if (spelled) return spelled.meaning;
  if (words.includes("pounds")) return UNITS.lb;
  return words.includes("rank") || words.includes("ranking") ? UNITS.rank : undefined;
}

/** `sales.cars_sold` and `grant_applications` count things, though they open with a word for money. */
function countsThings({ counts, noun, terms }: KeyWords): boolean {
  if (!counts || !noun || isMeasure(noun)) return false;
  return !terms.slice(terms.indexOf(noun)).some(isMeasure) && !terms.some(isPercentTerm);
}

function isPercentage({ value }: Amount, measure: Term, key: KeyWords): boolean {
  const isPrice = measure === termOf("rate") && key.rate !== null && value > LARGEST_PERIODIC_PERCENTAGE;
  return isPercentTerm(measure) && !isPrice && Math.abs(value) <= LARGEST_PERCENTAGE;
}

/** A `churn_rate` of 0.04 is 4%. */
function asPercentage(number: Amount): Amount {
  if (Math.abs(number.value) >= 1) return { ...number, kind: "percent" };
  return { kind: "percent", value: tidy(number.value * 100), step: number.step * 100 };
}

/** The key says what a bare number is: `current_arr` is money, and `churn_rate` a percentage. */
export function amountOfBare(number: Amount, key: KeyWords, rules: ReadingRules): Amount {
  const { words, terms } = key;
  const has = (table: ReadonlySet<string>): boolean => words.some((word) => table.has(word));
  const currency = words.map((word) => CURRENCY_CODES.get(word)).find(Boolean);
  const saysPercent = has(PERCENT_SPELLINGS);
  const unit = saysPercent || currency ? undefined : unitOfKey(key);
  if (unit) return { ...number, kind: "quantity", unit };
  if (has(COUNT_WORDS)) return number;
  if (currency) return { ...number, kind: "money", currency };
  if (saysPercent) return { ...number, kind: "percent" };
  if (countsThings(key)) return number;
  const measure = terms.findLast(isMeasure);
  if (measure && isPercentage(number, measure, key)) return asPercentage(number);
  if (measure) return { ...number, kind: "money", currency: rules.currency };
  const isRating = has(RATING_WORDS) && number.value <= LARGEST_RATING;
  return isRating ? { ...number, kind: "quantity", unit: UNITS.star } : number;
}
