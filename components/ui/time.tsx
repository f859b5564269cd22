"use client";

import { useSyncExternalStore, type ReactNode } from "react";

/** React needs the clock to stand still between two readings in one render. */
const TICK = 5000;
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "always" });

function everyMinute(listener: () => void): () => void {
  const timer = setInterval(listener, MINUTE);
  return () => clearInterval(timer);
}

function relative(date: Date, now: number): string | null {
  const ahead = date.getTime() - now;
  const distance = Math.abs(ahead);
  if (distance < MINUTE) return "just now";
  if (distance < HOUR) return RELATIVE.format(Math.trunc(ahead / MINUTE), "minute");
  if (distance < DAY) return RELATIVE.format(Math.trunc(ahead / HOUR), "hour");
  if (distance < 14 * DAY) return RELATIVE.format(Math.round(ahead / DAY), "day");
  return null;
}

interface TimeProps {
  /** An instant, or a bare day such as "2026-10-15", which is the same day in every time zone. */
  value: string | Date;
  format?: "relative" | "date" | "datetime";
  className?: string;
}

/** A time in the reader's own zone. The server does not know that zone, so it renders UTC. */
export function Time({ value, format = "relative", className }: TimeProps): ReactNode {
  const now = useSyncExternalStore(
    everyMinute,
    () => Math.floor(Date.now() / TICK) * TICK,
    () => null,
  );
  const date = new Date(value);
  if (Number.isNaN(date.getTime())) return <span className={className}>{String(value)}</span>;

  const dayOnly = typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value);
  const timeZone = dayOnly || now === null ? "UTC" : undefined;
  const day = date.toLocaleDateString("en", { dateStyle: "medium", timeZone });
  const full = dayOnly ? day : date.toLocaleString("en", { dateStyle: "medium", timeStyle: "short", timeZone });
  const recent = format === "relative" && !dayOnly && now !== null ? relative(date, now) : null;
  return (
    <time dateTime={date.toISOString()} title={full} className={className} suppressHydrationWarning>
      {format === "datetime" ? full : (recent ?? day)}
    </time>
  );
}
