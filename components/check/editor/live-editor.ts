import { isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { ChangeSpec } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { type Finding, findingsOf } from "@/components/report/finding";
import type { Extraction, Report } from "@/lib/engine";
import { fixesOf } from "@/lib/engine/report/apply-fixes";
import { Store } from "../store";
import type { CheckRequest } from "./check.worker";
import { createView, setReadOnly } from "./create-view";
import { findingAt, spanOf, underline } from "./underlines";
import { type CheckReply, WorkerChecker } from "./worker-checker";

const TYPING_PAUSE_MS = 200;

export interface LiveState {
  empty: boolean;
  words: number;
  /** The newest report. While someone types, it trails the text by a moment. */
  report: Report | null;
  findings: Finding[];
  /** Why the text cannot be checked. */
  problem: string | null;
  /** The finding under the cursor. */
  activeId?: string;
  readOnly: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

type Setting = Omit<Required<CheckRequest>, "text" | "sources">;

/** The editor's line ends are always "\n". */
export function asEdited(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** The text being written, checked as it changes. It knows nothing of saving or of the server. */
export class LiveEditor extends Store<LiveState> {
  private view?: EditorView;
  private readonly checker = new WorkerChecker();
  private setting?: Setting;
  private fromServer?: { text: string; report: Report };
  private timer?: ReturnType<typeof setTimeout>;
  /** A check has been asked for since the last edit. */
  private wanted = false;
  private checking?: Promise<boolean>;
  text: string;

  constructor(
    initial: { text: string; report: Report | null; readOnly: boolean },
    private readonly onEdit: (text: string) => void,
  ) {
    const { text, report, readOnly } = initial;
    const findings = findingsOf(report?.extractions ?? []);
    super({ empty: !text.trim(), words: 0, report, findings, problem: null, readOnly, canUndo: false, canRedo: false });
    this.text = asEdited(text);
    if (report) this.fromServer = { text, report };
  }

  /** A React ref: puts the editor in an element, and returns what takes it out. */
  readonly mount = (parent: HTMLElement | null): (() => void) | undefined => {
    if (!parent) return undefined;
    const { readOnly, empty } = this.state;
    this.view = createView({ parent, text: this.text, readOnly, onUpdate: (update) => this.follow(update) });
    if (empty && matchMedia("(pointer: fine)").matches) this.view.focus();
    this.checker.start();
    void this.check();
    return () => {
      clearTimeout(this.timer);
      this.view?.destroy();
      this.view = undefined;
      this.checker.stop();
    };
  };

  checkAgainst(setting: Setting): void {
    this.setting = setting;
    void this.check();
  }

  /** The server's report is the one that counts, so it is shown for as long as the text is the one that it read. */
  prefer(text: string, report: Report | null): void {
    this.fromServer = report ? { text, report } : undefined;
    void this.check();
  }

  setReadOnly(readOnly: boolean): void {
    if (readOnly !== this.state.readOnly) this.view?.dispatch(setReadOnly(readOnly));
    this.set({ readOnly });
  }

  /** Can be undone, like every change made here. */
  replaceAll(text: string): void {
    if (asEdited(text) !== this.text) this.change({ from: 0, to: this.text.length, insert: text });
  }

  insert(text: string): void {
    if (!this.view) return;
    const { from, to } = this.view.state.selection.main;
    const before = /[\p{L}\p{N}.,:;%]/u.test(this.text[from - 1] ?? "") ? " " : "";
    const after = /[\p{L}\p{N}]/u.test(this.text[to] ?? "") ? " " : "";
    this.view.dispatch(this.view.state.replaceSelection(before + text + after), {
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
    this.view.focus();
  }

  /** Replaces a finding's words, if a check of the text as it is now still offers that replacement for them. */
  async applyFix(id: string, replacement: string): Promise<boolean> {
    const claim = (await this.freshFindings()).find((finding) => finding.id === id)?.claim;
    if (!claim || ![claim, ...claim.notes].some((offer) => offer.replacement === replacement)) return false;
    this.change({ from: claim.start, to: claim.end, insert: replacement });
    return true;
  }

  /** One step to undo. Resolves to the number of fixes. */
  async fixAll(): Promise<number> {
    const edits = fixesOf((await this.freshFindings()).map(({ claim }) => claim));
    if (edits.length > 0) this.change(edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text })));
    return edits.length;
  }

  locate(id: string): void {
    const span = this.view && spanOf(this.view.state, id);
    if (!span) return;
    const effects = EditorView.scrollIntoView(span.from, { y: "nearest", yMargin: 80 });
    this.view?.dispatch({ selection: { anchor: span.from, head: span.to }, effects });
    this.view?.focus();
    this.set({ activeId: id });
  }

  undo(): void {
    if (this.view) undo(this.view);
  }

  redo(): void {
    if (this.view) redo(this.view);
  }

  private change(changes: ChangeSpec): void {
    this.view?.dispatch({ changes, annotations: isolateHistory.of("full") });
    void this.check();
  }

  private follow({ docChanged, selectionSet, state }: ViewUpdate): void {
    if (docChanged) {
      this.checker.overtake();
      this.text = state.doc.toString();
      this.set({ empty: !/\S/.test(this.text), canUndo: undoDepth(state) > 0, canRedo: redoDepth(state) > 0 });
      this.onEdit(this.text);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.check(), TYPING_PAUSE_MS);
      this.wanted = false;
    } else if (selectionSet) {
      this.set({ activeId: findingAt(state, state.selection.main.head) });
    }
  }

  private async freshFindings(): Promise<Finding[]> {
    return (await this.check()) ? this.state.findings : [];
  }

  /** Resolves to true once the findings are those of the current text, or to false if an edit overtook it. One check runs at a time. */
  private check(): Promise<boolean> {
    clearTimeout(this.timer);
    this.wanted = true;
    return (this.checking ??= this.catchUp().finally(() => (this.checking = undefined)));
  }

  private async catchUp(): Promise<boolean> {
    for (;;) {
      const { text, setting, fromServer } = this;
      const reply = await this.ask();
      // The writer has gone on, and the next pause will ask again. Checking through their typing would keep a core busy.
      if (!this.view || !this.wanted) return false;
      if (reply === "overtaken") continue;
      if (text !== this.text || setting !== this.setting || fromServer !== this.fromServer) continue;
      const report = reply && "report" in reply ? reply.report : null;
      const problem = reply && "problem" in reply ? reply.problem : null;
      const words = text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
      this.set({ report, problem, words, findings: this.draw(this.view, report?.extractions ?? []) });
      return report !== null;
    }
  }

  private async ask(): Promise<CheckReply | null> {
    const { text, setting, fromServer } = this;
    if (fromServer?.text === text) return fromServer;
    return setting && !this.state.empty ? this.checker.check({ ...setting, text }) : null;
  }

  private draw(view: EditorView, claims: readonly Extraction[]): Finding[] {
    const { findings, transaction } = underline(view.state, claims);
    view.dispatch(transaction);
    return findings;
  }
}
