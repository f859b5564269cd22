import { z } from "zod";
import { DEFAULT_SETTINGS, type Settings } from "@/lib/engine";
import { defineSettings } from "../core";

function share(what: string): z.ZodNumber {
  const error = `The ${what} must be between 0% and 100%.`;
  return z.number({ error }).min(0, { error }).max(1, { error });
}

function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

const COUNT_ERROR = "The count tolerance must be a number, 0 or more.";
const MONTH_ERROR = "The fiscal year must start in a month from 1 to 12.";

/** The engine's settings: the `settings` section of the ground-truth file. */
export const checkSettings = defineSettings<Settings>({
  key: "check",
  name: "checking",
  defaults: DEFAULT_SETTINGS,
  schema: z.object({
    money_tolerance: share("money tolerance"),
    count_tolerance: z.number({ error: COUNT_ERROR }).min(0, COUNT_ERROR),
    approx_tolerance: share("tolerance for approximate figures"),
    currency: z.string().regex(/^[A-Z]{3}$/, "The currency must be a three-letter code, such as USD."),
    locale: z.string().refine(isLocale, "The locale must be a language tag, such as en-US."),
    fiscal_year_start_month: z.int({ error: MONTH_ERROR }).min(1, MONTH_ERROR).max(12, MONTH_ERROR),
  }),
  labels: {
    money_tolerance: "Money tolerance",
    count_tolerance: "Count tolerance",
    approx_tolerance: "Tolerance for approximate figures",
    currency: "Currency",
    locale: "Locale",
    fiscal_year_start_month: "First month of the fiscal year",
  },
});
