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
import { BandFields, readBands } from "./band-fields";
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
    modelCutoff: field("modelCutoff"),
    bands: readBands(field),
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
          <Field
            label="Knowledge cutoff"
            hint="An unsupported claim about a later day is labelled as outside training."
            error={errors?.modelCutoff}
          >
            <Input name="modelCutoff" type="date" required defaultValue={settings.modelCutoff} />
          </Field>
        </CardBody>
        <CardHeader
          title="Confidence bands"
          description="How far to trust a kind of claim that nothing on file confirms. A band from 90% has no flag, one from 70% says to check the official docs, and a lower one is shown as uncertain."
        />
        <CardBody className="border-b pb-5">
          <BandFields bands={settings.bands} errors={errors} />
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
