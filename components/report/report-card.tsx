import { clsx } from "clsx";
import { CircleCheck, CircleHelp, CircleX, Info } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { FindingTone } from "./finding";

const LOOKS = {
  fail: { Icon: CircleX, colour: "text-fail" },
  warn: { Icon: CircleHelp, colour: "text-warn" },
  info: { Icon: Info, colour: "text-info" },
  pass: { Icon: CircleCheck, colour: "text-pass" },
};

interface ReportCardProps extends ComponentProps<"article"> {
  tone: FindingTone;
  /** The verdict, in a few words. */
  heading: string;
  /** At the end of the heading's row: a line number, a label, a confidence. */
  aside?: ReactNode;
  active?: boolean;
}

/** The frame of one finding, whichever checker made it. */
export function ReportCard({ tone, heading, aside, active, children, ...props }: ReportCardProps): ReactNode {
  const { Icon, colour } = LOOKS[tone];
  return (
    <article
      aria-current={active || undefined}
      className={clsx(
        "flex scroll-my-2 flex-col gap-2 rounded-lg border bg-surface p-3.5 text-[13px] wrap-anywhere",
        active && "border-accent ring-1 ring-accent ring-inset",
      )}
      {...props}
    >
      <div className="flex items-center justify-between gap-3">
        <p className={clsx("flex items-center gap-1.5 font-semibold", colour)}>
          <Icon className="size-4 shrink-0" />
          {heading}
        </p>
        <div className="flex shrink-0 items-center gap-2 text-xs text-muted-foreground">{aside}</div>
      </div>
      {children}
    </article>
  );
}

/** Labelled lines of evidence. A row with no value is left out. */
export function Evidence({ rows }: { rows: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 rounded-md bg-muted/60 px-3 py-2">
      {rows
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="whitespace-nowrap text-muted-foreground">{label}</dt>
            <dd className="min-w-0">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
