"use client";

import type { ChangeEvent, ReactNode } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { describeFact, type FactEntry } from "@/lib/engine";
import { useEditor } from "../editor-context";
import type { FactDraft } from "./fact-draft";
import { Details, FactReading } from "./fact-marks";

interface FactFieldsProps {
  factKey: string;
  draft: FactDraft;
  /** The entry that saving would make. */
  entry: FactEntry;
  /** A dynamic fact's values are recorded on its page, so that none is written over. */
  withValue: boolean;
  placeholders?: { name: string; value: string };
  onChange: (draft: FactDraft) => void;
}

type TextField = "label" | "value" | "as_of" | "aliases" | "max_age_days" | "source";

export function FactFields({ factKey, draft, entry, withValue, placeholders, onChange }: FactFieldsProps): ReactNode {
  const { settings, today } = useEditor();
  const description = describeFact(factKey, entry, settings, today);
  const byName = describeFact(factKey, { ...entry, target: undefined, internal: undefined }, settings, today);
  const isDynamic = draft.section === "dynamic";
  const text = (
    name: TextField,
  ): { value: string; onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void } => ({
    value: draft[name],
    onChange: (event) => onChange({ ...draft, [name]: event.target.value }),
  });
  const flag = (name: "target" | "internal" | "exact", label: string, hint: string): ReactNode => {
    const fixed = name !== "exact" && byName[name];
    return (
      <Checkbox
        label={label}
        hint={fixed ? "Its name makes it so." : hint}
        checked={fixed || draft[name]}
        disabled={fixed}
        onChange={(event) => onChange({ ...draft, [name]: event.target.checked })}
      />
    );
  };

  return (
    <>
      <Field label="Name" hint="What a writer would call it.">
        <Input required maxLength={120} placeholder={placeholders?.name} {...text("label")} />
      </Field>
      {withValue && draft.isList && (
        <Field label={description.banned ? "Terms" : "Items"} hint="One on each line.">
          <Textarea rows={4} placeholder={placeholders?.value} {...text("value")} />
        </Field>
      )}
      {withValue && !draft.isList && (
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Value" hint="As you would write it, with its unit.">
            <Input placeholder={placeholders?.value} {...text("value")} />
          </Field>
          <Field
            label={isDynamic ? "As of" : "Date (optional)"}
            hint={isDynamic ? "The day it was measured." : "For an event, such as a funding round."}
          >
            <Input type="date" max={isDynamic ? today : undefined} {...text("as_of")} />
          </Field>
        </div>
      )}
      {draft.label.trim() && (
        <div className="rounded-lg border bg-muted/50 px-3.5 py-3">
          <Details>
            <FactReading fact={description} />
          </Details>
        </div>
      )}
      {!description.banned && (
        <>
          <div className="grid gap-3 sm:grid-cols-3">
            {flag("internal", "Internal", "Never in an external draft.")}
            {!draft.isList && flag("target", "Goal", "Never stated as achieved.")}
            {!draft.isList &&
              flag(
                "exact",
                "Exact",
                description.suggestExact ? "Suggested: a near miss here would be wrong." : "A near miss fails.",
              )}
          </div>
          <details open={!withValue || undefined}>
            <summary className="w-fit cursor-pointer text-[13px] font-medium">
              Other names, source and freshness
            </summary>
            <div className="mt-3 grid gap-4 sm:grid-cols-2">
              <Field label="Other names" hint="Your own words for it, separated by commas." className="sm:col-span-2">
                <Input {...text("aliases")} />
              </Field>
              <Field label="Source" hint="Where the value comes from.">
                <Input {...text("source")} />
              </Field>
              <Field label="Days until stale" hint="After that, a draft must date it.">
                <Input type="number" min={0} step={1} {...text("max_age_days")} />
              </Field>
            </div>
          </details>
        </>
      )}
    </>
  );
}
