"use client";

import { UserPlus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { invite, type IssuedLink } from "@/app/(dashboard)/settings/people/actions";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { useAction } from "@/components/ui/use-action";
import { ROLE_NAMES, ROLES, type Role } from "@/lib/services/core/permissions";
import { LinkToSend } from "./link-to-send";

const MAY: Record<Role, string> = {
  author: "Writes and publishes drafts, and proposes facts.",
  reviewer: "Also decides blocked drafts, and reads the audit log.",
  admin: "Also keeps the ground truth, settings and people.",
};

export function InviteDialog(): ReactNode {
  return (
    <Dialog
      title="Invite someone"
      size="sm"
      trigger={
        <Button variant="primary">
          <UserPlus /> Invite
        </Button>
      }
    >
      <InviteForm />
    </Dialog>
  );
}

function InviteForm(): ReactNode {
  const [link, setLink] = useState<IssuedLink | null>(null);
  const { run, pending, failure } = useAction(invite, { onSuccess: setLink, inline: true });
  if (link) return <LinkToSend link={link} />;
  return (
    <Form onSubmit={(field) => run(field("email"), field("role") as Role)}>
      <Field label="Email" error={failure?.message}>
        <Input name="email" type="email" autoComplete="off" required />
      </Field>
      <fieldset className="mt-4 flex flex-col gap-3">
        <legend className="mb-2 text-[13px] font-medium">Role</legend>
        {ROLES.map((role) => (
          <Checkbox
            key={role}
            type="radio"
            name="role"
            value={role}
            defaultChecked={role === "author"}
            label={ROLE_NAMES[role]}
            hint={MAY[role]}
          />
        ))}
      </fieldset>
      <DialogFooter>
        <Button type="submit" variant="primary" loading={pending}>
          Create link
        </Button>
      </DialogFooter>
    </Form>
  );
}
