import type { ReactNode } from "react";
import { Evidence, ReportCard } from "@/components/report/report-card";
import type { ShownClaim } from "@/lib/services/agent-runs/get-run";
import { CLAIM_STATUSES } from "./names";

const AUDIT_RESULTS = {
  agrees: "Agrees with the agent",
  disagrees: "Disagrees with the agent",
  no_evidence: "Found no evidence",
};

/** A claim beside its evidence. */
export function ClaimCard({ claim: { text, status, explanation, evidence, audit } }: { claim: ShownClaim }): ReactNode {
  const { name, tone } = CLAIM_STATUSES[status];
  const code = (value?: string | null): ReactNode =>
    value && <code className="font-mono text-xs whitespace-pre-wrap">{value}</code>;
  return (
    <ReportCard
      tone={tone}
      heading={name}
      aria-label={`${name}: ${text}`}
      aside={evidence?.message != null && `Evidence in message ${evidence.message}`}
    >
      <p className="font-medium">{text.replace(/\*\*|`/g, "")}</p>
      <p className="text-muted-foreground">{explanation}</p>
      {(evidence || audit) && (
        <Evidence
          rows={[
            ["Call", code(evidence?.call)],
            ["Output", evidence && (code(evidence.excerpt) || "Nothing was printed.")],
            ["Second model", audit && AUDIT_RESULTS[audit]],
          ]}
        />
      )}
    </ReportCard>
  );
}
