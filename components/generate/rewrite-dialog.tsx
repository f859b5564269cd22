"use client";

import { Sparkles } from "lucide-react";
import { useState, type ReactNode } from "react";
import { rewrite } from "@/app/(dashboard)/generate/actions";
import { toastUndo } from "@/components/check/editor/toast-undo";
import { useSession } from "@/components/check/session-context";
import { WordDiff } from "@/components/report/word-diff";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { countOf } from "@/components/ui/wording";
import type { ActionResult } from "@/lib/auth/request";
import type { Rewrite } from "@/lib/services/generate/rewrite-to-fix";
import { LiveText } from "./live-text";
import { NoModel } from "./no-model";
import { useWriting } from "./use-writing";

/** Asks a model to mend the open draft. Nothing changes until its author accepts the diff, and that can be undone. */
export function RewriteDialog({ connected }: { connected: boolean }): ReactNode {
  const session = useSession();
  const [open, setOpen] = useState(false);
  const [result, setResult] = useState<ActionResult<Rewrite> | null>(null);
  const { writing, busy, follow, stop } = useWriting();

  async function start(): Promise<void> {
    setResult(null);
    setResult(await follow(() => session.onSaved(rewrite)));
  }

  function onOpenChange(opening: boolean): void {
    if (busy && !opening) stop();
    if (!busy && opening && connected) void start();
    setOpen(opening);
  }

  function accept({ text }: Rewrite): void {
    setOpen(false);
    session.editor.replaceAll(text);
    toastUndo(session.editor, "Accepted the rewrite.");
  }

  return (
    <Dialog
      title="Rewrite to fix"
      description="A model mends the failures from the ground truth. Your draft changes only if you accept."
      size="lg"
      open={open}
      onOpenChange={onOpenChange}
      trigger={
        <Button size="sm">
          <Sparkles />
          Rewrite to fix
        </Button>
      }
    >
      {!connected && <NoModel>A rewrite needs one. Apply fix and Fix all work without.</NoModel>}
      {busy && <LiveText writing={writing} />}
      {result?.ok && <Proposal {...result.data} />}
      {result?.ok === false && (
        <Banner role="alert" tone="fail" title="No rewrite was made">
          {result.message} Your draft is as it was.
        </Banner>
      )}
      <DialogFooter cancel={result?.ok ? "Keep my draft" : "Cancel"}>
        {result?.ok === false && <Button onClick={start}>Try again</Button>}
        {result?.ok && (
          <Button variant="primary" onClick={() => accept(result.data)}>
            Accept the rewrite
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}

function Proposal({ original, text, report }: Rewrite): ReactNode {
  const failures = report.extractions.filter(({ verdict }) => verdict === "FAIL");
  return (
    <div className="flex flex-col gap-3">
      {report.pass && !report.blocks_publish ? (
        <Banner tone="pass" title="The rewrite passes the check" />
      ) : (
        <Banner
          tone="warn"
          title={
            failures.length
              ? `The rewrite still has ${countOf(failures.length, "failure")}`
              : "The rewrite would be held for a reviewer"
          }
        >
          {failures.map(({ value }) => `“${value}”`).join(", ")}
        </Banner>
      )}
      <div
        role="region"
        aria-label="Changes"
        tabIndex={0}
        className="max-h-[45vh] overflow-y-auto rounded-lg border px-3.5 py-3"
      >
        <WordDiff before={original} after={text} />
      </div>
    </div>
  );
}
