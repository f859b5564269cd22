import type { ReactNode } from "react";
import { MarkedText } from "@/components/report/marked-text";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { countOf, withReadableDays } from "@/components/ui/wording";
import type { LoggedAttempt } from "@/lib/services/generate/attempt-log";

function Outcome({ report }: Pick<LoggedAttempt, "report">): ReactNode {
  if (!report) return <Badge tone="warn">Not finished</Badge>;
  if (report.fails > 0) return <Badge tone="fail">{countOf(report.fails, "failure")}</Badge>;
  return report.blocks_publish ? <Badge tone="warn">Held</Badge> : <Badge tone="pass">Passed</Badge>;
}

/** What the model wrote for a draft, side by side, each attempt marked as it was checked then. */
export function GenerationAttempts({ attempts }: { attempts: LoggedAttempt[] }): ReactNode {
  return (
    <div className="@container">
      <div className="grid gap-3 @xl:auto-cols-fr @xl:grid-flow-col">
        {attempts.map(({ model, text, report, problem }, index) => {
          const name = index === 0 ? "First attempt" : "Second attempt";
          const failures = report?.extractions.filter(({ verdict }) => verdict === "FAIL") ?? [];
          return (
            <Card key={name} role="group" aria-label={name} className="flex flex-col">
              <div className="flex items-center justify-between gap-3 border-b px-4 py-2.5 text-[13px]">
                <p className="min-w-0 truncate">
                  <span className="font-semibold">{name}</span>{" "}
                  <span className="text-muted-foreground">by {model}</span>
                </p>
                <Outcome report={report} />
              </div>
              <div className="flex-1 px-4 py-3">
                <MarkedText text={text} claims={report?.extractions ?? []} />
              </div>
              <ul className="flex flex-col gap-1.5 border-t px-4 py-3 text-[13px] wrap-anywhere empty:hidden">
                {problem && <li>{problem}</li>}
                {failures.map(({ start, end, line, value, explanation }) => (
                  <li key={`${start} ${end}`}>
                    <span className="font-medium">Line {line}</span>{" "}
                    <span className="text-muted-foreground">{withReadableDays(explanation, value)}</span>
                  </li>
                ))}
              </ul>
            </Card>
          );
        })}
      </div>
    </div>
  );
}
