"use client";

import type { ReactNode } from "react";
import { decide } from "@/app/(dashboard)/runs/actions";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Textarea } from "@/components/ui/textarea";
import { useAction } from "@/components/ui/use-action";

const DECISIONS = {
  rejected: {
    verb: "Reject",
    done: "Run rejected",
    variant: "danger",
    means: "The agent's report is not to be relied on.",
  },
  accepted: {
    verb: "Accept",
    done: "Run accepted",
    variant: "primary",
    means: "You have checked the failing claims another way, and the agent's report stands.",
  },
} as const;

export function DecideRun({ id, mayAccept }: { id: string; mayAccept: boolean }): ReactNode {
  return (
    <>
      <Decision id={id} decision="rejected" />
      {mayAccept ? (
        <Decision id={id} decision="accepted" />
      ) : (
        <p className="text-[13px] text-muted-foreground">Only somebody else can accept your own run.</p>
      )}
    </>
  );
}

function Decision({ id, decision }: { id: string; decision: keyof typeof DECISIONS }): ReactNode {
  const { verb, done, variant, means } = DECISIONS[decision];
  const { run, pending, failure } = useAction(decide, { success: done, inline: true });
  return (
    <Dialog size="sm" title={`${verb} this run`} description={means} trigger={<Button>{verb}</Button>}>
      <Form onSubmit={(field) => run({ id, decision, note: field("note") })}>
        <Field label="Why" hint="It is shown on the run, and kept in the audit log." error={failure?.message}>
          <Textarea name="note" />
        </Field>
        <DialogFooter>
          <Button type="submit" variant={variant} loading={pending}>
            {verb} run
          </Button>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}
