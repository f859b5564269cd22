"use client";

import { Ban } from "lucide-react";
import { useState, type ReactNode } from "react";
import { createAntiFactAction, editAntiFactAction } from "@/app/(dashboard)/ground-truth/actions";
import { DataTable, type Column } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import type { Page } from "@/lib/services/core";
import type { AntiFactView } from "@/lib/services/truth/list-anti-facts";
import { AddDialog } from "../editing/add-dialog";
import { ChangeForm } from "../editing/change-form";
import { InPlace } from "../editing/in-place";
import { useSave } from "../editing/use-save";
import { FACT_NAMES } from "../editor-context";
import { linesOf, textOf } from "../wording";
import { buttonsColumn, UPDATED_COLUMN } from "./shared-columns";

const COLUMNS: Column<AntiFactView>[] = [
  {
    id: "name",
    header: "About",
    sort: "asc",
    className: "w-[36%]",
    cell: ({ name }) => <span className="font-medium wrap-anywhere">{name}</span>,
  },
  {
    id: "values",
    header: "Never say",
    cell: ({ key, name, version, values }) => (
      <InPlace
        label={`what never to say of ${name}`}
        text={textOf(values)}
        version={version}
        multiline
        hint={() => "One on each line."}
        save={({ text, ...edit }) => editAntiFactAction({ ...edit, key, values: linesOf(text) })}
      >
        <span className="wrap-anywhere">{values.join(" · ") || "Nothing to show"}</span>
      </InPlace>
    ),
  },
  UPDATED_COLUMN,
  buttonsColumn("anti_fact", ({ name }) => `the anti-facts for “${name}”`),
];

export function AntiFactsTable({ page }: { page: Page<AntiFactView> }): ReactNode {
  return (
    <DataTable
      label="Anti-facts"
      page={page}
      columns={COLUMNS}
      rowId={({ key }) => key}
      search="Search anti-facts"
      actions={
        <AddDialog
          title="Add an anti-fact"
          description="A draft may still name the value as a goal, or deny it."
          form={NewAntiFact}
        />
      }
      empty={
        <EmptyState
          icon={Ban}
          title="No anti-facts"
          description="Keep the tempting round numbers here, such as “500 customers” while you have 499."
        />
      }
    />
  );
}

function NewAntiFact({ onSaved }: { onSaved: () => void }): ReactNode {
  const [subject, setSubject] = useState("");
  const [values, setValues] = useState("");
  const saving = useSave(createAntiFactAction, { said: "Anti-fact added", onSaved });
  return (
    <ChangeForm
      saving={saving}
      submit="Add anti-fact"
      onSubmit={(reason) => saving.run({ subject, values: linesOf(values), reason })}
    >
      <Field label="About" hint="A fact, or any other subject.">
        <Input
          required
          list={FACT_NAMES}
          maxLength={120}
          value={subject}
          onChange={(event) => setSubject(event.target.value)}
        />
      </Field>
      <Field label="Never say" hint="One value on each line.">
        <Textarea required rows={3} value={values} onChange={(event) => setValues(event.target.value)} />
      </Field>
    </ChangeForm>
  );
}
