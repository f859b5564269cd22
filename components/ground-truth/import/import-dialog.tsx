"use client";

import { FileText, Upload } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { FileDrop } from "@/components/ui/file-drop";
import { Skeleton } from "@/components/ui/skeleton";
import { useAction } from "@/components/ui/use-action";
import { countOf } from "@/components/ui/wording";
import type { SpreadsheetPreview } from "@/lib/services/truth/import-spreadsheet";
import type { ImportMode } from "@/lib/services/truth/import/plan-truth-file";
import { ChangeForm, FormDialog } from "../editing/change-form";
import { useSave } from "../editing/use-save";
import { useEditor } from "../editor-context";
import { changeCount, PreviewList } from "./import-preview";
import { isTruthFile, requestImport, requestPreview, type ImportRequest } from "./import-request";

const MODES = [
  { value: "replace", label: "Delete it, so that the ground truth is exactly this file" },
  { value: "merge", label: "Keep it" },
];

export function ImportDialog(): ReactNode {
  return (
    <FormDialog
      title="Import facts"
      description="You will see what would change before anything does."
      size="lg"
      trigger={
        <Button>
          <Upload /> Import
        </Button>
      }
    >
      {(close) => <Import onImported={close} />}
    </FormDialog>
  );
}

function Import({ onImported }: { onImported: () => void }): ReactNode {
  const { empty } = useEditor();
  const [request, setRequest] = useState<ImportRequest | null>(null);
  const [result, setResult] = useState<SpreadsheetPreview | null>(null);
  const reading = useAction(requestPreview, { inline: true, onSuccess: setResult });
  const saving = useSave(
    async (confirmed: Parameters<typeof requestImport>[0]) => {
      const outcome = await requestImport(confirmed);
      if (!outcome.ok && outcome.code === "conflict") reading.run(confirmed);
      return outcome;
    },
    { said: "Imported", onSaved: onImported },
  );

  function read(next: ImportRequest): void {
    setRequest(next);
    setResult(next.file === request?.file && result ? { ...result, preview: null } : null);
    reading.run(next);
  }

  const choose = ([file]: File[]): void => read({ file, mode: "replace", answers: {} });
  if (!request) return <Chooser onFiles={choose} />;
  const preview = result?.preview;
  return (
    <div className="flex flex-col gap-4">
      <div className="flex items-center gap-2">
        <FileText className="size-4 shrink-0 text-muted-foreground" />
        <span className="min-w-0 flex-1 truncate font-medium">{request.file.name}</span>
        <Button size="sm" disabled={reading.pending} onClick={() => setRequest(null)}>
          Choose another file
        </Button>
      </div>
      {result && isTruthFile(request.file) && !empty && (
        <Choice
          question="What about anything that the file leaves out?"
          options={MODES}
          answer={request.mode}
          onAnswer={(mode) => read({ ...request, mode: mode as ImportMode })}
        />
      )}
      {result?.questions.map(({ id, text, options }) => (
        <Choice
          key={id}
          question={text}
          options={options}
          answer={request.answers[id]}
          // Another sheet may write its dates and numbers another way.
          onAnswer={(answer) => read({ ...request, answers: { ...(id !== "sheet" && request.answers), [id]: answer } })}
        />
      ))}
      {reading.pending && <Skeleton className="h-24" />}
      {reading.failure && (
        <Banner role="alert" tone="fail" title="Nothing was imported">
          <p className="whitespace-pre-line">{reading.failure.message}</p>
        </Banner>
      )}
      {preview && !reading.pending && (
        <>
          {result.notes.length > 0 && (
            <Banner tone="warn">
              <p className="text-[13px] whitespace-pre-line">{result.notes.join("\n")}</p>
            </Banner>
          )}
          <PreviewList preview={preview} />
          {changeCount(preview) > 0 && (
            <ChangeForm
              saving={saving}
              submit={`Import ${countOf(changeCount(preview), "change")}`}
              onSubmit={(reason) => saving.run({ ...request, revision: preview.revision, reason })}
            />
          )}
        </>
      )}
    </div>
  );
}

function Chooser({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  return (
    <div className="flex flex-col gap-3">
      <FileDrop
        label="Choose a file, or drop it here"
        hint="A spreadsheet (.xlsx or .csv), or a ground-truth file (.json or .yaml)"
        accept=".xlsx,.csv,.tsv,.txt,.json,.yaml,.yml"
        onFiles={onFiles}
      />
      <p className="text-[13px] text-muted-foreground">
        A spreadsheet can have the columns Fact, Value and Date, or dates across the top, or dates down the side. It
        adds and corrects values, and never deletes any.
      </p>
    </div>
  );
}

interface ChoiceProps {
  question: string;
  options: { value: string; label: string }[];
  answer: string | undefined;
  onAnswer: (value: string) => void;
}

function Choice({ question, options, answer, onAnswer }: ChoiceProps): ReactNode {
  const name = useId();
  return (
    <fieldset className="flex flex-col gap-1.5">
      <legend className="mb-1.5 font-medium">{question}</legend>
      {options.map(({ value, label }) => (
        <Checkbox
          key={value}
          type="radio"
          name={name}
          label={label}
          checked={value === answer}
          onChange={() => onAnswer(value)}
        />
      ))}
    </fieldset>
  );
}
