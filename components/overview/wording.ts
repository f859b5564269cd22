import type { Tally } from "@/lib/services/overview/pass-rate";
import type { Range } from "@/lib/services/overview/period";

export const RANGE_NAMES: Record<Range, string> = { month: "30 days", quarter: "13 weeks", year: "52 weeks" };

/** In percent. Rounding never turns one failure into 100, nor one pass into 0. */
export function rateOf({ checks, passed }: Tally): number | null {
  if (checks === 0) return null;
  const rate = Math.round((100 * passed) / checks);
  return passed === 0 || passed === checks ? rate : Math.min(99, Math.max(1, rate));
}

export function dayName(day: string): string {
  return new Date(day).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });
}
