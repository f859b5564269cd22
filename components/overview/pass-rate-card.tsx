"use client";

import { ChartLine } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { countOf } from "@/components/ui/wording";
import type { PassRate } from "@/lib/services/overview/pass-rate";
import type { Period } from "@/lib/services/overview/period";
import { dayName, RANGE_NAMES, rateOf } from "./wording";

const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--color-muted-foreground)", fontSize: 12 } };

interface Point {
  from: string;
  rate: number | null;
  /** "Week of Oct 5: 75%, 3 of 4 checks" */
  sentence: string;
}

function pointsOf({ buckets }: PassRate, weekly: boolean): Point[] {
  return buckets.map(({ from, ...tally }) => {
    const rate = rateOf(tally);
    const outcome = `${rate}%, ${tally.passed.toLocaleString("en-US")} of ${countOf(tally.checks, "check")}`;
    return {
      from,
      rate,
      sentence: `${weekly ? "Week of " : ""}${dayName(from)}: ${rate === null ? "no checks" : outcome}`,
    };
  });
}

export function PassRateCard({ passRate, period }: { passRate: PassRate; period: Period }): ReactNode {
  const weekly = period.daysPerBucket > 1;
  return (
    <Card role="region" aria-label="Pass rate over time">
      <CardHeader
        title="Pass rate over time"
        description={`The share of saved checks in which no claim failed, by ${weekly ? "week" : "day"}.`}
      />
      {passRate.checks > 0 ? (
        <Chart points={pointsOf(passRate, weekly)} />
      ) : (
        <EmptyState
          icon={ChartLine}
          title={`No checks in the last ${RANGE_NAMES[period.range]}`}
          description="The chart starts when someone checks a draft."
        >
          <Button asChild>
            <Link href="/">Check a draft</Link>
          </Button>
        </EmptyState>
      )}
    </Card>
  );
}

function Chart({ points }: { points: Point[] }): ReactNode {
  return (
    <CardBody className="relative">
      <div aria-hidden className="h-56">
        <LineChart
          responsive
          accessibilityLayer={false}
          data={points}
          className="size-full"
          margin={{ top: 8, right: 16 }}
        >
          <CartesianGrid vertical={false} stroke="var(--color-border)" />
          <XAxis dataKey="from" tickFormatter={dayName} minTickGap={40} tickMargin={8} {...AXIS} />
          <YAxis domain={[0, 100]} ticks={[0, 25, 50, 75, 100]} unit="%" width={44} {...AXIS} />
          <Tooltip
            filterNull={false}
            isAnimationActive={false}
            cursor={{ stroke: "var(--color-border-strong)" }}
            content={({ label }) => (
              <p className="rounded-md border bg-surface px-2.5 py-1.5 text-[13px] shadow-md">
                {points.find(({ from }) => from === label)?.sentence}
              </p>
            )}
          />
          <Line
            dataKey="rate"
            connectNulls
            isAnimationActive={false}
            stroke="var(--color-accent)"
            strokeWidth={2}
            dot={{ r: 2, fill: "var(--color-accent)" }}
            activeDot={{ r: 4, stroke: "var(--color-surface)" }}
          />
        </LineChart>
      </div>
      <ul className="sr-only">
        {points.map(({ from, rate, sentence }) => rate !== null && <li key={from}>{sentence}</li>)}
      </ul>
    </CardBody>
  );
}
