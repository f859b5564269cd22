import type { Backup, Backups } from "./backup";

export interface SavedText {
  text: string;
  revision: number;
}

export type SaveReply = { revision: number } | { conflict: SavedText } | { refused: string };

export type SaveState =
  | { kind: "saved" | "saving" }
  | { kind: "offline"; backedUp: boolean }
  | { kind: "conflict"; theirs: SavedText }
  | { kind: "refused"; message: string };

interface Options {
  draftId: string;
  saved: SavedText;
  /** Rejects when the server cannot be reached. */
  send: (save: SavedText) => Promise<SaveReply>;
  backups: Pick<Backups, "write" | "remove">;
  onState: (state: SaveState) => void;
}

const SAVE_EVERY_MS = 1000;
const RETRY_EVERY_MS = 4000;

/** Keeps one draft's text on the server: one save at a time, each naming the revision that it replaces. */
export class Autosaver {
  private saved: SavedText;
  private text: string;
  private state: SaveState = { kind: "saved" };
  /** A save with no answer is repeated as it was, or a lost answer would look like another tab's edit. */
  private sent?: string;
  private backedUp?: string;
  private running?: Promise<boolean>;
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(private readonly options: Options) {
    this.saved = options.saved;
    this.text = options.saved.text;
  }

  get revision(): number {
    return this.saved.revision;
  }

  get unsaved(): boolean {
    return this.text !== this.saved.text || this.sent !== undefined;
  }

  /** True when closing the tab now would lose text. */
  get atRisk(): boolean {
    return this.unsaved && this.backedUp !== this.text;
  }

  edit(text: string): void {
    this.text = text;
    if (this.state.kind === "saved" && this.unsaved) this.enter({ kind: "saving" });
    this.schedule(SAVE_EVERY_MS);
  }

  /** Carries on from a closed tab. If the draft has moved on since, the server answers with a conflict. */
  resume({ text, revision, sent }: Backup): void {
    this.saved = { ...this.saved, revision };
    this.sent = sent ?? text;
    this.backedUp = text;
    this.edit(text);
  }

  /** Takes the server's text as the editor's own. */
  adopt(saved: SavedText): void {
    this.saved = saved;
    this.text = saved.text;
    this.sent = undefined;
    this.keepBackup();
    this.enter({ kind: "saved" });
  }

  /** Settles a conflict in favour of the editor's text. */
  overwrite(theirs: SavedText): Promise<boolean> {
    this.saved = theirs;
    this.enter({ kind: "saving" });
    return this.flush();
  }

  /** Saves now, and says whether the server holds the text. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.keepBackup();
    if (this.state.kind === "conflict") return Promise.resolve(false);
    return (this.running ??= this.drain().finally(() => (this.running = undefined)));
  }

  /** One last try; after that the backup waits for the next visit. */
  close(): void {
    this.closed = true;
    void this.flush();
  }

  private async drain(): Promise<boolean> {
    while (this.unsaved) {
      const text = (this.sent ??= this.text);
      this.keepBackup();
      const reply = await this.options.send({ text, revision: this.saved.revision }).catch(() => undefined);
      if (!reply) {
        this.schedule(RETRY_EVERY_MS);
        return this.enter({ kind: "offline", backedUp: !this.atRisk });
      }
      this.sent = undefined;
      if ("conflict" in reply) return this.enter({ kind: "conflict", theirs: reply.conflict });
      if ("refused" in reply) return this.enter({ kind: "refused", message: reply.refused });
      this.saved = { text, revision: reply.revision };
    }
    this.keepBackup();
    return this.enter({ kind: "saved" });
  }

  private schedule(delay: number): void {
    if (!this.closed) this.timer ??= setTimeout(() => void this.flush(), delay);
  }

  private keepBackup(): void {
    const { backups, draftId } = this.options;
    if (this.unsaved) {
      const { text, sent, revision } = this;
      if (backups.write(draftId, { text, revision, sent: sent === text ? undefined : sent })) this.backedUp = text;
    } else if (this.backedUp !== undefined) {
      backups.remove(draftId, this.backedUp);
      this.backedUp = undefined;
    }
  }

  private enter(state: SaveState): boolean {
    this.state = state;
    this.options.onState(state);
    return state.kind === "saved";
  }
}
