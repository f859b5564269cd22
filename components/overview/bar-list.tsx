import type { ReactNode } from "react";
import { Card, CardBody, CardHeader } from "@/components/ui/card";

interface Bar {
  key: string;
  name: ReactNode;
  value: number;
  /** The value in words. */
  says: string;
}

interface BarListCardProps {
  title: string;
  description: string;
  bars: readonly Bar[];
  /** Shown in place of the bars when there are none. */
  empty: string;
  footnote?: ReactNode;
}

/** A short ranking. Each bar is drawn against the longest. */
export function BarListCard({ title, description, bars, empty, footnote }: BarListCardProps): ReactNode {
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <Card role="region" aria-label={title}>
      <CardHeader title={title} description={description} />
      <CardBody className="text-[13px]">
        {bars.length === 0 ? (
          <p className="rounded-md border border-dashed px-4 py-8 text-center text-muted-foreground">{empty}</p>
        ) : (
          <ul className="flex flex-col gap-3">
            {bars.map(({ key, name, value, says }) => (
              <li key={key}>
                <p className="flex justify-between gap-3">
                  <span className="min-w-0 font-medium wrap-anywhere">{name}</span>
                  <span className="shrink-0 text-muted-foreground tabular-nums">{says}</span>
                </p>
                <div className="mt-1.5 h-1 rounded-full bg-muted">
                  <div className="h-full rounded-full bg-accent" style={{ width: `${(100 * value) / longest}%` }} />
                </div>
              </li>
            ))}
          </ul>
        )}
        {footnote && <p className="mt-4 text-muted-foreground">{footnote}</p>}
      </CardBody>
    </Card>
  );
}
