import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { useDraft } from "../session-context";

export function CommentsPanel(): ReactNode {
  const comments = useDraft().draft?.comments ?? [];
  if (comments.length === 0) return <p className="py-6 text-center text-muted-foreground">No comments yet.</p>;
  return (
    <ul className="flex flex-col gap-3">
      {comments.map(({ id, authorName, createdAt, body }) => (
        <li key={id}>
          {authorName} <Time value={createdAt} className="text-xs text-muted-foreground" />
          <p className="wrap-anywhere whitespace-pre-wrap">{body}</p>
        </li>
      ))}
    </ul>
  );
}
