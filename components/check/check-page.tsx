"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { DraftView } from "@/lib/services/drafts/draft-view";
import type { Welcome } from "@/lib/services/drafts/get-welcome";
import { SaveNotice } from "./autosave/save-notice";
import { DraftSession } from "./draft-session";
import { EditorPane } from "./editor/editor-pane";
import { DraftHeader } from "./header/draft-header";
import { SessionContext } from "./session-context";
import { SidePanel } from "./side-panel";
import { useDraftId } from "./use-draft-id";

interface CheckPageProps {
  draft: DraftView | null;
  userId: string;
  modelConnected: boolean;
  welcome: Welcome;
}

export function CheckPage({ draft, ...rest }: CheckPageProps): ReactNode {
  // The address decides, since going back in the browser can bring props that were made for another draft.
  const id = useDraftId();
  return <OpenDraft key={id} id={id} draft={draft?.id === id ? draft : null} {...rest} />;
}

function OpenDraft({ id, draft, userId, modelConnected, welcome }: CheckPageProps & { id: string }): ReactNode {
  const [session] = useState(() => new DraftSession(id, draft, userId, modelConnected));
  useEffect(() => session.start(), [session]);
  return (
    <SessionContext value={session}>
      <div className="mx-auto flex w-full max-w-400 flex-col gap-4 px-4 py-4 sm:px-6 sm:py-5 lg:h-dvh lg:min-h-140">
        <DraftHeader />
        <SaveNotice />
        <div className="grid min-h-0 flex-1 grid-cols-1 gap-4 lg:grid-cols-[minmax(0,1fr)_clamp(22rem,36%,28rem)] lg:grid-rows-1 lg:gap-5">
          <EditorPane />
          <SidePanel welcome={welcome} />
        </div>
      </div>
    </SessionContext>
  );
}
