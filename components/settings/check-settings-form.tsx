"use client";

import { useState, type ReactNode } from "react";
import { saveCheckSettings } from "@/app/(dashboard)/settings/actions";
import { NowWrongBanner } from "@/components/impact/now-wrong-banner";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardFooter, CardHeader } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { useAction } from "@/components/ui/use-action";
import type { Settings } from "@/lib/engine";
import type { Impact } from "@/lib/services/impact/with-impact";
import type { Choice } from "./regional-choices";

const MONTHS = Array.from({ length: 12 }, (_, month) => ({
  value: String(month + 1),
  label: new Date(2000, month).toLocaleString("en", { month: "long" }),
}));

interface CheckSettingsFormProps {
  settings: Settings;
  currencies: Choice[];
  locales: Choice[];
  editable: boolean;
}

/** Without the dust of binary fractions: 0.07 is 7, not 7.000000000000001. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

function readSettings(field: (name: keyof Settings) => string): Settings {
  return {
    money_tolerance: tidy(Number(field("money_tolerance")) / 100),
    count_tolerance: Number(field("count_tolerance")),
    approx_tolerance: tidy(Number(field("approx_tolerance")) / 100),
    currency: field("currency"),
    locale: field("locale"),
    fiscal_year_start_month: Number(field("fiscal_year_start_month")),
  };
}

export function CheckSettingsForm({ settings, currencies, locales, editable }: CheckSettingsFormProps): ReactNode {
  const [impact, setImpact] = useState<Impact>();
  const save = useAction(saveCheckSettings, { success: "Settings saved", onSuccess: setImpact });

  const tolerance = (name: keyof Settings, label: string, hint: string, value: number, max?: number): ReactNode => (
    <Field label={label} hint={hint} error={save.failure?.fields?.[name]}>
      <Input name={name} type="number" min={0} max={max} step="any" required defaultValue={tidy(value)} />
    </Field>
  );
  const choice = (name: keyof Settings, label: string, hint: string, choices: Choice[]): ReactNode => (
    <Field label={label} hint={hint} error={save.failure?.fields?.[name]}>
      <Select name={name} defaultValue={settings[name]}>
        {choices.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );

  return (
    <Form onSubmit={(field) => save.run(readSettings(field))} className="flex flex-col gap-5">
      <Card>
        <fieldset disabled={!editable} className="min-w-0">
          <CardHeader
            title="Tolerances"
            description="How far a figure may be from its fact and still pass. A fact marked as exact has no tolerance."
          />
          <CardBody className="grid gap-4 border-b pb-5 sm:grid-cols-3">
            {tolerance(
              "money_tolerance",
              "Money (%)",
              "At 2%, $5.1M passes for $5M.",
              settings.money_tolerance * 100,
              100,
            )}
            {tolerance("count_tolerance", "Counts (±)", "At 1, 41 passes for 40.", settings.count_tolerance)}
            {tolerance(
              "approx_tolerance",
              "Approximate figures (%)",
              "For “about” and “roughly”.",
              settings.approx_tolerance * 100,
              100,
            )}
          </CardBody>
          <CardHeader title="Money and dates" description="How to read what a draft leaves unsaid." />
          <CardBody className="grid gap-4 pb-5 sm:grid-cols-3">
            {choice("currency", "Currency", "For amounts that name none.", currencies)}
            {choice("locale", "Locale", "Whether 3/4 is in March or April.", locales)}
            {choice("fiscal_year_start_month", "Fiscal year starts in", "For fiscal years and quarters.", MONTHS)}
          </CardBody>
        </fieldset>
        <CardFooter>
          <p className="mr-auto text-[13px] text-muted-foreground">
            {editable
              ? "Approved and published drafts are checked again when you save."
              : "Only an admin can change these."}
          </p>
          {editable && (
            <Button type="submit" variant="primary" loading={save.pending}>
              Save
            </Button>
          )}
        </CardFooter>
      </Card>
      {impact && <NowWrongBanner {...impact} />}
    </Form>
  );
}
