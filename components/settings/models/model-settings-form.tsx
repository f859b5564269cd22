"use client";

import type { ReactNode } from "react";
import { saveModelSettings } from "@/app/(dashboard)/settings/models/actions";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardFooter, CardHeader } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { useAction } from "@/components/ui/use-action";
import { DEFAULT_MODEL, MODEL_JOBS, type ModelJob } from "@/lib/model/model";
import type { ModelSettings } from "@/lib/services/model/model-settings";
import { JOB_NAMES } from "./job-names";

const JOB_HINTS: Record<ModelJob, string> = {
  writing: "Generate, Rewrite to fix and Ask.",
  checking: "The deep check and the judge.",
  audit: "The audit of an agent's run.",
};

function readSettings(field: (name: string) => string): ModelSettings {
  return {
    writing: field("writing"),
    checking: field("checking"),
    audit: field("audit"),
    trustLinks: field("trustLinks") !== "",
  };
}

export function ModelSettingsForm({ settings }: { settings: ModelSettings }): ReactNode {
  const save = useAction(saveModelSettings, { success: "Settings saved" });
  const errors = save.failure?.fields;
  return (
    <Form onSubmit={(field) => save.run(readSettings(field))}>
      <Card>
        <CardHeader
          title="Models"
          description={`Any Claude model with structured output. The default is ${DEFAULT_MODEL}.`}
        />
        <CardBody className="grid gap-4 border-b pb-5 sm:grid-cols-3">
          {MODEL_JOBS.map((job) => (
            <Field key={job} label={JOB_NAMES[job]} hint={JOB_HINTS[job]} error={errors?.[job]}>
              <Input name={job} required spellCheck={false} autoCapitalize="none" defaultValue={settings[job]} />
            </Field>
          ))}
        </CardBody>
        <CardHeader
          title="Deep check"
          description="The model may say which fact an unverified claim is about. The rules then compare the two."
        />
        <CardBody className="pb-5">
          <Checkbox
            name="trustLinks"
            defaultChecked={settings.trustLinks}
            label="Trust the model's links"
            hint="A claim that matches its linked fact passes with no reviewer. A wrong link can then let a wrong claim through."
          />
        </CardBody>
        <CardFooter>
          <Button type="submit" variant="primary" loading={save.pending}>
            Save
          </Button>
        </CardFooter>
      </Card>
    </Form>
  );
}
