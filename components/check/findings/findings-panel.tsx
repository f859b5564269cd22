import { ScanSearch, WandSparkles } from "lucide-react";
import dynamic from "next/dynamic";
import { memo, type ReactNode, useDeferredValue, useState } from "react";
import { RewriteDialog } from "@/components/generate/rewrite-dialog";
import { FindingList } from "@/components/report/finding-list";
import { GateList } from "@/components/report/gate-list";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { countOf } from "@/components/ui/wording";
import { fixesOf } from "@/lib/engine/report/apply-fixes";
import { suggestionFor } from "@/lib/generate/deep-check/checked-report";
import type { DraftView } from "@/lib/services/drafts/draft-view";
import { newFailures } from "@/lib/services/drafts/failures";
import type { LiveState } from "../editor/live-editor";
import { toastUndo } from "../editor/toast-undo";
import { useDraft, useEditor, useSession } from "../session-context";
import { DraftFinding, type Proposing } from "./draft-finding";

const ProposeDialog = dynamic(async () => (await import("./propose-dialog")).ProposeDialog, { loading: () => null });

/** Its approval holds, and covers all that today's check fails. */
function isOverridden({ approval, report }: DraftView): boolean {
  if (!approval || approval.voidedFor || !report) return false;
  const accepted = approval.overrides.map(({ failure }) => failure);
  return newFailures(report, accepted).length === 0;
}

interface FindingsProps extends Pick<LiveState, "findings" | "report"> {
  overridden: boolean;
}

const Findings = memo(function Findings({ findings, report, overridden }: FindingsProps): ReactNode {
  const { editor, modelConnected } = useSession();
  const activeId = useEditor("activeId");
  const readOnly = useEditor("readOnly");
  const [proposing, setProposing] = useState<Proposing | null>(null);
  const fixable = readOnly ? 0 : fixesOf(report?.extractions ?? []).length;
  const rewritable = !readOnly && findings.some(({ claim }) => claim.reason && claim.reason !== "placeholder");

  async function fixAll(): Promise<void> {
    const fixed = await editor.fixAll();
    if (fixed > 0) toastUndo(editor, `Fixed ${countOf(fixed, "claim")}.`);
  }

  return (
    <>
      {report && findings.length === 0 && (
        <EmptyState
          icon={ScanSearch}
          title="No claims so far"
          description="Figures, dates, names and quotes appear here as you write them."
        />
      )}
      <FindingList
        findings={findings}
        activeId={activeId}
        overridden={overridden}
        renderCard={(finding) => (
          <DraftFinding
            {...finding}
            link={report ? suggestionFor(report, finding.claim) : undefined}
            active={finding.id === activeId}
            readOnly={readOnly || (overridden && finding.claim.verdict === "FAIL")}
            onPropose={setProposing}
          />
        )}
        failureActions={
          <div className="flex flex-wrap justify-end gap-2">
            {rewritable && <RewriteDialog connected={modelConnected} />}
            {fixable > 0 && (
              <Button size="sm" onClick={fixAll}>
                <WandSparkles /> Fix all ({fixable})
              </Button>
            )}
          </div>
        }
      />
      {report && <GateList gates={report.gates} />}
      {proposing && <ProposeDialog {...proposing} onClose={() => setProposing(null)} />}
    </>
  );
});

/** New findings are drawn in the background, where a key press interrupts them. */
export function FindingsPanel(): ReactNode {
  const { draft, current } = useDraft();
  const findings = useDeferredValue(useEditor("findings"));
  const report = useDeferredValue(useEditor("report"));
  return <Findings findings={findings} report={report} overridden={current && draft !== null && isOverridden(draft)} />;
}
