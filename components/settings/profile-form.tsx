"use client";

import type { ReactNode } from "react";
import { saveName } from "@/app/(dashboard)/settings/account/actions";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardFooter, CardHeader } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { useAction } from "@/components/ui/use-action";
import type { Person } from "@/lib/services/people/accounts";

export function ProfileForm({ person }: { person: Person }): ReactNode {
  const save = useAction(saveName, { success: "Name saved", inline: true });
  return (
    <Card>
      <Form onSubmit={(field) => save.run(field("name"))}>
        <CardHeader
          title="Profile"
          description="Your name is shown on your drafts, your decisions and the audit log."
        />
        <CardBody className="grid gap-4 sm:grid-cols-2">
          <Field label="Name" error={save.failure?.message}>
            <Input name="name" autoComplete="name" defaultValue={person.name} required />
          </Field>
          <Field label="Email">
            <Input value={person.email} readOnly className="bg-muted" />
          </Field>
        </CardBody>
        <CardFooter>
          <Button type="submit" loading={save.pending}>
            Save name
          </Button>
        </CardFooter>
      </Form>
    </Card>
  );
}
