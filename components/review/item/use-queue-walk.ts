"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { useTransition } from "react";
import { reviewHref } from "../review-href";

export interface QueueWalk {
  /** The queue's filters and order, which follow the reviewer from item to item. */
  view: Record<string, string>;
  queueHref: string;
  loading: boolean;
  /** Opens a review, or with null the queue. After a decision the count in the navigation is fetched again too. */
  open: (id: string | null, options?: { decided: boolean }) => void;
}

export function useQueueWalk(): QueueWalk {
  const router = useRouter();
  const search = useSearchParams();
  const [loading, startTransition] = useTransition();
  return {
    view: Object.fromEntries(search),
    queueHref: reviewHref(null, search),
    loading,
    open: (id, options) =>
      startTransition(() => {
        router.push(reviewHref(id, search));
        if (options?.decided) router.refresh();
      }),
  };
}
