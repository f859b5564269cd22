"use client";

import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Comments } from "../comments";
import { DiffReport } from "../diff/diff-report";
import { KeyHint } from "../keys/key-form";
import { useKeys } from "../keys/use-keys";
import { ConcernActions, type ConcernForm, hasFix } from "./concern-actions";
import { ConcernList } from "./concern-list";
import { DecisionBar } from "./decision-bar";
import { ReviewFrame, type ReviewProps } from "./review-frame";
import { StandingBanner } from "./standing-banner";
import { TextForm } from "./text-form";
import { useDecider } from "./use-decider";
import { useQueueWalk } from "./use-queue-walk";
import { useWorkingCopy } from "./use-working-copy";

/** Where the reviewer is. With no `id`, at the first failure that is still open. */
interface Cursor {
  id?: string;
  form?: ConcernForm | "whole-text" | null;
}

/** A draft that waits: resolve each failure, then decide. */
export function OpenReview(props: ReviewProps): ReactNode {
  const { review } = props;
  // Null until the reviewer does something, so that opening the page does not scroll it.
  const [cursor, setCursor] = useState<Cursor | null>(null);
  const commentBox = useRef<HTMLTextAreaElement>(null);
  const walk = useQueueWalk();
  const work = useWorkingCopy(review, () => setCursor({}));
  const decider = useDecider(review, walk, work.catchUp);

  const { concerns, copy } = work;
  const active = concerns.find(({ id }) => id === cursor?.id) ?? concerns.find(({ state }) => state !== "overridden");
  // A refresh of the page can take away the failure whose form is open.
  const form = (cursor?.form === "whole-text" || cursor?.id === active?.id ? cursor?.form : null) ?? null;
  const fixable = concerns.filter(hasFix).map(({ claim }) => claim);
  const busy = walk.loading || work.checking || decider.pending;
  const locked = busy || form !== null;

  const openForm = (form: Cursor["form"]): void => setCursor({ id: active?.id, form });
  const pick = (id: string): void => void (form === null && setCursor({ id }));
  const move = (by: number): void =>
    setCursor({ id: (concerns[(active ? concerns.indexOf(active) : -1) + by] ?? active)?.id });
  useKeys(
    {
      ArrowDown: concerns.length > 0 && (() => move(1)),
      ArrowUp: concerns.length > 0 && (() => move(-1)),
      a: active && hasFix(active) && (() => work.acceptFixes([active.claim])),
      "Shift+a": fixable.length > 0 && (() => work.acceptFixes(fixable)),
      e: () => openForm(active ? "edit" : "whole-text"),
      "Shift+e": () => openForm("whole-text"),
      o: active?.state === "open" && (() => openForm("override")),
      z: work.canUndo && work.undo,
      m: () => commentBox.current?.focus(),
    },
    !locked,
  );

  const diffActions = (
    <>
      {work.canUndo && (
        <Button size="sm" variant="ghost" disabled={locked} onClick={work.undo}>
          Undo <KeyHint>Z</KeyHint>
        </Button>
      )}
      <Button size="sm" disabled={locked} onClick={() => openForm("whole-text")}>
        Edit the text <KeyHint>Shift E</KeyHint>
      </Button>
    </>
  );
  const acceptAll = fixable.length > 1 && (
    <Button size="sm" disabled={locked} onClick={() => work.acceptFixes(fixable)}>
      Accept {fixable.length} fixes <KeyHint>Shift A</KeyHint>
    </Button>
  );

  return (
    <>
      <ReviewFrame
        {...{ ...props, walk, locked }}
        banner={<StandingBanner review={review} work={work} />}
        diff={
          <DiffReport
            sent={review.sent.text}
            corrected={copy.text}
            concerns={concerns}
            activeId={active?.id}
            onPick={pick}
            actions={diffActions}
          />
        }
        findings={
          <ConcernList
            concerns={concerns}
            activeId={active?.id}
            follow={cursor !== null}
            onPick={pick}
            actions={acceptAll}
            renderFoot={(concern) => (
              <ConcernActions
                {...{ concern, work }}
                draftId={review.draftId}
                active={concern === active}
                busy={concern === active ? busy : locked}
                form={concern === active && form !== "whole-text" ? form : null}
                onForm={(form) => setCursor({ id: concern.id, form })}
              />
            )}
          />
        }
        comments={<Comments draftId={review.draft.id} comments={review.comments} boxRef={commentBox} />}
        footer={<DecisionBar {...{ review, work, decider, locked }} />}
      />
      <Dialog title="Edit the text" size="lg" open={form === "whole-text"} onOpenChange={() => openForm(null)}>
        <TextForm
          label="Corrected text"
          hint="It replaces the author's text when you approve."
          initial={copy.text}
          rows={16}
          submit="Check again"
          pending={busy}
          onSubmit={work.edit}
          onCancel={() => openForm(null)}
        />
      </Dialog>
    </>
  );
}
