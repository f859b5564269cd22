"use client";

import type { ReactNode } from "react";
import { setRateLimit } from "@/app/(dashboard)/settings/api-keys/actions";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardFooter, CardHeader } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { useAction } from "@/components/ui/use-action";

export function RateLimitForm({ requestsPerMinute }: { requestsPerMinute: number }): ReactNode {
  const { run, pending, failure } = useAction(setRateLimit, { success: "Rate limit saved", inline: true });
  return (
    <Card>
      <Form onSubmit={(field) => run(Number(field("limit")))}>
        <CardHeader title="Rate limit" description="A key that goes over it is told how long to wait." />
        <CardBody>
          <Field label="Requests a minute, for each key" error={failure?.message} className="max-w-64">
            <Input name="limit" type="number" min={1} defaultValue={requestsPerMinute} required />
          </Field>
        </CardBody>
        <CardFooter>
          <Button type="submit" variant="primary" loading={pending}>
            Save
          </Button>
        </CardFooter>
      </Form>
    </Card>
  );
}
