import { amended } from "../amended";
import { SIGN_OF_CURRENCY } from "../vocabulary/currencies";
import type { Amount } from "./amount";
import { MONTH_NAMES, partsOf, type Period } from "./calendar";
import { tidy } from "./numeral";

const SHORT_SCALES: [number, string][] = [
  [1e12, "T"],
  [1e9, "B"],
  [1e6, "M"],
];

export function decimalsOf(value: number): number {
  return Number.isInteger(value) ? 0 : Math.min(8, String(tidy(value)).split(".")[1]?.length ?? 0);
}

export function formatNumber(value: number, decimals: number = decimalsOf(value), grouped: boolean = true): string {
  const [whole, fraction] = value.toFixed(decimals).split(".");
  return (
    (grouped && whole.length > 3 ? whole.replace(/\B(?=(\d{3})+$)/g, ",") : whole) + (fraction ? `.${fraction}` : "")
  );
}

export function ordinalSuffix(value: number): string {
  return (value % 100 >= 11 && value % 100 <= 13 ? undefined : ["", "st", "nd", "rd"][value % 10]) || "th";
}

function formatMoney(value: number, currency: string): string {
  const size = Math.abs(value);
  const [scale, suffix] = SHORT_SCALES.find(([each]) => size >= each && decimalsOf(size / each) <= 2) ?? [1, ""];
  const digits = scale === 1 && decimalsOf(size) === 1 ? formatNumber(size, 2) : formatNumber(size / scale);
  return `${value < 0 ? "-" : ""}${SIGN_OF_CURRENCY[currency] ?? `${currency} `}${digits}${suffix}`;
}

/** An amount in the house style: "$3.2M", "41.6%", "18 minutes". */
export function formatAmount(amount: Amount): string {
  const { kind, value, max, currency, unit } = amount;
  if (max !== undefined)
    return `${formatAmount(amended(amount, { max: undefined }))} to ${formatAmount(amended(amount, { value: max, max: undefined }))}`;
  if (kind === "money") return formatMoney(value, currency ?? "USD");
  const digits = formatNumber(value);
  if (kind === "percent") return `${digits}%`;
  if (!unit || unit.dimension === "rating") return digits;
  if (unit.dimension === "rank") return `#${digits}`;
  if (unit.dimension === "multiple") return `${digits}×`;
  return `${digits} ${unit.name}${value !== 1 && /^[a-z ]{3,}$/.test(unit.name) && unit.name !== "sq ft" ? "s" : ""}`;
}

/** A day in a pattern such as "MMMM D, YYYY" or "DD/MM/YY". */
export function formatDay(day: number, pattern: string): string {
  const { year, month, day: date } = partsOf(day);
  const pad = (value: number): string => String(value).padStart(2, "0");
  const fields: Record<string, string> = {
    YYYY: String(year),
    YY: pad(year % 100),
    MMMM: MONTH_NAMES[month - 1],
    MMM: MONTH_NAMES[month - 1].slice(0, 3),
    MM: pad(month),
    M: String(month),
    DD: pad(date),
    Do: date + ordinalSuffix(date),
    D: String(date),
  };
  return pattern.replace(/YYYY|YY|M{1,4}|DD|Do|D/g, (field) => fields[field]);
}

export function formatPeriod(
  { first, last, grain }: Period,
  { dayFirst, fiscalStartMonth }: { dayFirst: boolean; fiscalStartMonth: number },
): string {
  const { year, month } = partsOf(first);
  if (grain === "day") return formatDay(first, dayFirst ? "D MMMM YYYY" : "MMMM D, YYYY");
  if (grain === "month") return formatDay(first, "MMMM YYYY");
  if (grain === "year") return month === 1 ? String(year) : `FY${year + 1}`;
  if (grain !== "quarter" && grain !== "half")
    return `${formatDay(first, "MMMM YYYY")} to ${formatDay(last, "MMMM YYYY")}`;
  const elapsed = (month - fiscalStartMonth + 12) % 12;
  const name = fiscalStartMonth === 1 ? year : `FY${month >= fiscalStartMonth ? year + 1 : year}`;
  return grain === "quarter" ? `Q${Math.floor(elapsed / 3) + 1} ${name}` : `H${Math.floor(elapsed / 6) + 1} ${name}`;
}
