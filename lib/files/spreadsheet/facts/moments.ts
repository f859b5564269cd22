import type { Snapshot } from "@/lib/engine";
import { readDay, readMonth, type DateOrder } from "@/lib/engine/facts/parse-truth";

export type Moment = Omit<Snapshot, "value">;

const YEAR = String.raw`(?<fiscal>FY)?\s*['’]?(?<year>(?:19|20)\d\d|\d\d)`;
const PART = String.raw`(?<part>Q[1-4]|[1-4]Q|H[12]|[12]H)`;
const PERIODS = [`${PART}[\\s/-]*${YEAR}`, `${YEAR}[\\s/-]*${PART}`, YEAR].map((form) => new RegExp(`^${form}$`, "i"));

/** Spreadsheets count days from here, and a date that lost its format is that count. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

/** A day ("30/11/2026") or a period ("Q3 '26", "Nov-26", "2025"), spelt as the ground-truth file spells it. */
export function readMoment(text: string, order: DateOrder): Moment | null {
  const day = readDay(text, order);
  if (day) return { as_of: day };
  const period = text.length <= 20 && (readPeriod(text) ?? readMonthPeriod(text));
  return period ? { period } : null;
}

/** Only where a date is expected: anywhere else, 46356 is just a number. */
export function readSerialDay(text: string): Moment | null {
  if (!/^[3-5]\d{4}(?:[.,]\d+)?$/.test(text)) return null;
  return { as_of: new Date(SERIAL_ZERO + Number.parseInt(text) * DAY_MS).toISOString().slice(0, 10) };
}

function readPeriod(text: string): string | null {
  const { part, fiscal, year } = PERIODS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  if (!year || (year.length === 2 && !part && !fiscal)) return null;
  const name = part?.toUpperCase().replace(/^(\d)(\D)$/, "$2$1");
  return `${name ? `${name} ` : ""}${fiscal ? "FY" : ""}${year.padStart(4, "20")}`;
}

function readMonthPeriod(text: string): string | null {
  const month = readMonth(
    text.replace(/^([a-z]{3,9})(?:-| ?['’])(\d\d)$/i, "$1 20$2").replace(/^(\d\d?)[/-](\d{4})$/, "$2-$1"),
  );
  return month && new Date(month).toLocaleDateString("en-US", { month: "long", year: "numeric", timeZone: "UTC" });
}

/** The order that a date such as 30/11/2026 proves, "either" for 06/03/2027, and null where order plays no part. */
export function orderShownBy(text: string): DateOrder | "either" | null {
  const [, first, second] = /^(\d\d?)[/-] ?(\d\d?)[/-]/.exec(text)?.map(Number) ?? [];
  if (!first || first === second || !readDay(text, "day-first")) return null;
  return first > 12 ? "day-first" : second > 12 ? "month-first" : "either";
}
