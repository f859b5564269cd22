import type { ReactNode } from "react";
import { Comments } from "@/components/review/comments";
import { useDraft } from "../session-context";

export function CommentsPanel(): ReactNode {
  const { session, draft } = useDraft();
  return <Comments draftId={session.id} comments={draft?.comments ?? []} onPosted={() => void session.sync()} />;
}
