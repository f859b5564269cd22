"use client";

import { type ReactNode, useState } from "react";
import { approve, askForChanges, reject } from "@/app/(dashboard)/review/actions";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { toast } from "@/components/ui/toast";
import { countOf } from "@/components/ui/wording";
import type { ReviewView } from "@/lib/services/review/get-review";
import { KeyHint, SubmitKey } from "../keys/key-form";
import { useKeys } from "../keys/use-keys";
import { TextForm } from "./text-form";
import type { Decider } from "./use-decider";
import type { Work } from "./use-working-copy";

const RETURNS = {
  changes: {
    action: askForChanges,
    name: "Ask for changes",
    description: "The draft goes back to its author, who can send it again.",
    label: "What should change?",
    whenEmpty: "Tell the author what to change.",
    variant: "primary",
    done: "Asked for changes to",
  },
  reject: {
    action: reject,
    name: "Reject",
    description: "This text cannot then be published, even if it comes to pass the check.",
    label: "Why is it rejected?",
    whenEmpty: "Tell the author why.",
    variant: "danger",
    done: "Rejected",
  },
} as const;

interface DecisionBarProps {
  review: ReviewView;
  work: Work;
  decider: Decider;
  locked: boolean;
}

function obstacleTo({ selfApproval }: ReviewView, { concerns }: Work): string | null {
  if (selfApproval === "refused") return "This is your own draft, so another reviewer has to approve it.";
  const open = concerns.filter(({ state }) => state === "open").length;
  return open > 0 ? `Resolve ${countOf(open, "failure")} to approve.` : null;
}

function meaningOfApproval({ selfApproval }: ReviewView, { concerns }: Work): string {
  if (selfApproval === "allowed") return "This is your own draft. Your approval is logged as a self-approval.";
  const held = concerns.filter(({ state }) => state === "held").length;
  if (held > 0) return `By approving, you confirm that you have verified ${countOf(held, "claim")}.`;
  return "An approval holds for this exact text and audience.";
}

export function DecisionBar({ review, work, decider, locked }: DecisionBarProps): ReactNode {
  const [returning, setReturning] = useState<keyof typeof RETURNS | null>(null);
  const { id, sent } = review;
  const { text, overrides } = work.copy;
  const obstacle = obstacleTo(review, work);

  function tryToApprove(): void {
    if (obstacle) toast(obstacle, { tone: "warn" });
    else decider.decide((view) => approve({ id, text, overrides }, view), "Approved");
  }

  useKeys({ "Mod+Enter": tryToApprove, c: () => setReturning("changes"), r: () => setReturning("reject") }, !locked);

  const form = returning && RETURNS[returning];
  return (
    <section aria-label="Decision" data-bottom-bar className="sticky bottom-0 z-20 border-t bg-surface">
      <div className="mx-auto flex max-w-400 flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 sm:px-8">
        <p role="status" className="flex-1 basis-56 text-[13px] text-muted-foreground">
          {work.checking ? "Checking the corrected text…" : (obstacle ?? meaningOfApproval(review, work))}
        </p>
        <div className="flex gap-2 max-sm:w-full max-sm:*:grow">
          <Button disabled={locked} onClick={() => setReturning("reject")}>
            Reject <KeyHint>R</KeyHint>
          </Button>
          <Button disabled={locked} onClick={() => setReturning("changes")}>
            Ask for changes <KeyHint>C</KeyHint>
          </Button>
          <Button
            variant="primary"
            disabled={locked || obstacle !== null}
            loading={decider.pending && !form}
            onClick={tryToApprove}
          >
            Approve <SubmitKey />
          </Button>
        </div>
      </div>
      {form && (
        <Dialog open title={form.name} description={form.description} onOpenChange={() => setReturning(null)}>
          <TextForm
            label={form.label}
            hint={text === sent.text ? undefined : "Your corrections are kept only when you approve."}
            whenEmpty={form.whenEmpty}
            submit={form.name}
            variant={form.variant}
            pending={locked}
            onSubmit={(note) => decider.decide((view) => form.action({ id, note }, view), form.done)}
            onCancel={() => setReturning(null)}
          />
        </Dialog>
      )}
    </section>
  );
}
