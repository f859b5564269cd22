import { createContext, use } from "react";
import type { SaveState } from "./autosave/autosaver";
import type { DraftSession, SessionState } from "./draft-session";
import type { LiveState } from "./editor/live-editor";
import { useStore, useStoreField } from "./store";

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

/** One field at a time, since a check's results would otherwise redraw the whole page between two keys. */
export function useEditor<Key extends keyof LiveState>(key: Key): LiveState[Key] {
  return useStoreField(useSession().editor, key);
}

export function useSaveState(): SaveState {
  return useStoreField(useSession().saving, "save");
}
