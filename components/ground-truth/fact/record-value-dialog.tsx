"use client";

import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { recordSnapshotsAction } from "@/app/(dashboard)/ground-truth/actions";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { describeFact } from "@/lib/engine";
import type { FactView } from "@/lib/services/truth/fact-view";
import { typedValue } from "@/lib/services/truth/typed-value";
import { ChangeForm, FormDialog } from "../editing/change-form";
import { useSave } from "../editing/use-save";
import { useEditor } from "../editor-context";

export function RecordValueDialog({ fact }: { fact: FactView }): ReactNode {
  return (
    <FormDialog
      title={`Record a value of “${fact.name}”`}
      description="Earlier values are kept. One for the same day or period is replaced."
      trigger={
        <Button variant="primary">
          <Plus /> Record a value
        </Button>
      }
    >
      {(close) => <RecordValueForm fact={fact} onSaved={close} />}
    </FormDialog>
  );
}

/** A figure such as revenue covers a period. One such as headcount is true on a day. */
export function isKeptByPeriod({ entry }: FactView): boolean {
  return Boolean(entry?.history?.at(-1)?.period);
}

/** How the checker would read `text` as this fact's value. */
export function useReading(fact: FactView): (text: string) => string {
  const { settings, today } = useEditor();
  return (text) =>
    `Read as ${describeFact(fact.key, { label: fact.entry?.label, value: typedValue(text) }, settings, today).reading}`;
}

function RecordValueForm({ fact, onSaved }: { fact: FactView; onSaved: () => void }): ReactNode {
  const { today } = useEditor();
  const readingOf = useReading(fact);
  const [value, setValue] = useState("");
  const [byPeriod, setByPeriod] = useState(isKeptByPeriod(fact));
  const [day, setDay] = useState(today);
  const [period, setPeriod] = useState("");
  const saving = useSave(recordSnapshotsAction, { said: "Value recorded", onSaved });
  const snapshot = { key: fact.key, value: typedValue(value), ...(byPeriod ? { period } : { as_of: day }) };
  return (
    <ChangeForm saving={saving} submit="Record" onSubmit={(reason) => saving.run({ snapshots: [snapshot], reason })}>
      <Field label="Value" hint={value.trim() ? readingOf(value) : "As you would write it, with its unit."}>
        <Input
          required
          value={value}
          placeholder={fact.display ?? undefined}
          onChange={(event) => setValue(event.target.value)}
        />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Measured">
          <Select
            value={byPeriod ? "period" : "day"}
            onChange={(event) => setByPeriod(event.target.value === "period")}
          >
            <option value="day">On a day</option>
            <option value="period">Over a period</option>
          </Select>
        </Field>
        {byPeriod ? (
          <Field label="Period" hint="A quarter, month or year.">
            <Input
              required
              value={period}
              placeholder={`Q1 ${today.slice(0, 4)}`}
              onChange={(event) => setPeriod(event.target.value)}
            />
          </Field>
        ) : (
          <Field label="As of">
            <Input required type="date" max={today} value={day} onChange={(event) => setDay(event.target.value)} />
          </Field>
        )}
      </div>
    </ChangeForm>
  );
}
