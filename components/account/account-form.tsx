"use client";

import { startTransition, useActionState, type ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import type { ActionResult } from "@/lib/auth/request";

interface AccountFormProps {
  action: (previous: unknown, form: FormData) => Promise<ActionResult>;
  submit: string;
  children: ReactNode;
}

/** A form that works before its script has loaded, and afterwards keeps what was typed when it is refused. */
export function AccountForm({ action, submit, children }: AccountFormProps): ReactNode {
  const [result, send, pending] = useActionState<ActionResult | null, FormData>(action, null);
  return (
    <form
      action={send}
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        startTransition(() => send(form));
      }}
      className="flex flex-col gap-4"
    >
      {children}
      {result?.ok === false && !pending && (
        <Banner tone="fail" role="alert">
          {result.message}
        </Banner>
      )}
      <Button type="submit" variant="primary" loading={pending} className="mt-1">
        {submit}
      </Button>
    </form>
  );
}
