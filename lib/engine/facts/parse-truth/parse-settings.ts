import { DEFAULT_SETTINGS, type Settings } from "../truth-file";
import { readObject, readText, readWholeNumber, refuseUnknown, type Shape } from "./fields";
import { shown, TruthError, type Place } from "./truth-error";

const SETTINGS: Shape = { noun: "setting", names: Object.keys(DEFAULT_SETTINGS) };

export function parseSettings(input: unknown, place: Place): Settings {
  const fields = readObject(input ?? {}, place, "an object of settings");
  refuseUnknown(fields, SETTINGS, place);

  const read = <Name extends keyof Settings>(
    name: Name,
    reader: (value: unknown, place: Place) => Settings[Name],
  ): Settings[Name] => {
    const value = fields[name];
    return value == null || value === DEFAULT_SETTINGS[name] ? DEFAULT_SETTINGS[name] : reader(value, [...place, name]);
  };
  return {
    money_tolerance: read("money_tolerance", readShare),
    count_tolerance: read("count_tolerance", readCount),
    approx_tolerance: read("approx_tolerance", readShare),
    currency: read("currency", readCurrency),
    locale: read("locale", readLocale),
    fiscal_year_start_month: read("fiscal_year_start_month", (value, at) => readWholeNumber(value, at, 1, 12)),
  };
}

/** A tolerance of 2, meant as 2%, would pass nearly every figure. */
function readShare(value: unknown, place: Place): number {
  const written = typeof value === "string" ? /^(\d*\.?\d+) ?(%?)$/.exec(value.trim()) : null;
  const share = written ? Number(written[1]) / (written[2] ? 100 : 1) : value;
  if (typeof share === "number" && share >= 0 && share < 1) return share;
  throw new TruthError(place, `expected a share from 0 to below 1, such as 0.02 for 2%, but found ${shown(value)}.`);
}

function readCount(value: unknown, place: Place): number {
  return typeof value === "number" && value >= 0 && value < Infinity ? value : readWholeNumber(value, place, 0);
}

function readCurrency(value: unknown, place: Place): string {
  const code = readText(value, place).trim().toUpperCase();
  if (Intl.supportedValuesOf("currency").includes(code)) return code;
  throw new TruthError(place, `${shown(value)} is not a currency code. Write one such as "USD", "EUR" or "GBP".`);
}

function readLocale(value: unknown, place: Place): string {
  const tag = readText(value, place).trim().replace("_", "-");
  const wellFormed = /^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-\d{3})?$/i.test(tag);
  const [locale] = wellFormed ? Intl.NumberFormat.supportedLocalesOf(tag) : [];
  if (locale) return locale;
  throw new TruthError(place, `${shown(value)} is not a locale. Write one such as "en-US" or "en-GB".`);
}
