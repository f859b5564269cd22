"use client";

import { Sparkles } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { save } from "@/app/(dashboard)/actions";
import { generate } from "@/app/(dashboard)/generate/actions";
import { draftHref } from "@/components/drafts/draft-href";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import type { Audience } from "@/lib/engine";
import type { Written } from "@/lib/services/generate/write-from-brief";
import { BriefForm, type Brief } from "./brief-form";
import { LiveText } from "./live-text";
import { NoModel } from "./no-model";
import { useWriting } from "./use-writing";

function announce({ outcome, queued, regenerated, problem }: Written): void {
  if (problem) toast(`The first attempt failed its check, and the second did not finish. ${problem}`, { tone: "fail" });
  else if (outcome === "ready")
    toast(regenerated ? "Written again after one failed attempt, and it passes." : "Written, and it passes.");
  else if (outcome === "needs_data")
    toast("Written, with gaps where the ground truth has no figure. Fill them in.", { tone: "fail" });
  else if (outcome === "flagged") toast("Both attempts failed, so the draft is flagged.", { tone: "fail" });
  else
    toast(queued ? "The draft is blocked, and has gone to the review queue." : "The draft is blocked.", {
      tone: "fail",
    });
}

/** Writes a new draft from a brief, and opens it. The draft on the page is left as it is. */
export function GenerateDialog({ connected, audience }: { connected: boolean; audience: Audience }): ReactNode {
  const router = useRouter();
  const [open, setOpen] = useState(false);
  const [brief, setBrief] = useState<Brief>({ brief: "", kind: "post", audience });
  const [problem, setProblem] = useState<string | null>(null);
  const { writing, busy, follow, stop, reset } = useWriting();

  function openDraft(draftId: string): void {
    setOpen(false);
    reset();
    router.push(draftHref(draftId));
  }

  const keeping = useAction(async (id: string) => {
    const saved = await save({ id, text: writing.text, audience: brief.audience, revision: 0 });
    if (saved.ok) openDraft(id);
    return saved;
  });

  async function start(): Promise<void> {
    setProblem(null);
    const result = await follow(() => generate(brief));
    if (!result.ok) return setProblem(result.message);
    if (!result.data.draftId) return setProblem(result.data.problem);
    announce(result.data);
    openDraft(result.data.draftId);
  }

  function onOpenChange(opening: boolean): void {
    // Closing stops the model first, so that what it wrote is seen before it goes.
    if (busy) return stop();
    if (opening && !brief.brief) setBrief({ ...brief, audience });
    setOpen(opening);
  }

  const unfinished = writing.phase === "ended" && writing.text !== "";
  return (
    <Dialog
      title="Generate a draft"
      description="A model writes from the ground truth. The draft is checked, and written once more if it fails."
      size="lg"
      open={open}
      onOpenChange={onOpenChange}
      trigger={
        <Button>
          <Sparkles />
          <span className="max-sm:sr-only">Generate</span>
        </Button>
      }
    >
      <div className="flex flex-col gap-4">
        {problem && writing.phase === "ended" && (
          <Banner role="alert" tone="fail" title="The draft was not finished">
            {problem}
          </Banner>
        )}
        {!connected && (
          <div>
            <NoModel>
              Writing a draft needs one. Until then, copy the prompt block into any chat tool, and check its draft here.
            </NoModel>
            <DialogFooter cancel="Done" />
          </div>
        )}
        {connected && !busy && !unfinished && <BriefForm value={brief} onChange={setBrief} onSubmit={start} />}
        {(busy || unfinished) && <LiveText writing={writing} />}
        {busy && (
          <Button autoFocus className="self-end" onClick={stop}>
            Stop
          </Button>
        )}
        {unfinished && (
          <div className="flex flex-wrap justify-end gap-2">
            <Button loading={keeping.pending} onClick={() => writing.id && keeping.run(writing.id)}>
              Keep this text as a draft
            </Button>
            <Button onClick={reset}>Edit the brief</Button>
            <Button variant="primary" onClick={start}>
              Try again
            </Button>
          </div>
        )}
      </div>
    </Dialog>
  );
}
