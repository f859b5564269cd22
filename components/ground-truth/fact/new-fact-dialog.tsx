"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { createFactAction, createPersonFactsAction } from "@/app/(dashboard)/ground-truth/actions";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { newFactKey } from "@/lib/services/truth/naming";
import type { Section } from "@/lib/services/truth/store/item";
import { ChangeForm, FormDialog } from "../editing/change-form";
import { useSave } from "../editing/use-save";
import { useEditor } from "../editor-context";
import { tabHref } from "../links";
import { draftOf, entryOf } from "./fact-draft";
import { FactFields } from "./fact-fields";

const KINDS = {
  dynamic: { label: "A figure that changes", name: "Active customers", value: "412" },
  static: { label: "A fixed fact, price or goal", name: "Starter plan price", value: "$149" },
  list: { label: "A list of names", name: "Customers", value: "" },
  person: { label: "A person and their title", name: "", value: "" },
  banned: { label: "Banned terms", name: "Terms we avoid", value: "" },
};

type Kind = keyof typeof KINDS;

export function NewFactDialog({ section }: { section: Section }): ReactNode {
  return (
    <FormDialog
      title="Add a fact"
      trigger={
        <Button variant="primary">
          <Plus /> Add a fact
        </Button>
      }
    >
      {(close) => <NewFact tab={section} close={close} />}
    </FormDialog>
  );
}

function NewFact({ tab, close }: { tab: Section; close: () => void }): ReactNode {
  const router = useRouter();
  const [kind, setKind] = useState<Kind>(tab);

  function onSaved(): void {
    close();
    router.push(tabHref(kind === "dynamic" ? "dynamic" : "static", { sort: "updated", dir: "desc" }));
  }

  return (
    <div className="flex flex-col gap-4">
      <Field label="Kind of fact">
        <Select value={kind} onChange={(event) => setKind(event.target.value as Kind)}>
          {Object.entries(KINDS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      {kind === "person" ? <PersonForm onSaved={onSaved} /> : <FactForm kind={kind} onSaved={onSaved} />}
    </div>
  );
}

function FactForm({ kind, onSaved }: { kind: Kind; onSaved: () => void }): ReactNode {
  const { today } = useEditor();
  const [typed, setTyped] = useState(draftOf("", "static", {}));
  const saving = useSave(createFactAction, { said: "Fact added", onSaved });
  const banned = kind === "banned";
  const section = kind === "dynamic" ? "dynamic" : "static";
  const isList = banned || kind === "list";
  const draft = { ...typed, section, isList, as_of: typed.as_of || (kind === "dynamic" ? today : "") } as const;
  // What a hidden field still holds from another kind is left out.
  const entry = entryOf({
    ...draft,
    ...(isList && { as_of: "", target: false, exact: false }),
    ...(banned && { internal: false }),
  });
  return (
    <ChangeForm
      saving={saving}
      submit="Add fact"
      onSubmit={(reason) => saving.run({ name: draft.label, banned, section, entry: { ...entry }, reason })}
    >
      <FactFields
        factKey={newFactKey(draft.label, { banned }) || (banned ? "off_limits" : "fact")}
        draft={draft}
        entry={entry}
        withValue
        placeholders={KINDS[kind]}
        onChange={(next) => setTyped({ ...next, as_of: next.as_of === draft.as_of ? typed.as_of : next.as_of })}
      />
    </ChangeForm>
  );
}

function PersonForm({ onSaved }: { onSaved: () => void }): ReactNode {
  const [name, setName] = useState("");
  const [title, setTitle] = useState("");
  const saving = useSave(createPersonFactsAction, { said: "Person added", onSaved });
  return (
    <ChangeForm saving={saving} submit="Add person" onSubmit={(reason) => saving.run({ name, title, reason })}>
      <Field label="Full name">
        <Input required maxLength={120} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field label="Title" hint="A draft that gives them another title will fail.">
        <Input required maxLength={120} value={title} onChange={(event) => setTitle(event.target.value)} />
      </Field>
    </ChangeForm>
  );
}
