"use client";

import { useEffect, useState, type ReactNode } from "react";
import {
  acceptProposalAction,
  declineProposalAction,
  previewProposalAction,
} from "@/app/(dashboard)/ground-truth/actions";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { withReadableDays } from "@/components/ui/wording";
import type { ChangeDescription } from "@/lib/services/truth/describe-change";
import type { Proposal } from "@/lib/services/truth/list-proposals";
import { FACT_NAMES } from "../editor-context";
import { ChangeForm, FormDialog } from "./change-form";
import { SaveFailure } from "./save-failure";
import { useSave } from "./use-save";

type Acceptance = Parameters<typeof acceptProposalAction>[0];

interface FormProps {
  proposal: Proposal;
  onSaved: () => void;
}

const TYPING_PAUSE_MS = 250;

export function ProposalButtons({ proposal }: { proposal: Proposal }): ReactNode {
  return (
    <div className="flex gap-2 max-sm:flex-col">
      <FormDialog
        title="Accept this proposal"
        description={`From ${proposal.proposedByName}. You can amend it first.`}
        trigger={<Button size="sm">Accept</Button>}
      >
        {(close) => <AcceptForm proposal={proposal} onSaved={close} />}
      </FormDialog>
      <FormDialog
        title="Decline this proposal"
        description={`${proposal.proposedByName} will see your reason.`}
        size="sm"
        trigger={
          <Button size="sm" variant="ghost">
            Decline
          </Button>
        }
      >
        {(close) => <DeclineForm proposal={proposal} onSaved={close} />}
      </FormDialog>
    </div>
  );
}

function AcceptForm({ proposal: { id, kind, name, value }, onSaved }: FormProps): ReactNode {
  const [acceptance, setAcceptance] = useState<Acceptance>({ id, name, value });
  const outcome = useOutcome(acceptance);
  const saving = useSave(acceptProposalAction, { said: "Proposal accepted", onSaved });
  const amend = (change: Partial<Acceptance>): void => setAcceptance({ ...acceptance, ...change });
  const ValueControl = kind === "quote" ? Textarea : Input;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        saving.run(acceptance);
      }}
    >
      <div className="flex flex-col gap-4">
        {kind !== "alias" && (
          <Field
            label={kind === "quote" ? "Speaker" : "Name"}
            hint={kind === "fact" && "Choose an existing fact to put the value there."}
          >
            <Input
              required
              list={kind === "fact" ? FACT_NAMES : undefined}
              value={acceptance.name}
              onChange={(event) => amend({ name: event.target.value })}
            />
          </Field>
        )}
        <Field label={{ fact: "Value", alias: `Another name for “${name}”`, quote: "Quote" }[kind]}>
          <ValueControl required value={acceptance.value} onChange={(event) => amend({ value: event.target.value })} />
        </Field>
        {kind === "fact" && outcome?.effect === "added" && (
          <div className="grid gap-3 sm:grid-cols-3">
            <Checkbox
              label="Changes over time"
              checked={acceptance.section === "dynamic"}
              onChange={({ target }) => amend({ section: target.checked ? "dynamic" : "static" })}
            />
            <Checkbox
              label="Goal"
              checked={acceptance.target ?? false}
              onChange={({ target }) => amend({ target: target.checked })}
            />
            <Checkbox
              label="Internal"
              checked={acceptance.internal ?? false}
              onChange={({ target }) => amend({ internal: target.checked })}
            />
          </div>
        )}
        {outcome && (
          <Banner
            tone="neutral"
            title={`${outcome.effect === "added" ? "This adds" : "This changes"} “${outcome.name}”`}
          >
            {withReadableDays(outcome.summary)}
          </Banner>
        )}
        <SaveFailure failure={saving.failure} />
      </div>
      <DialogFooter>
        <Button type="submit" variant="primary" loading={saving.pending}>
          Accept
        </Button>
      </DialogFooter>
    </form>
  );
}

/** What accepting would change. If that cannot be found out, accepting itself will say why. */
function useOutcome(acceptance: Acceptance): ChangeDescription | null {
  const [outcome, setOutcome] = useState<ChangeDescription | null>(null);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const result = await previewProposalAction(acceptance).catch(() => null);
      if (wanted) setOutcome(result?.ok ? result.data : null);
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [acceptance]);
  return outcome;
}

function DeclineForm({ proposal: { id }, onSaved }: FormProps): ReactNode {
  const saving = useSave(declineProposalAction, { said: "Proposal declined", onSaved });
  return <ChangeForm saving={saving} submit="Decline" danger onSubmit={(reason) => saving.run({ id, reason })} />;
}
