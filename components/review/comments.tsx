"use client";

import { type ReactNode, type Ref, useState } from "react";
import { comment } from "@/app/(dashboard)/review/actions";
import { Button } from "@/components/ui/button";
import { Textarea } from "@/components/ui/textarea";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import type { DraftComment } from "@/lib/services/review/add-comment";
import { KeyForm, SubmitKey } from "./keys/key-form";

interface CommentsProps {
  draftId: string;
  comments: readonly DraftComment[];
  /** For a caller that keeps the comments in its own state. Otherwise the page's refresh brings the new one. */
  onPosted?: (posted: DraftComment) => void;
  boxRef?: Ref<HTMLTextAreaElement>;
}

/** A draft's one thread, which its author and its reviewers share. */
export function Comments({ draftId, comments, onPosted, boxRef }: CommentsProps): ReactNode {
  const [body, setBody] = useState("");
  const { run, pending } = useAction(comment, {
    onSuccess(posted) {
      setBody("");
      onPosted?.(posted);
    },
  });
  const ready = body.trim() !== "" && !pending;
  return (
    <div className="flex flex-col gap-4">
      {comments.length > 0 && (
        <ul aria-label="Comments" className="flex flex-col gap-3">
          {comments.map(({ id, authorName, createdAt, body }) => (
            <li key={id}>
              <p className="flex flex-wrap items-baseline gap-x-2 text-[13px] font-medium">
                {authorName}
                <Time value={createdAt} className="text-xs font-normal text-muted-foreground" />
              </p>
              <p className="mt-0.5 wrap-anywhere whitespace-pre-wrap">{body}</p>
            </li>
          ))}
        </ul>
      )}
      <KeyForm onSubmit={() => ready && run({ draftId, body })} className="flex flex-col items-end gap-2">
        <Textarea
          ref={boxRef}
          rows={2}
          aria-label="Comment"
          placeholder="Write a comment"
          readOnly={pending}
          value={body}
          onChange={(event) => setBody(event.target.value)}
        />
        <Button type="submit" size="sm" loading={pending} disabled={!ready}>
          Comment <SubmitKey />
        </Button>
      </KeyForm>
    </div>
  );
}
