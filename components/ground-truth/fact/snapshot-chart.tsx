"use client";

import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, ResponsiveContainer, Tooltip, XAxis, YAxis } from "recharts";
import type { FactDescription } from "@/lib/engine";
import { Moment } from "./fact-marks";

type Point = FactDescription["points"][number];

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const AXIS = { axisLine: false, tickLine: false, tick: { fill: "var(--color-muted-foreground)", fontSize: 12 } };
const MOST_DOTS = 40;
const DAY_MS = 86_400_000;

export default function SnapshotChart({ name, points }: { name: string; points: Point[] }): ReactNode {
  const data = points.map((point) => ({ ...point, time: Date.parse(point.date) }));
  const [first, last] = [data[0], data[data.length - 1]];
  const style: Intl.DateTimeFormatOptions =
    last.time - first.time > 180 * DAY_MS ? { year: "numeric" } : { day: "numeric" };
  const tickFor = (time: number): string => {
    const when = data.find((point) => point.time === time)?.when ?? "";
    return /^\d{4}-\d\d-\d\d$/.test(when)
      ? new Date(time).toLocaleDateString("en", { month: "short", timeZone: "UTC", ...style })
      : when;
  };
  const [, sign = "", percent = ""] = /^-?(\p{Sc})?[^%]*(%)?/u.exec(last.display) ?? [];
  return (
    <div
      role="img"
      aria-label={`${name}: from ${first.display} (${first.when}) to ${last.display} (${last.when})`}
      className="h-56"
    >
      <ResponsiveContainer initialDimension={{ width: 600, height: 224 }}>
        <LineChart data={data} accessibilityLayer={false} margin={{ top: 8, right: 12, bottom: 0, left: 0 }}>
          <CartesianGrid vertical={false} stroke="var(--color-border)" />
          <XAxis
            {...AXIS}
            dataKey="time"
            type="number"
            domain={["dataMin", "dataMax"]}
            ticks={[...new Set(data.map(({ time }) => time))]}
            tickFormatter={tickFor}
            interval="preserveStartEnd"
            minTickGap={24}
            padding={{ left: 12, right: 12 }}
          />
          <YAxis {...AXIS} width={52} tickFormatter={(value: number) => `${sign}${COMPACT.format(value)}${percent}`} />
          <Tooltip
            isAnimationActive={false}
            cursor={{ stroke: "var(--color-border-strong)" }}
            content={({ payload }) => payload?.[0] && <PointCard point={payload[0].payload} />}
          />
          <Line
            dataKey="value"
            isAnimationActive={false}
            stroke="var(--color-accent)"
            strokeWidth={2}
            dot={data.length <= MOST_DOTS && { r: 3, fill: "var(--color-surface)" }}
          />
        </LineChart>
      </ResponsiveContainer>
    </div>
  );
}

function PointCard({ point }: { point: Point }): ReactNode {
  return (
    <div className="rounded-md border bg-surface px-2.5 py-1.5 text-xs shadow-md">
      <p className="text-sm font-semibold">{point.display}</p>
      <Moment value={point.when} />
    </div>
  );
}
