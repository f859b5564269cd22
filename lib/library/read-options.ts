import { readUnambiguousDay } from "@/lib/engine/facts/parse-truth";
import { InputError } from "@/lib/engine/input-error";
import { AUDIENCES, type Audience } from "@/lib/engine/report/report";

export function readAudience(value: unknown): Audience {
  const audience = AUDIENCES.find((known) => known === value);
  if (!audience) throw new InputError(`"audience" must be one of ${AUDIENCES.join(", ")}.`);
  return audience;
}

export function readDay(value: unknown, field: string): string {
  const day = typeof value === "string" && readUnambiguousDay(value);
  if (!day) throw new InputError(`"${field}" must be a date on the calendar, as YYYY-MM-DD.`);
  return day;
}

/** The date on this machine's own calendar. */
export function localToday(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
