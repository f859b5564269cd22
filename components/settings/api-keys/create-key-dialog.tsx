"use client";

import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { create } from "@/app/(dashboard)/settings/api-keys/actions";
import { Button } from "@/components/ui/button";
import { CopyField } from "@/components/ui/copy-field";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { useAction } from "@/components/ui/use-action";
import { ROLE_NAMES } from "@/lib/services/core/permissions";
import type { Person } from "@/lib/services/people/accounts";

export interface OwnerChoice {
  owners: Person[];
  ownId: string;
}

export function CreateKeyDialog(choice: OwnerChoice): ReactNode {
  return (
    <Dialog
      title="New API key"
      trigger={
        <Button variant="primary">
          <Plus /> New key
        </Button>
      }
    >
      <CreateKeyForm {...choice} />
    </Dialog>
  );
}

function CreateKeyForm({ owners, ownId }: OwnerChoice): ReactNode {
  const [issued, setIssued] = useState<{ key: string } | null>(null);
  const { run, pending, failure } = useAction(create, { onSuccess: setIssued, inline: true });
  if (issued) return <IssuedKey value={issued.key} />;
  return (
    <Form onSubmit={(field) => run(field("name"), field("email"))}>
      <Field label="Name" hint="What will use it, such as “Blog publishing”." error={failure?.message}>
        <Input name="name" autoComplete="off" maxLength={100} required />
      </Field>
      <Field
        label="Owner"
        hint="The key acts with this person's role, and stops working if they are removed. Only an admin's key can send metrics."
        className="mt-4"
      >
        <Select name="email" defaultValue={owners.find(({ id }) => id === ownId)?.email}>
          {owners.map(({ name, email, role }) => (
            <option key={email} value={email}>
              {name} ({ROLE_NAMES[role].toLowerCase()})
            </option>
          ))}
        </Select>
      </Field>
      <DialogFooter>
        <Button type="submit" variant="primary" loading={pending}>
          Create key
        </Button>
      </DialogFooter>
    </Form>
  );
}

function IssuedKey({ value }: { value: string }): ReactNode {
  const example = [
    `curl ${window.location.origin}/api/v1/check`,
    `-H "Authorization: Bearer ${value}"`,
    `--json '{"text": "Our ARR is $5M."}'`,
  ];
  return (
    <>
      <p className="mb-3 text-muted-foreground">
        Copy the key now, and keep it like a password. It is not shown again.
      </p>
      <CopyField label="Key" value={value} />
      <p className="mt-4 mb-1.5 text-[13px] font-medium">Try it</p>
      <pre className="rounded-md bg-muted p-3 font-mono text-xs wrap-anywhere whitespace-pre-wrap">
        {example.join(" \\\n  ")}
      </pre>
      <DialogFooter cancel="Done" />
    </>
  );
}
