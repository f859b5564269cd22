import type { Extraction } from "@/lib/engine";

/** After a figure: " reminders a month", but not " reminders a month ago". */
const RATE =
  /^(?: [\p{L}-]+){0,2}? (?:an?|per|each|every) (hour|day|week|month|quarter|year)\b(?! (?:ago|earlier|later|before|after))/iu;

/** The name that a proposed fact starts with. It keeps the figure's rate, or a monthly figure would pass as a weekly one. */
export function proposedName({ fact_name, subject, value, context }: Extraction): string {
  if (fact_name || !subject) return fact_name ?? "";
  const period = RATE.exec(context.slice(context.indexOf(value) + value.length))?.[1].toLowerCase();
  return period && !subject.toLowerCase().includes(period) ? `${subject} per ${period}` : subject;
}
