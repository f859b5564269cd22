"use client";

import { Download, Files, FileText, Sparkles } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { selfCheck } from "@/app/(dashboard)/drafts/[id]/judge/actions";
import { saveFile } from "@/components/check/export/download";
import { draftHref } from "@/components/drafts/draft-href";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { useAction } from "@/components/ui/use-action";
import type { Judgement } from "@/lib/judge";
import type { JudgedDraft } from "@/lib/services/judge/judge-draft";
import { DeferredClaims } from "./deferred-claims";
import { JudgeCard } from "./judge-card";
import { JudgeSummary } from "./judge-summary";

export function JudgeView({ draft, modelConnected }: { draft: JudgedDraft; modelConnected: boolean }): ReactNode {
  const [sampled, setSampled] = useState<JudgedDraft>();
  const sampling = useAction(selfCheck, { onSuccess: setSampled });
  const { id, title, result } = sampled ?? draft;
  return (
    <PageBody>
      <PageHeader
        title={`Judge: ${title}`}
        back={{ href: draftHref(id), label: "Back to the draft" }}
        description="Each figure, name and quote was looked for in the sources. This does not block or clear the draft."
        actions={
          result && (
            <>
              {modelConnected && result.judgement.findings.length > 0 && (
                <Button loading={sampling.pending} onClick={() => sampling.run(id)}>
                  <Sparkles /> Run SelfCheck
                </Button>
              )}
              <Button
                onClick={() =>
                  saveFile(new Blob([result.yaml], { type: "application/yaml" }), `${title} judge`, "yaml")
                }
              >
                <Download /> Download YAML
              </Button>
            </>
          )
        }
      />
      {result ? (
        <Outcome judgement={result.judgement} />
      ) : (
        <Card>
          <EmptyState icon={FileText} title="Nothing to judge" description="This draft has no text yet." />
        </Card>
      )}
    </PageBody>
  );
}

function Outcome({ judgement }: { judgement: Judgement }): ReactNode {
  const { verdict, reason, findings, deferred, warnings } = judgement;
  if (verdict === "abstain") {
    return (
      <Card>
        <EmptyState icon={Files} title="The judge abstains" description={reason}>
          <Button asChild>
            <Link href="/sources">Go to Sources</Link>
          </Button>
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <JudgeSummary {...judgement} verdict={verdict} />
      {warnings?.map((warning) => (
        <Banner key={warning} tone="warn">
          {warning}
        </Banner>
      ))}
      {findings.length > 0 && (
        <section aria-label="Findings" className="flex flex-col gap-2">
          <h2 className="text-[15px] font-semibold tracking-tight">Findings</h2>
          {findings.map((finding) => (
            <JudgeCard key={finding.id} finding={finding} />
          ))}
        </section>
      )}
      {deferred.length > 0 && <DeferredClaims claims={deferred} />}
    </>
  );
}
