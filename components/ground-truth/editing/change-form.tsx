"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { SaveFailure } from "./save-failure";
import type { Saving } from "./use-save";

interface ChangeFormProps {
  saving: Saving;
  submit: string;
  danger?: boolean;
  nowSays?: string | null;
  onSubmit: (reason: string) => void;
  children?: ReactNode;
}

/** A dialog's form, which ends by asking why. */
export function ChangeForm({ saving, submit, danger, nowSays, onSubmit, children }: ChangeFormProps): ReactNode {
  const [reason, setReason] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(reason);
      }}
    >
      <div className="flex flex-col gap-4">
        {children}
        <Field label="Why (optional)">
          <Input value={reason} maxLength={500} onChange={(event) => setReason(event.target.value)} />
        </Field>
        <SaveFailure failure={saving.failure} nowSays={nowSays} />
      </div>
      <DialogFooter>
        <Button type="submit" variant={danger ? "danger" : "primary"} loading={saving.pending}>
          {submit}
        </Button>
      </DialogFooter>
    </form>
  );
}

interface FormDialogProps {
  title: string;
  description?: string;
  trigger: ReactNode;
  size?: "sm" | "md" | "lg";
  /** Mounted afresh at each opening, so that a form starts from what is current. */
  children: (close: () => void) => ReactNode;
}

export function FormDialog({ children, ...dialog }: FormDialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Dialog {...dialog} open={open} onOpenChange={setOpen}>
      {children(() => setOpen(false))}
    </Dialog>
  );
}
