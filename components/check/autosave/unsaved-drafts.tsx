import Link from "next/link";
import { type ReactNode, useReducer } from "react";
import { draftHref } from "@/components/drafts/draft-href";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { useDraft } from "../session-context";

/** Text from a tab that was closed before it could save. Opening its draft brings it back. */
export function UnsavedDrafts(): ReactNode {
  const { session, truth } = useDraft();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  // Once the server has answered, the last save of the draft that was open before this one is over too.
  if (!truth) return null;

  return session.backups.draftIds().map((id) => {
    const text = id === session.id ? undefined : session.backups.read(id)?.text;
    if (!text) return null;
    const discard = (): void => {
      session.backups.remove(id, text);
      redraw();
    };
    return (
      <Banner key={id} tone="warn" title="You have text that was not saved">
        <p className="line-clamp-2">{text.slice(0, 200)}</p>
        <div className="mt-2.5 flex gap-2">
          <Button asChild size="sm" variant="primary">
            <Link href={draftHref(id)}>Bring it back</Link>
          </Button>
          <Button size="sm" onClick={discard}>
            Discard
          </Button>
        </div>
      </Banner>
    );
  });
}
