"use client";

import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import type { ActionResult } from "@/lib/auth/request";
import type { ReviewView } from "@/lib/services/review/get-review";
import { keepCorrections } from "./kept-corrections";
import type { QueueWalk } from "./use-queue-walk";

type Send = (view: QueueWalk["view"]) => Promise<ActionResult<string | null>>;

export interface Decider {
  /** `done` starts the message that confirms it: "Approved". */
  decide: (send: Send, done: string) => void;
  pending: boolean;
}

/** Sends a decision and goes on to the next item. On a conflict, the page is behind what the server knows. */
export function useDecider({ id, draft }: ReviewView, walk: QueueWalk, onConflict: () => Promise<void>): Decider {
  const { run, pending } = useAction(async (send: Send, done: string) => {
    const result = await send(walk.view);
    if (result.ok) {
      keepCorrections(id, undefined);
      toast(`${done} “${draft.title}”`);
      walk.open(result.data, { decided: true });
    } else if (result.code === "conflict") {
      await onConflict();
    }
    return result;
  });
  return { decide: run, pending };
}
