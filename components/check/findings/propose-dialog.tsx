import { type FormEvent, type ReactNode, useMemo } from "react";
import { suggestAlias, suggestFact, suggestQuote } from "@/app/(dashboard)/actions";
import { keepAsFact } from "@/app/(dashboard)/sources/actions";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { toast } from "@/components/ui/toast";
import { useAction } from "@/components/ui/use-action";
import type { ActionResult } from "@/lib/auth/request";
import type { Extraction } from "@/lib/engine";
import { offeredTo } from "../insert/offered-facts";
import { useDraft } from "../session-context";
import type { Proposing } from "./draft-finding";
import { proposedName } from "./proposed-name";

interface FieldsProps {
  claim: Extraction;
  errors: Record<string, string | undefined>;
}

function FactFields({ claim, errors }: FieldsProps): ReactNode {
  return (
    <>
      <Field label="What it is" hint="In plain words, such as “Active clinics”." error={errors.name}>
        <Input name="name" required defaultValue={proposedName(claim)} />
      </Field>
      <Field label="Value" error={errors.value}>
        <Input name="value" required defaultValue={claim.value} />
      </Field>
    </>
  );
}

function QuoteFields({ claim, errors }: FieldsProps): ReactNode {
  return (
    <>
      <Field label="Who said it" error={errors.speaker}>
        <Input name="speaker" required defaultValue={claim.subject ?? ""} />
      </Field>
      <Field label="Their words" error={errors.text}>
        <Textarea name="text" required defaultValue={claim.value.replace(/^["“‘']|,?["”’']?$/g, "")} />
      </Field>
    </>
  );
}

function AliasFields({ claim, errors }: FieldsProps): ReactNode {
  const { truth, audience } = useDraft();
  const facts = useMemo(
    () => (truth ? offeredTo(audience, truth).facts.sort((a, b) => a.name.localeCompare(b.name)) : []),
    [audience, truth],
  );
  return (
    <>
      <Field label="The fact that it is about" error={errors.key}>
        <Select name="key" required defaultValue="">
          <option value="" disabled>
            Choose a fact
          </option>
          {facts.map(({ key, name, display }) => (
            <option key={key} value={key}>
              {name}: {display?.slice(0, 60)}
            </option>
          ))}
        </Select>
      </Field>
      <Field
        label="The draft's words for it"
        hint="Once accepted, they count as a name of that fact."
        error={errors.alias}
      >
        <Input name="alias" required defaultValue={claim.subject ?? ""} />
      </Field>
    </>
  );
}

const FORMS = {
  fact: { title: "Propose as a fact", Fields: FactFields },
  quote: { title: "Propose as a quote", Fields: QuoteFields },
  alias: { title: "What is this about?", Fields: AliasFields },
};

const PROPOSING = { description: "An admin decides whether it joins the ground truth.", submit: "Send proposal" };
const KEEPING = {
  title: "Add to the ground truth",
  description: "From an admin it counts at once. From anyone else it goes to the admins as a proposal.",
  submit: "Add",
};

/** Sends an unverified claim to the admins, so that the same words are not blocked twice, or keeps one that a source gave. */
export function ProposeDialog({ kind, claim, onClose }: Proposing & { onClose: () => void }): ReactNode {
  const { session } = useDraft();
  const form = claim.type === "quote" ? "quote" : kind;
  const evidence = claim.match === "source" ? claim.evidence : null;
  const { title, description, submit: submitLabel, Fields } = { ...FORMS[form], ...(evidence ? KEEPING : PROPOSING) };

  function propose(data: FormData): Promise<ActionResult<unknown>> {
    const { name, value, speaker, text, key, alias, note } = Object.fromEntries(data) as Record<string, string>;
    return session.onSaved<unknown>(({ id }) => {
      const origin = { note, context: claim.context, draftId: id };
      if (evidence)
        return keepAsFact({ ...origin, evidence, claim: form === "quote" ? { speaker, text } : { name, value } });
      if (form === "quote") return suggestQuote({ ...origin, speaker, text });
      return form === "alias" ? suggestAlias({ ...origin, key, alias }) : suggestFact({ ...origin, name, value });
    });
  }

  const { run, pending, failure } = useAction(propose, {
    onSuccess(outcome) {
      toast(
        outcome === "added" ? "Added to the ground truth." : "Sent to the admins. It counts as soon as one accepts it.",
      );
      if (outcome === "added") void session.sync();
      onClose();
    },
    inline: true,
  });

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    run(new FormData(event.currentTarget));
  }

  return (
    <Dialog open onOpenChange={onClose} size="sm" title={title} description={description}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <blockquote className="line-clamp-4 border-l-2 pl-3 wrap-anywhere text-muted-foreground">
          {claim.context}
        </blockquote>
        <Fields claim={claim} errors={failure?.fields ?? {}} />
        {!evidence && (
          <Field label="Note for the admin (optional)" error={failure?.fields?.note}>
            <Input name="note" placeholder="Where it comes from" />
          </Field>
        )}
        {failure && !failure.fields && <Banner tone="fail">{failure.message}</Banner>}
        <DialogFooter>
          <Button type="submit" variant="primary" loading={pending}>
            {submitLabel}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
