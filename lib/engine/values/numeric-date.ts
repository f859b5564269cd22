import { isJoined, lowerAt, type Run, type Token } from "../text/token";
import { BEFORE_A_SHORT_DATE } from "../vocabulary/dates";
import { WEEKDAYS } from "../vocabulary/non-claims";
import type { ReadingRules } from "./amount";
import { dayTime, FULL_YEAR, fullYear, monthTime } from "./date-parts";
import type { Time } from "./time";

function digitGroups(tokens: readonly Token[], from: number): { parts: string[]; divider: string; to: number } {
  const parts = tokens[from].lower.split(".", 4);
  if (parts.length > 1) return { parts, divider: ".", to: from + 1 };
  const divider = lowerAt(tokens, from + 1);
  let to = from + 1;
  const continues = (): boolean =>
    lowerAt(tokens, to) === divider &&
    isJoined(tokens, to) &&
    isJoined(tokens, to + 1) &&
    /^\d+$/.test(tokens[to + 1].lower);
  for (; (divider === "/" || divider === "-") && parts.length < 3 && continues(); to += 2)
    parts.push(tokens[to + 1].lower);
  return { parts, divider, to };
}

/** Two small numbers and a slash are as often a rating, a fraction or "24/7". */
function isShortDate(tokens: readonly Token[], { from, to }: Run, a: number, b: number): boolean {
  const before = lowerAt(tokens, from - 1);
  const opensRange =
    /^[-–]$/.test(lowerAt(tokens, to)) && lowerAt(tokens, to + 2) === "/" && lowerAt(tokens, to + 4) === "/";
  const isShare = (before === "of" && b % 5 === 0) || lowerAt(tokens, to) === "of";
  return (BEFORE_A_SHORT_DATE.has(before) || WEEKDAYS.has(before) || opensRange) && !isShare && !(a === 24 && b === 7);
}

/** "1.4.26" is as likely a version, and "1.04.26" is not. */
function endsInYear([, middle, last]: string[], divider: string): boolean {
  return FULL_YEAR.test(last) || (last.length === 2 && (divider !== "." || middle.length === 2));
}

/** "2027-02-09", "9/2/27", "06/2026". The locale orders day and month wherever both orders make a date. */
export function readNumericDate(
  tokens: readonly Token[],
  from: number,
  { dayFirst, today }: ReadingRules,
): Time | null {
  const { parts, divider, to } = digitGroups(tokens, from);
  if (parts.length < 2 || parts.length > 3) return null;
  const run = { from, to };
  const [a, b, c] = parts.map(Number);
  if (FULL_YEAR.test(parts[0])) {
    if (parts.length === 3) return dayTime(run, [a, b, c], `YYYY${divider}MM${divider}DD`, today);
    return divider === "-" && parts[1].length === 2 ? monthTime(run, a, b, "YYYY-MM") : null;
  }
  if (parts.length === 2 && divider !== "/") return null;
  if (parts.length === 2 && FULL_YEAR.test(parts[1])) return monthTime(run, b, a, "MM/YYYY");
  if (!(parts.length === 2 ? isShortDate(tokens, run, a, b) : endsInYear(parts, divider))) return null;
  const startsWithDay = a > 12 || (b <= 12 && (dayFirst || divider === "."));
  const order = parts.some((part) => part[0] === "0") ? ["MM", "DD"] : ["M", "D"];
  const pattern = [
    ...(startsWithDay ? order.reverse() : order),
    ...parts.slice(2).map((year) => "Y".repeat(year.length)),
  ].join(divider);
  return dayTime(
    run,
    [parts[2] ? fullYear(parts[2]) : undefined, startsWithDay ? b : a, startsWithDay ? a : b],
    pattern,
    today,
  );
}
