"use client";

import { Pencil } from "lucide-react";
import { useState, type ReactNode } from "react";
import { editFactAction } from "@/app/(dashboard)/ground-truth/actions";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import type { FactView } from "@/lib/services/truth/fact-view";
import type { Section } from "@/lib/services/truth/store/item";
import { ChangeForm, FormDialog } from "../editing/change-form";
import { useSave, useSeenVersion } from "../editing/use-save";
import { draftOf, entryOf } from "./fact-draft";
import { FactFields } from "./fact-fields";

export function EditFactDialog({ fact }: { fact: FactView }): ReactNode {
  return (
    <FormDialog
      title={`Edit “${fact.name}”`}
      trigger={
        <Button>
          <Pencil /> Edit
        </Button>
      }
    >
      {(close) => <EditFactForm fact={fact} onSaved={close} />}
    </FormDialog>
  );
}

function EditFactForm({ fact, onSaved }: { fact: FactView; onSaved: () => void }): ReactNode {
  const [initial] = useState(() => draftOf(fact.name, fact.section, fact.entry ?? {}));
  const [draft, setDraft] = useState(initial);
  const saving = useSave(editFactAction, { said: "Saved", onSaved });
  const version = useSeenVersion(fact.version, saving);
  const entry = entryOf(draft, initial, fact.entry ?? {});
  return (
    <ChangeForm
      saving={saving}
      submit="Save"
      nowSays={fact.display}
      onSubmit={(reason) => saving.run({ key: fact.key, version, section: draft.section, entry: { ...entry }, reason })}
    >
      <FactFields
        factKey={fact.key}
        draft={draft}
        entry={entry}
        withValue={initial.section === "static" || initial.isList}
        onChange={setDraft}
      />
      <Field label="Kind of fact">
        <Select
          value={draft.section}
          onChange={(event) => setDraft({ ...draft, section: event.target.value as Section })}
        >
          <option value="dynamic">Dynamic: it takes new values over time</option>
          <option value="static">Static: only an edit changes it</option>
        </Select>
      </Field>
    </ChangeForm>
  );
}
