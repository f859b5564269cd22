import { createContext, use } from "react";
import type { DraftSession, SessionState } from "./draft-session";
import type { LiveEditor, LiveState } from "./editor/live-editor";
import { useStore } from "./store";

export const SessionContext = createContext<DraftSession | null>(null);

/** For a component that only gives orders: it is not rendered again when the draft changes. */
export function useSession(): DraftSession {
  const session = use(SessionContext);
  if (!session) throw new Error("This component belongs inside the Check page.");
  return session;
}

export function useDraft(): SessionState & { session: DraftSession } {
  const session = useSession();
  return { ...useStore(session), session };
}

export function useEditor(): LiveState & { editor: LiveEditor } {
  const { editor } = useSession();
  return { ...useStore(editor), editor };
}
