import type { ReactNode } from "react";
import { GenerationAttempts } from "@/components/generate/generation-attempts";
import { AuditHistory } from "@/components/review/item/audit-history";
import { ClosedReview } from "@/components/review/item/closed-review";
import { OpenReview } from "@/components/review/item/open-review";
import { orNotFound, pageContext } from "@/lib/auth/request";
import { listHistory } from "@/lib/services/audit/list-history";
import { listAttempts } from "@/lib/services/generate/list-attempts";
import { getReview } from "@/lib/services/review/get-review";
import { findNeighbours } from "@/lib/services/review/list-queue";

export const metadata = { title: "Review" };

interface ReviewPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

export default async function ReviewPage({ params, searchParams }: ReviewPageProps): Promise<ReactNode> {
  const context = await pageContext("review.read");
  const { id } = await params;
  const review = await orNotFound(getReview(context, { id }));
  const neighbours = await findNeighbours(context, { id, view: await searchParams });
  const events = await listHistory(context, { type: "draft", id: review.draftId });
  const attempts = await listAttempts(context, { id: review.draftId });
  const Review = review.state === "open" ? OpenReview : ClosedReview;
  return (
    <Review key={id} review={review} neighbours={neighbours} history={<AuditHistory events={events} />}>
      {attempts.length > 0 && (
        <section aria-label="What the model wrote" className="flex flex-col gap-3">
          <h2 className="text-[13px] font-semibold">What the model wrote</h2>
          <GenerationAttempts attempts={attempts} />
        </section>
      )}
    </Review>
  );
}
