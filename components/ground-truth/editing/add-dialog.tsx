"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useEditor } from "../editor-context";
import { FormDialog } from "./change-form";

interface AddDialogProps {
  title: string;
  description?: string;
  form: (props: { onSaved: () => void }) => ReactNode;
}

/** The button above a table that adds a row, for whoever may. */
export function AddDialog({ title, description, form: NewItem }: AddDialogProps): ReactNode {
  if (!useEditor().canEdit) return null;
  const trigger = (
    <Button variant="primary">
      <Plus /> {title}
    </Button>
  );
  return (
    <FormDialog title={title} description={description} trigger={trigger}>
      {(close) => <NewItem onSaved={close} />}
    </FormDialog>
  );
}
