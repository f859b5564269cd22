"use client";

import type { ReactNode } from "react";
import { audit as auditAction } from "@/app/(dashboard)/runs/actions";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import { useAction } from "@/components/ui/use-action";
import { countOf } from "@/components/ui/wording";
import type { RunAudit } from "@/lib/agent-runs";
import type { RunView } from "@/lib/services/agent-runs/get-run";

const NOTES: Record<Exclude<RunView["audit"], "done">, string> = {
  possible:
    "Another model reads the tool output without the agent's conclusions, and its answers are compared with the claims. This sends that output to Anthropic.",
  no_model:
    "Another model can read the tool output without the agent's conclusions. To turn that on, start the server with ANTHROPIC_API_KEY set.",
  nothing_to_ask: "This run has no claim to ask a second model about.",
  decided: "This run was decided without a second model.",
};

export function AuditCard({ id, audit, state }: { id: string; audit?: RunAudit; state: RunView["audit"] }): ReactNode {
  const { run, pending, failure } = useAction(auditAction, { inline: true });
  return (
    <Card>
      <CardHeader title="Second model" />
      <CardBody className="flex flex-col items-start gap-3 text-[13px] wrap-anywhere">
        {state === "done" ? (
          audit && <Outcome audit={audit} />
        ) : (
          <p className="text-muted-foreground">{NOTES[state]}</p>
        )}
        {state === "possible" && (
          <Button size="sm" loading={pending} onClick={() => run(id)}>
            Audit this run
          </Button>
        )}
        {failure && (
          <p role="alert" className="text-fail">
            {failure.message}
          </p>
        )}
      </CardBody>
    </Card>
  );
}

function Outcome({ audit: { findings, skipped } }: { audit: RunAudit }): ReactNode {
  const count = (wanted: string): number => findings.filter(({ result }) => result === wanted).length;
  return (
    <>
      <p>
        It answered {countOf(findings.length, "question")} blind: {count("agrees")} for the agent, {count("disagrees")}{" "}
        against, and {count("no_evidence")} with no evidence.
      </p>
      <p className="text-muted-foreground">
        Read by {[...new Set(findings.map(({ model }) => model))].join(" and ")}.
        {skipped > 0 && ` It was not asked about ${countOf(skipped, "claim")}.`}
      </p>
    </>
  );
}
