"use client";

import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { draftHref } from "@/components/drafts/draft-href";
import { AUDIENCE_NAMES } from "@/components/drafts/names";
import { Button } from "@/components/ui/button";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { Time } from "@/components/ui/time";
import type { ReviewView } from "@/lib/services/review/get-review";
import type { Neighbours } from "@/lib/services/review/list-queue";
import { KeyHint } from "../keys/key-form";
import { KeysHelp } from "../keys/keys-help";
import { useKeys } from "../keys/use-keys";
import type { QueueWalk } from "./use-queue-walk";

/** What the page gives to an open review and to a closed one alike. */
export interface ReviewProps {
  review: ReviewView;
  neighbours: Neighbours;
  history: ReactNode;
  /** Goes under both columns, at the page's full width. */
  children?: ReactNode;
}

interface ReviewFrameProps extends ReviewProps {
  walk: QueueWalk;
  /** Something is loading or half typed, so no key may leave the page. */
  locked: boolean;
  banner: ReactNode;
  diff: ReactNode;
  findings: ReactNode;
  comments: ReactNode;
  footer?: ReactNode;
}

/** The diff and the comments on the left, the findings and the history beside them, and the way to the other items. */
export function ReviewFrame({ review, neighbours, walk, locked, ...parts }: ReviewFrameProps): ReactNode {
  const { draft, sent, queuedAt } = review;
  const { previous, next } = neighbours;
  useKeys(
    {
      ArrowLeft: previous !== null && (() => walk.open(previous)),
      ArrowRight: next !== null && (() => walk.open(next)),
      q: () => walk.open(null),
    },
    !locked,
  );

  return (
    <div aria-busy={walk.loading} className="flex min-h-[calc(100dvh-3.5rem)] flex-col lg:min-h-dvh">
      <div inert={walk.loading} className={clsx("flex-1 transition-opacity", walk.loading && "opacity-50 delay-150")}>
        <PageBody wide>
          <PageHeader
            back={{ href: walk.queueHref, label: "Review queue" }}
            title={draft.title}
            description={
              <>
                {draft.authorName} · {AUDIENCE_NAMES[sent.audience]} · Sent <Time value={queuedAt} /> ·{" "}
                <Link href={draftHref(draft.id)} prefetch={false} className="link">
                  Open the draft
                </Link>{" "}
                ·{" "}
                <Link href={`/drafts/${draft.id}/judge`} prefetch={false} className="link">
                  Judge it
                </Link>
              </>
            }
            actions={
              <>
                <KeysHelp />
                <Button size="sm" disabled={!previous || locked} onClick={() => walk.open(previous)}>
                  Previous <KeyHint>←</KeyHint>
                </Button>
                <Button size="sm" disabled={!next || locked} onClick={() => walk.open(next)}>
                  Next <KeyHint>→</KeyHint>
                </Button>
              </>
            }
          />
          {parts.banner}
          <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,3fr)_minmax(19rem,2fr)]">
            <div className="flex flex-col gap-5 max-md:contents md:sticky md:top-18 lg:top-5">
              {parts.diff}
              <section aria-label="Discussion" className="flex flex-col gap-3 max-md:order-1">
                <h2 className="text-[13px] font-semibold">Comments</h2>
                {parts.comments}
              </section>
            </div>
            <div className="flex flex-col gap-5 max-md:contents">
              {parts.findings}
              <div className="max-md:order-2">{parts.history}</div>
            </div>
          </div>
          {parts.children}
        </PageBody>
      </div>
      {parts.footer}
    </div>
  );
}
