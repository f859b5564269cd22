import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { openVersion, versionsOf } from "@/app/(dashboard)/actions";
import { AUDIENCE_NAMES } from "@/components/drafts/names";
import { findingsOf } from "@/components/report/finding";
import { FindingList } from "@/components/report/finding-list";
import { MarkedText } from "@/components/report/marked-text";
import { verdictOf } from "@/components/report/verdict";
import { VerdictBanner } from "@/components/report/verdict-banner";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Select } from "@/components/ui/select";
import { Skeleton } from "@/components/ui/skeleton";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import { countOf } from "@/components/ui/wording";
import type { Version, VersionSummary } from "@/lib/services/drafts/versions";
import { toastUndo } from "../editor/toast-undo";
import { useDraft } from "../session-context";

const CAUSES: Record<Version["cause"], string> = {
  check: "Checked",
  audience: "Checked for a new audience",
  review: "Checked for review",
  publish: "Checked for publishing",
  recheck: "Checked again after a change of facts",
  generation: "Generated",
};

function VersionReport({ version }: { version: Version }): ReactNode {
  const { text, report, cause, createdByName, createdAt, audience } = version;
  return (
    <>
      <p className="text-[13px] text-muted-foreground">
        {CAUSES[cause]} by {createdByName} · <Time value={createdAt} format="datetime" /> · {AUDIENCE_NAMES[audience]}
      </p>
      <div className="grid gap-4 md:grid-cols-[minmax(0,1fr)_22rem]">
        <section tabIndex={0} aria-label="Text" className="max-h-[52dvh] overflow-y-auto rounded-lg border p-4">
          <MarkedText text={text} claims={report.extractions} />
        </section>
        <section
          tabIndex={0}
          aria-label="Report as it was"
          className="flex max-h-[52dvh] flex-col gap-3 overflow-y-auto"
        >
          <VerdictBanner verdict={verdictOf(report)} />
          <FindingList findings={findingsOf(report.extractions)} />
        </section>
      </div>
    </>
  );
}

export function HistoryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { session, draft } = useDraft();
  const { id, editor } = session;
  const [versions, setVersions] = useState<VersionSummary[]>([]);
  const [shown, setShown] = useState<Version | null>(null);
  const opening = useAction(openVersion, { onSuccess: setShown, inline: true });
  const listing = useAction(versionsOf, {
    inline: true,
    onSuccess(list) {
      setVersions(list);
      opening.run({ id, number: list[0].number });
    },
  });
  const load = useEffectEvent(() => listing.run({ id }));
  useEffect(() => load(), []);
  const failure = listing.failure ?? opening.failure;

  function restore({ text, number }: Version): void {
    editor.replaceAll(text);
    toastUndo(editor, `Brought back the text of version ${number}.`);
    onClose();
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="xl"
      title="Version history"
      description="Each report is shown as it was, with the facts as they were then."
    >
      <div className="flex flex-col gap-3" aria-busy={opening.pending}>
        <Select
          aria-label="Version"
          className="max-w-sm"
          onChange={(event) => opening.run({ id, number: Number(event.target.value) })}
        >
          {versions.map(({ id: versionId, number, fails }) => (
            <option key={number} value={number}>
              Version {number}: {fails === 0 ? "no failures" : countOf(fails, "failure")}
              {versionId === draft?.publishedVersionId && ", published"}
            </option>
          ))}
        </Select>
        {failure && <Banner tone="fail">{failure.message}</Banner>}
        {!failure && (shown ? <VersionReport key={shown.id} version={shown} /> : <Skeleton className="h-64" />)}
      </div>
      <DialogFooter cancel="Done">
        {shown && !failure && shown.text !== editor.text && !editor.state.readOnly && (
          <Button variant="primary" disabled={opening.pending} onClick={() => restore(shown)}>
            Restore this text
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}
