"use client";

import { Quote } from "lucide-react";
import { useState, type ReactNode } from "react";
import { createQuoteAction, editQuoteAction } from "@/app/(dashboard)/ground-truth/actions";
import { DataTable, type Column } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import type { Page } from "@/lib/services/core";
import type { QuoteView } from "@/lib/services/truth/list-quotes";
import { AddDialog } from "../editing/add-dialog";
import { ChangeForm } from "../editing/change-form";
import { InPlace } from "../editing/in-place";
import { useSave } from "../editing/use-save";
import { buttonsColumn, UPDATED_COLUMN } from "./shared-columns";

const COLUMNS: Column<QuoteView>[] = [
  {
    id: "speaker",
    header: "Speaker",
    sort: "asc",
    className: "w-1/4",
    cell: ({ key, version, speaker, text }) => (
      <InPlace
        label="the speaker"
        text={speaker}
        version={version}
        save={(edit) => editQuoteAction({ ...edit, key, text, speaker: edit.text })}
      >
        <span className="font-medium">{speaker}</span>
      </InPlace>
    ),
  },
  {
    id: "text",
    header: "Quote",
    cell: ({ key, version, speaker, text }) => (
      <InPlace
        label="the quote"
        text={text}
        version={version}
        multiline
        save={(edit) => editQuoteAction({ ...edit, key, speaker })}
      >
        <span className="wrap-anywhere">“{text}”</span>
      </InPlace>
    ),
  },
  UPDATED_COLUMN,
  buttonsColumn("quote", ({ speaker }) => `this quote from ${speaker}`),
];

export function QuotesTable({ page }: { page: Page<QuoteView> }): ReactNode {
  return (
    <DataTable
      label="Quotes"
      page={page}
      columns={COLUMNS}
      rowId={({ key }) => key}
      search="Search quotes"
      actions={<AddDialog title="Add a quote" form={NewQuote} />}
      empty={
        <EmptyState
          icon={Quote}
          title="No approved quotes"
          description="Until there are some, words that a draft gives to a speaker must be in a source."
        />
      }
    />
  );
}

function NewQuote({ onSaved }: { onSaved: () => void }): ReactNode {
  const [speaker, setSpeaker] = useState("");
  const [text, setText] = useState("");
  const saving = useSave(createQuoteAction, { said: "Quote added", onSaved });
  return (
    <ChangeForm saving={saving} submit="Add quote" onSubmit={(reason) => saving.run({ speaker, text, reason })}>
      <Field label="Speaker" hint="Their full name.">
        <Input required maxLength={120} value={speaker} onChange={(event) => setSpeaker(event.target.value)} />
      </Field>
      <Field label="Quote" hint="Their exact words, without quotation marks.">
        <Textarea required rows={4} value={text} onChange={(event) => setText(event.target.value)} />
      </Field>
    </ChangeForm>
  );
}
