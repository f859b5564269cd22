import type { ReactNode } from "react";
import { GenerateDialog } from "@/components/generate/generate-dialog";
import { useDraft, useEditor } from "../session-context";
import { AudienceMenu } from "./audience-menu";
import { CheckButton } from "./check-button";
import { MoreMenu } from "./more-menu";
import { SaveIndicator } from "./save-indicator";
import { TitleField } from "./title-field";

export function DraftHeader(): ReactNode {
  const readOnly = useEditor("readOnly");
  const { session, audience } = useDraft();
  return (
    <header className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
      <div className="min-w-0 flex-1 basis-64">
        <TitleField locked={readOnly} />
        <SaveIndicator />
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <AudienceMenu locked={readOnly} />
        <GenerateDialog connected={session.modelConnected} audience={audience} />
        <MoreMenu locked={readOnly} />
        {!readOnly && <CheckButton />}
      </div>
    </header>
  );
}
