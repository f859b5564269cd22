"use client";

import { unstable_rethrow as rethrowNavigation } from "next/navigation";
import { useState, useTransition } from "react";
import type { ActionFailure, ActionResult } from "@/lib/auth/request";
import { toast } from "./toast";

const UNREACHABLE: ActionFailure = {
  ok: false,
  code: "unexpected",
  message: "The server could not be reached. Check your connection and try again.",
};

interface ActionOptions<Data> {
  /** A toast to show when it worked. */
  success?: string;
  onSuccess?: (data: Data) => void;
  /** The caller shows `failure` itself, so no toast is wanted. */
  inline?: boolean;
}

interface ActionState<Input extends unknown[]> {
  run: (...input: Input) => void;
  pending: boolean;
  failure: ActionFailure | null;
}

/** Calls a server action, and keeps whether it is running and why it last failed. */
export function useAction<Input extends unknown[], Data>(
  action: (...input: Input) => Promise<ActionResult<Data>>,
  { success, onSuccess, inline = false }: ActionOptions<Data> = {},
): ActionState<Input> {
  const [pending, startTransition] = useTransition();
  const [failure, setFailure] = useState<ActionFailure | null>(null);

  function run(...input: Input): void {
    setFailure(null);
    startTransition(async () => {
      const result = await action(...input).catch((error: unknown) => {
        rethrowNavigation(error);
        return UNREACHABLE;
      });
      if (result.ok) {
        if (success) toast(success);
        onSuccess?.(result.data);
      } else {
        setFailure(result);
        if (!inline) toast(result.message, { tone: "fail" });
      }
    });
  }

  return { run, pending, failure };
}
