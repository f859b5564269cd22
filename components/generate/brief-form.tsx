"use client";

import type { FormEvent, ReactNode } from "react";
import { AUDIENCE_NAMES } from "@/components/drafts/names";
import { Button } from "@/components/ui/button";
import { DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { AUDIENCES, type Audience } from "@/lib/engine/report/report";
import { PIECE_KINDS, PIECE_NAMES, type PieceKind } from "@/lib/generate/writing/piece-kinds";

export interface Brief {
  brief: string;
  kind: PieceKind;
  audience: Audience;
}

interface BriefFormProps {
  value: Brief;
  onChange: (value: Brief) => void;
  onSubmit: () => void;
}

export function BriefForm({ value, onChange, onSubmit }: BriefFormProps): ReactNode {
  function submit(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }

  const secrecy =
    value.audience === "external"
      ? "Internal values are kept from the model."
      : "Internal values are sent to the model.";
  return (
    <form onSubmit={submit}>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label="Brief"
          hint="Say what it is about and who it is for. The figures come from the ground truth."
          className="sm:col-span-2"
        >
          <Textarea
            required
            autoFocus
            rows={5}
            placeholder="Announce our growth this year to operations leaders, and invite them to our next event."
            value={value.brief}
            onChange={({ target }) => onChange({ ...value, brief: target.value })}
          />
        </Field>
        <Field label="Kind of piece">
          <Select value={value.kind} onChange={({ target }) => onChange({ ...value, kind: target.value as PieceKind })}>
            {PIECE_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {PIECE_NAMES[kind]}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Audience" hint={secrecy}>
          <Select
            value={value.audience}
            onChange={({ target }) => onChange({ ...value, audience: target.value as Audience })}
          >
            {AUDIENCES.map((audience) => (
              <option key={audience} value={audience}>
                {AUDIENCE_NAMES[audience]}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <DialogFooter>
        <Button type="submit" variant="primary">
          Write the draft
        </Button>
      </DialogFooter>
    </form>
  );
}
