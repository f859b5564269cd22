"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import { countOf } from "@/components/ui/wording";
import type { ActionFailure, ActionResult } from "@/lib/auth/request";
import type { Impact } from "@/lib/services/impact/with-impact";
import { tabHref } from "../links";

export interface Saving {
  pending: boolean;
  failure: ActionFailure | null;
}

/** Calls an action that changes the ground truth, and says which drafts the change made wrong. */
export function useSave<Input>(
  action: (input: Input) => Promise<ActionResult<Impact | void>>,
  { said, onSaved, inline = true }: { said: string; onSaved?: () => void; inline?: boolean },
): Saving & { run: (input: Input) => void } {
  const router = useRouter();
  const saving = useAction(action, {
    inline,
    onSuccess(impact) {
      const wrong = impact?.nowWrong.length ?? 0;
      const see = { label: "See", onClick: () => router.push(tabHref("impact")) };
      const atLeast = impact?.stillChecking ? "at least " : "";
      if (wrong > 0)
        toast(`${said}. That makes ${atLeast}${countOf(wrong, "draft")} wrong.`, { tone: "warn", action: see });
      else toast(said);
      onSaved?.();
    },
  });
  // Fetches the other admin's change, so that it can be shown beside this one.
  useEffect(() => {
    if (saving.failure?.code === "conflict") router.refresh();
  }, [saving.failure, router]);
  return saving;
}

/** The version to save over: the one that editing began with, until a conflict has shown the editor a newer one. */
export function useSeenVersion(current: number, { failure }: Saving): number {
  const [seen, setSeen] = useState(current);
  if (failure?.code === "conflict" && seen !== current) setSeen(current);
  return seen;
}
