import type { FigureClaim } from "../../extract/claim";
import { lowerAt } from "../../text/token";
import { contains, dayNumber, partsOf, samePeriod, shiftPeriod, type Period } from "../../values/calendar";
import type { Time } from "../../values/time";

/** How a source's time stands to the draft's. A `narrower` one lies inside it, and a `wider` one holds it. */
export type PeriodMatch = "same" | "narrower" | "wider" | "other" | "unknown";

function inYearOf(period: Period, other: Period): Period {
  const years = partsOf(other.last).year - partsOf(period.last).year;
  if (period.grain !== "day") return shiftPeriod(period, 12 * years);
  const { year, month, day } = partsOf(period.first);
  const moved = dayNumber(year + years, month, day);
  return { first: moved, last: moved, grain: "day" };
}

/** A source's "last quarter" counts from a day that nobody knows, and its "Q3" may be of any year. */
export function matchPeriods(ours: Time | null, theirs: Time | null): PeriodMatch {
  if (ours?.kind !== "named" || theirs?.kind !== "named") return "unknown";
  const [a] = ours.periods;
  const isYearless = ours.yearless || theirs.yearless;
  if (isYearless && (a.grain === "year" || theirs.periods[0].grain === "year")) return "unknown";
  const candidates = theirs.periods.map((period) => (isYearless ? inYearOf(period, a) : period));
  if (candidates.some((b) => ours.periods.some((each) => samePeriod(each, b)))) return "same";
  if (candidates.some((b) => contains(a, b))) return "narrower";
  return candidates.some((b) => contains(b, a)) ? "wider" : "other";
}

/** Whether a figure that a source gives for these times is the one for the draft's. */
export function periodOfFigure(
  ours: Time | null,
  theirs: readonly Time[],
  isSummed: boolean,
): "same" | "other" | "unknown" {
  const matches = theirs.map((time) => matchPeriods(ours, time));
  if (matches.includes("other")) return "other";
  if (matches.includes("same")) return "same";
  const at = matches.findIndex((match) => match !== "unknown");
  if (at < 0) return "unknown";
  // A balance on the last day of a year is that year's; one quarter's takings are not.
  if ((matches[at] === "narrower" ? theirs[at] : ours!).periods[0].grain === "day")
    return matches[at] === "narrower" ? "same" : "unknown";
  return isSummed ? "other" : "unknown";
}

/** In "$16M (2018: $9M)", the year is the second figure's. */
export function isDatedByNextLabel({ timing: { time, loose }, figure, sentence }: FigureClaim): boolean {
  return time !== null && !loose && time.from >= figure.to && lowerAt(sentence.tokens, time.to) === ":";
}
