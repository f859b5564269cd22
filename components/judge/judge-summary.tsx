import type { ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import { Card } from "@/components/ui/card";
import type { Judgement } from "@/lib/judge";

const VERDICTS = {
  pass: { tone: "pass", title: "Passes" },
  conditional: { tone: "warn", title: "Passes once its findings are settled" },
  fail: { tone: "fail", title: "Fails" },
} as const;

export function JudgeSummary({
  verdict,
  reason,
  score,
  summary,
}: Judgement & { verdict: keyof typeof VERDICTS }): ReactNode {
  const figures = {
    "Score out of 100": score,
    "Probably invented": summary.probable_hallucinations,
    Grounded: summary.grounded,
    "Sources searched": summary.sources_searched,
  };
  return (
    <>
      <Banner {...VERDICTS[verdict]}>{reason}</Banner>
      <Card>
        <dl className="grid grid-cols-2 gap-4 px-5 py-4 sm:grid-cols-4">
          {Object.entries(figures).map(([label, figure]) => (
            <div key={label}>
              <dt className="text-[13px] text-muted-foreground">{label}</dt>
              <dd className="text-2xl font-semibold tracking-tight tabular-nums">{figure.toLocaleString("en-US")}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </>
  );
}
