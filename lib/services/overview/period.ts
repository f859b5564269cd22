export const DAY_MS = 86_400_000;

export const RANGES = ["month", "quarter", "year"] as const;
export type Range = (typeof RANGES)[number];

/** Whole days in UTC, up to and including today. */
export interface Period {
  range: Range;
  from: string;
  days: number;
  daysPerBucket: number;
}

const LENGTHS: Record<Range, Pick<Period, "days" | "daysPerBucket">> = {
  month: { days: 30, daysPerBucket: 1 },
  quarter: { days: 13 * 7, daysPerBucket: 7 },
  year: { days: 52 * 7, daysPerBucket: 7 },
};

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function periodEnding(today: string, range: Range): Period {
  return { range, from: addDays(today, 1 - LENGTHS[range].days), ...LENGTHS[range] };
}
