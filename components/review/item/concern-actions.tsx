"use client";

import type { ReactNode } from "react";
import { AcceptLink } from "@/components/generate/suggested-link";
import { Button } from "@/components/ui/button";
import { suggestionFor } from "@/lib/generate/deep-check/checked-report";
import { KeyHint } from "../keys/key-form";
import { TextForm } from "./text-form";
import type { Work } from "./use-working-copy";
import { type Concern, passageOf, replaceSpan } from "./working-copy";

export type ConcernForm = "edit" | "override";

interface ConcernActionsProps {
  draftId: string;
  concern: Concern;
  work: Work;
  /** The keys act on this one, so its buttons show them. */
  active: boolean;
  busy: boolean;
  form: ConcernForm | null;
  onForm: (form: ConcernForm | null) => void;
}

export function hasFix({ state, claim }: Concern): boolean {
  return state === "open" && claim.replacement !== null;
}

export function OverrideReason({ reason }: { reason: string }): ReactNode {
  return (
    <p className="w-full rounded-md bg-info-soft px-3 py-2 whitespace-pre-wrap">
      <b className="font-semibold text-info">Overridden.</b> {reason}
    </p>
  );
}

/** The three ways to resolve a failure, at the foot of its card. */
export function ConcernActions({ draftId, concern, work, active, busy, form, onForm }: ConcernActionsProps): ReactNode {
  const { claim, state, reason } = concern;
  const { text, report } = work.copy;
  const key = (name: string): ReactNode => active && <KeyHint>{name}</KeyHint>;

  if (form === "edit") {
    const passage = passageOf(text, claim);
    return (
      <TextForm
        label="Corrected sentence"
        initial={text.slice(passage.start, passage.end)}
        selection={{ start: claim.start - passage.start, end: claim.end - passage.start }}
        submit="Check again"
        pending={busy}
        onSubmit={(sentence) => work.edit(replaceSpan(text, passage, sentence))}
        onCancel={() => onForm(null)}
      />
    );
  }
  if (form === "override") {
    const leak = claim.reason === "internal_only" ? "This lets internal information go outside. " : "";
    return (
      <TextForm
        label="Reason for the override"
        hint={`${leak}The author sees your reason, and the audit log keeps it.`}
        whenEmpty="Say why this may stand."
        rows={2}
        submit="Override"
        onSubmit={(why) => work.override(claim, why.trim())}
        onCancel={() => onForm(null)}
      />
    );
  }
  if (reason) {
    return (
      <>
        <OverrideReason reason={reason} />
        <Button size="sm" disabled={busy} onClick={() => work.override(claim, null)}>
          Remove override
        </Button>
      </>
    );
  }
  const link = state === "open" && suggestionFor(report, claim);
  return (
    <div className="flex w-full flex-wrap gap-2">
      {link && (
        <fieldset disabled={busy} className="contents">
          <AcceptLink {...{ link, claim, draftId }} onAccept={(why) => work.override(claim, why)} />
        </fieldset>
      )}
      {hasFix(concern) && (
        <Button
          size="sm"
          variant={active ? "primary" : "secondary"}
          disabled={busy}
          onClick={() => work.acceptFixes([claim])}
        >
          Accept fix {key("A")}
        </Button>
      )}
      <Button size="sm" disabled={busy} onClick={() => onForm("edit")}>
        Edit {key("E")}
      </Button>
      {state === "open" && (
        <Button size="sm" disabled={busy} onClick={() => onForm("override")}>
          Override {key("O")}
        </Button>
      )}
    </div>
  );
}
