"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button, type ButtonProps } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import type { Span } from "@/lib/engine/text/token";
import { KeyForm, SubmitKey } from "../keys/key-form";

/** As the server has it. */
const LONGEST_REMARK = 2000;

interface TextFormProps {
  label: string;
  hint?: string;
  initial?: string;
  /** The part of `initial` to start with selected. */
  selection?: Span;
  /** Makes it a remark, which may be neither empty nor long, and says what is missing. */
  whenEmpty?: string;
  rows?: number;
  submit: string;
  variant?: ButtonProps["variant"];
  pending?: boolean;
  onSubmit: (text: string) => void;
  onCancel: () => void;
}

/** One box of text with its two buttons: an edit, a reason, or a note to the author. */
export function TextForm(props: TextFormProps): ReactNode {
  const {
    label,
    hint,
    initial = "",
    whenEmpty,
    rows,
    submit,
    variant = "primary",
    pending,
    onSubmit,
    onCancel,
  } = props;
  const [text, setText] = useState(initial);
  const [tried, setTried] = useState(false);
  const error = text.trim() === "" ? whenEmpty : undefined;

  const box = useRef<HTMLTextAreaElement>(null);
  const { start = 0, end = 0 } = props.selection ?? {};
  useEffect(() => box.current?.setSelectionRange(start, end), [start, end]);

  function send(): void {
    setTried(true);
    if (!error && !pending) onSubmit(text);
  }

  return (
    <KeyForm onSubmit={send} onCancel={onCancel} className="flex w-full flex-col gap-3">
      <Field label={label} hint={hint} error={tried ? error : undefined}>
        <Textarea
          ref={box}
          autoFocus
          rows={rows ?? 3}
          maxLength={whenEmpty ? LONGEST_REMARK : undefined}
          readOnly={pending}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <div className="flex flex-wrap justify-end gap-2">
        <Button size="sm" onClick={onCancel}>
          Cancel
        </Button>
        <Button type="submit" size="sm" variant={variant} loading={pending}>
          {submit} <SubmitKey />
        </Button>
      </div>
    </KeyForm>
  );
}
