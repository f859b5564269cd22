import type { Settings } from "../facts/truth-file";
import { InputError } from "../input-error";
import type { ReadingRules } from "./amount";
import { dayOfIso } from "./calendar";

/** The default locale is written out, as the first use of `Intl` takes about 20 ms. */
const conventions = new Map([["en-US", { decimalComma: false, dayFirst: false }]]);

export function readingRules({ currency, locale, fiscal_year_start_month }: Settings, today: number): ReadingRules {
  if (!conventions.has(locale)) {
    const order = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
    const decimalComma = new Intl.NumberFormat(locale).format(0.5).includes(",");
    conventions.set(locale, { decimalComma, dayFirst: order.indexOf("day") < order.indexOf("month") });
  }
  return {
    ...conventions.get(locale)!,
    currency: currency.toUpperCase(),
    fiscalStartMonth: fiscal_year_start_month,
    today,
  };
}

export function readToday(asOf: string): number {
  const today = dayOfIso(asOf);
  if (today === null) throw new InputError(`"${asOf}" is not a date. Write it as YYYY-MM-DD.`);
  return today;
}
