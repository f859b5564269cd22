import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { Evidence, ReportCard } from "@/components/report/report-card";
import { SourcePassage } from "@/components/sources/source-passage";
import type { FindingKind, JudgeFinding, SelfCheck } from "@/lib/judge";
import { PROBABLE } from "@/lib/judge/judgement";

const KIND_NAMES: Record<FindingKind, string> = {
  "invented-number": "Invented number",
  "invented-entity": "Invented name",
  "fabricated-quote": "Fabricated quote",
  "over-specific": "Too exact to come from nowhere",
  unknowable: "Cannot be known",
};

function asSentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function percent(confidence: number): string {
  return `${Math.round(confidence * 100)}%`;
}

export function JudgeCard({ finding }: { finding: JudgeFinding }): ReactNode {
  const { kind, claim, location, confidence, question, grounding_attempt: attempt, evidence, selfcheck } = finding;
  return (
    <ReportCard
      tone={confidence >= PROBABLE ? "fail" : "warn"}
      heading={KIND_NAMES[kind]}
      aside={`${asSentence(location)} · ${percent(confidence)} sure`}
      aria-label={`${KIND_NAMES[kind]}: ${claim}`}
    >
      <p className="text-sm leading-6 font-medium">{claim}</p>
      <Evidence
        rows={[
          ["Question", question],
          ["Search", `${asSentence(attempt)}.`],
          ["SelfCheck", selfcheck && <Samples {...selfcheck} />],
        ]}
      />
      {evidence && <SourcePassage evidence={evidence} />}
    </ReportCard>
  );
}

function Samples({ samples, confidence_before: before }: SelfCheck): ReactNode {
  return (
    <>
      {samples.filter(({ agrees }) => agrees).length} of {samples.length} answers give the claim. The search alone was{" "}
      {percent(before)} sure.
      <ul className="mt-1 text-muted-foreground">
        {samples.map(({ answer, agrees }, at) => {
          const Icon = agrees ? Check : X;
          return (
            <li key={at} className="flex gap-1.5">
              <Icon role="img" aria-label={agrees ? "Agrees" : "Does not agree"} className="mt-0.5 size-3.5 shrink-0" />
              {answer}
            </li>
          );
        })}
      </ul>
    </>
  );
}
