import * as actions from "@/app/(dashboard)/actions";
import { draftHref } from "@/components/drafts/draft-href";
import { toast } from "@/components/ui/toast";
import type { ActionResult } from "@/lib/auth/request";
import type { Audience } from "@/lib/engine";
import type { DraftView } from "@/lib/services/drafts/draft-view";
import type { WritingTruth } from "@/lib/services/drafts/get-writing-truth";
import { Autosaver, type SavedText, type SaveReply, type SaveState } from "./autosave/autosaver";
import { Backups } from "./autosave/backup";
import { asEdited, LiveEditor } from "./editor/live-editor";
import { Store } from "./store";

export interface SessionState {
  /** The draft as the server last described it. Autosave moves on without describing it again. */
  draft: DraftView | null;
  /** The editor still holds the text of `draft`, so what `draft` says of it is true. */
  current: boolean;
  /** The server has this draft. */
  stored: boolean;
  title: string;
  audience: Audience;
  truth: WritingTruth | null;
}

interface DraftRef {
  id: string;
  revision: number;
}

const NOT_SAVED = {
  ok: false,
  code: "conflict",
  message: "The draft has to be saved first, and it could not be.",
} as const;

const ENDED_BY_EDIT: Partial<Record<DraftView["status"], string>> = {
  in_review: "Your edit took this draft out of the review queue.",
  approved: "Your edit ended this draft's approval.",
};

function isLocked(draft: DraftView | null): boolean {
  return draft !== null && (draft.archived || !draft.mayChange);
}

/** It changes twice a second while someone types, so it is kept from the components that do not show it. */
class Saving extends Store<{ save: SaveState }> {
  show(save: SaveState): void {
    this.set({ save });
  }
}

/** One draft, open on the Check page: keeps the editor, the autosave and the server in step. */
export class DraftSession extends Store<SessionState> {
  readonly editor: LiveEditor;
  readonly backups: Backups;
  readonly saving = new Saving({ save: { kind: "saved" } });
  private readonly saver: Autosaver;
  private open = false;
  private loading = false;

  constructor(
    readonly id: string,
    draft: DraftView | null,
    userId: string,
    readonly modelConnected: boolean,
  ) {
    const { text = "", revision = 0, title = "", audience = "external", report = null } = draft ?? {};
    super({ draft, current: !!draft, stored: !!draft, title, audience, truth: null });
    this.backups = new Backups(userId);
    this.editor = new LiveEditor({ text, report, readOnly: isLocked(draft) }, (edited) => this.onEdit(edited));
    this.saver = new Autosaver({
      draftId: id,
      saved: { text: asEdited(text), revision },
      backups: this.backups,
      send: (save) => this.send(save),
      onState: (save) => {
        this.saving.show(save);
        this.set({ current: this.isCurrent() });
      },
    });
  }

  /** For an effect: starts listening to the page, and returns what stops it. */
  start(): () => void {
    this.open = true;
    const backup = this.backups.read(this.id);
    if (backup) {
      this.saver.resume(backup);
      this.editor.replaceAll(backup.text);
      toast("Brought back the text that was not yet saved.");
    }
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const sync = (): void => void this.sync();
    const flush = (): void => void this.saver.flush();
    addEventListener("focus", sync, options);
    addEventListener("online", sync, options);
    addEventListener("pagehide", flush, options);
    document.addEventListener("visibilitychange", flush, options);
    addEventListener("beforeunload", (event) => this.beforeUnload(event), options);
    sync();
    return () => {
      this.open = false;
      listening.abort();
      this.saver.close();
    };
  }

  /** Picks up what happened elsewhere: a decision, a comment, a changed fact, an edit in another tab. */
  async sync(): Promise<void> {
    await this.saver.flush();
    const result = await actions.sync(this.id, this.state.truth?.revision).catch(() => undefined);
    if (!result?.ok) return;
    const { truth, draft } = result.data;
    if (truth) this.set({ truth });
    if (draft) this.show(draft);
    this.recheck();
  }

  /** Saves, then calls the server with the revision that the writer is looking at. */
  async onSaved<Data>(action: (ref: DraftRef) => Promise<ActionResult<Data>>): Promise<ActionResult<Data>> {
    if (!(await this.saver.flush())) return NOT_SAVED;
    const result = await action({ id: this.id, revision: this.saver.revision });
    if (!result.ok && result.code === "conflict") await this.sync();
    return result;
  }

  /** The same, for an action that answers with the draft. */
  async perform(action: (ref: DraftRef) => Promise<ActionResult<DraftView>>): Promise<ActionResult<DraftView>> {
    const result = await this.onSaved(action);
    if (result.ok) this.show(result.data);
    return result;
  }

  async changeAudience(audience: Audience): Promise<ActionResult<unknown>> {
    if (this.state.stored || this.saver.unsaved)
      return this.perform((ref) => actions.setAudience({ ...ref, audience }));
    this.set({ audience });
    this.recheck();
    return { ok: true, data: null };
  }

  async rename(title: string): Promise<ActionResult<{ title: string }>> {
    const result = await this.onSaved(({ id }) => actions.rename({ id, title }));
    if (result.ok) this.set(result.data);
    return result;
  }

  keepMyText(theirs: SavedText): void {
    void this.saver.overwrite(theirs).then(() => this.sync());
  }

  takeText(saved: SavedText): void {
    this.load(saved);
    void this.sync();
  }

  private load({ text, revision }: SavedText): void {
    this.loading = true;
    this.editor.replaceAll(text);
    this.loading = false;
    this.saver.adopt({ text: asEdited(text), revision });
  }

  private show(draft: DraftView): void {
    if (draft.revision < this.saver.revision) return;
    if (draft.revision > this.saver.revision && !this.saver.unsaved) this.load(draft);
    this.set({ draft, stored: true, title: draft.title, audience: draft.audience });
    this.set({ current: this.isCurrent() });
    this.editor.setReadOnly(isLocked(draft));
    this.editor.prefer(draft.text, draft.report);
    this.recheck();
  }

  private recheck(): void {
    const { truth, audience } = this.state;
    if (truth) this.editor.checkAgainst({ ...truth.labelling, truth: truth.file, asOf: truth.asOf, audience });
  }

  private isCurrent(): boolean {
    return this.state.draft?.revision === this.saver.revision && !this.saver.unsaved;
  }

  private onEdit(text: string): void {
    if (this.loading) return;
    // From the first keystroke, so that a reload comes back to this draft.
    if (!new URLSearchParams(location.search).has("draft")) history.replaceState(null, "", draftHref(this.id));
    this.saver.edit(text);
    this.set({ current: this.isCurrent() });
  }

  private async send(save: SavedText): Promise<SaveReply> {
    const { draft, audience } = this.state;
    const result = await actions.save({ id: this.id, ...save, audience });
    if (!result.ok) {
      if (result.code === "unexpected") throw new Error(result.message);
      return { refused: result.message };
    }
    if ("conflict" in result.data) return result.data;
    this.set({ stored: true, title: result.data.title });
    // The first try for the ground truth may have met a dropped connection.
    if (this.open && !this.state.truth) void this.sync();
    const ended = draft?.revision === save.revision && ENDED_BY_EDIT[draft.status];
    if (ended && this.open) toast(ended, { tone: "warn" });
    return result.data;
  }

  private beforeUnload(event: BeforeUnloadEvent): void {
    void this.saver.flush();
    if (this.saver.atRisk) event.preventDefault();
  }
}
