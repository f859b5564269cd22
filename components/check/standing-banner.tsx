import type { ReactNode } from "react";
import * as actions from "@/app/(dashboard)/actions";
import { PassesNote } from "@/components/generate/passes-note";
import { VerdictBanner } from "@/components/report/verdict-banner";
import { Button } from "@/components/ui/button";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import { CopyMenu } from "./export/copy-menu";
import { useDraft, useEditor, useSession } from "./session-context";
import { standingOf, type Step } from "./standing";

const STEPS = {
  review: {
    label: "Send for review",
    action: actions.requestReview,
    success: "Sent for review.",
    variant: "secondary",
  },
  withdraw: { label: "Withdraw", action: actions.withdraw, success: "Taken out of the queue.", variant: "secondary" },
  publish: { label: "Mark as published", action: actions.publish, success: "Marked as published.", variant: "primary" },
  restore: { label: "Restore", action: actions.restore, success: "Restored.", variant: "secondary" },
} as const;

function StepButton({ step }: { step: Exclude<Step, "copy"> }): ReactNode {
  const session = useSession();
  const { label, action, success, variant } = STEPS[step];
  const { run, pending } = useAction(() => session.perform(action), { success });
  return (
    <Button size="sm" variant={variant} loading={pending} onClick={() => run()}>
      {label}
    </Button>
  );
}

/** The one banner that says where the draft stands, with the steps that can be taken from there. */
export function StandingBanner(): ReactNode {
  const { session, draft, current } = useDraft();
  const report = useEditor("report");
  const problem = useEditor("problem");
  const empty = useEditor("empty");
  if (empty && !draft?.archived) return null;

  const standing = standingOf({ draft, current }, report, problem);
  const steps = standing.steps.filter((step) => step === "copy" || (draft?.mayChange ?? true));
  const version = current && draft?.latestVersion?.current ? draft.latestVersion : null;
  return (
    <VerdictBanner verdict={standing}>
      <p className="mt-0.5 text-xs text-muted-foreground">
        {version ? (
          <>
            Version {version.number}, checked <Time value={version.createdAt} />
          </>
        ) : (
          "Live preview. Press Check to keep a version."
        )}
      </p>
      {report && session.modelConnected && <PassesNote report={report} connected />}
      <div className="mt-2.5 flex flex-wrap gap-2 empty:hidden">
        {steps.map((step) => (step === "copy" ? <CopyMenu key={step} /> : <StepButton key={step} step={step} />))}
      </div>
    </VerdictBanner>
  );
}
