"use client";

import { useRef, type ReactNode } from "react";
import { savePassword } from "@/app/(dashboard)/settings/account/actions";
import { NewPasswordField } from "@/components/account/new-password-field";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardFooter, CardHeader } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { useAction } from "@/components/ui/use-action";

export function PasswordForm(): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { run, pending, failure } = useAction(savePassword, {
    success: "Password changed",
    onSuccess: () => form.current?.reset(),
    inline: true,
  });
  return (
    <Card>
      <Form ref={form} onSubmit={(field) => run(field("current"), field("password"))}>
        <CardHeader title="Password" description="Changing it signs you out everywhere else." />
        <CardBody className="grid gap-4 sm:grid-cols-2">
          <Field label="Current password" error={failure?.fields ? failure.fields.current : failure?.message}>
            <Input name="current" type="password" autoComplete="current-password" required />
          </Field>
          <NewPasswordField label="New password" error={failure?.fields?.password} />
        </CardBody>
        <CardFooter>
          <Button type="submit" loading={pending}>
            Change password
          </Button>
        </CardFooter>
      </Form>
    </Card>
  );
}
