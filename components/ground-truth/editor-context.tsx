"use client";

import { createContext, use, type ReactNode } from "react";
import type { TruthSummary } from "@/lib/services/truth/get-truth-summary";

interface Editor extends TruthSummary {
  canEdit: boolean;
  today: string;
  wrongDrafts: number;
  /** Drafts that wait for a re-check. */
  rechecking: number;
}

const EditorContext = createContext<Editor | null>(null);

/** Names the list of facts that a text field can offer. */
export const FACT_NAMES = "fact-names";

export function EditorProvider({ value, children }: { value: Editor; children: ReactNode }): ReactNode {
  return (
    <EditorContext value={value}>
      {children}
      {value.canEdit && (
        <datalist id={FACT_NAMES}>
          {value.names.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </EditorContext>
  );
}

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error("This belongs inside an EditorProvider.");
  return editor;
}
