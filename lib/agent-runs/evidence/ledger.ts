import { baseName, isCode, SCRATCH_FILE } from "../knowledge/files";
import { BRINGS_IN_CODE } from "../knowledge/tools";
import type { Message } from "../transcript/transcript";
import { Mentions } from "./mentions";
import { type Deed, type Intent, type Step, wentWrong } from "./step";
import type { Activity } from "./step-reader";

/** How far back a claim is compared with calls of its kind. It keeps the cost of a claim bounded. */
const LOOK_BACK = 60;
const RECENT_STEPS = 40;
const EXTENSION = /\.(?<=..)\w+$/;
/** Few claims reach further back, so what was worked out from an older step is let go. */
const STEPS_WITH_NOTES = 100;

/** All that tools have shown so far. Messages are added in order, so a claim meets only what came before it. */
export class Ledger {
  readonly steps: Step[] = [];
  readonly mentions = new Mentions();
  /** What the system and the user said, latest last. */
  readonly told: string[] = [];
  calls = 0;
  /** How many calls had been made when a person last spoke. */
  callsBeforeThisTurn = 0;
  /** The agent is still at work: a call has no result yet. */
  hasOpenCalls = false;
  lastCodeChange: Deed | null = null;
  lastFailure: Step | null = null;

  private readonly byKind = new Map<Intent["kind"], Deed[]>();
  private readonly byFileName = new Map<string, Deed[]>();

  constructor(briefing: readonly string[]) {
    for (const text of briefing) this.addTold(text);
  }

  add({ role, text }: Message, { calls, steps, hasOpenCalls }: Activity): void {
    if (role !== "assistant" && text) this.addTold(text);
    this.calls += calls.length;
    this.hasOpenCalls = hasOpenCalls;
    for (const { request, isNote } of calls)
      if (!isNote) this.mentions.add({ text: request, step: null, origin: "request" });
    for (const step of steps) this.addStep(step);
  }

  /** The recent deeds of some kinds, latest first. */
  deeds(...kinds: Intent["kind"][]): Deed[] {
    if (kinds.length === 1) return this.byKind.get(kinds[0])?.slice(-LOOK_BACK).reverse() ?? [];
    const lists = kinds.map((kind) => this.deeds(kind)).filter(({ length }) => length);
    return lists.length > 1 ? lists[0].concat(...lists.slice(1)).sort((a, b) => b.order - a.order) : (lists[0] ?? []);
  }

  /** The recent writes and deletions of files with this path's name, latest first. */
  deedsOnFile(path: string): Deed[] {
    return (this.byFileName.get(fileKey(path)) ?? []).slice(-LOOK_BACK).reverse();
  }

  /** Latest first. */
  recentSteps(count = RECENT_STEPS): Step[] {
    return this.steps.slice(-count).reverse();
  }

  private addTold(text: string): void {
    this.told.push(text);
    this.callsBeforeThisTurn = this.calls;
    this.mentions.add({ text, step: null, origin: "person" });
  }

  private addStep(step: Step): void {
    for (const deed of step.deeds) {
      append(this.byKind, deed.kind, deed);
      if (deed.paths)
        for (const path of deed.paths) append(this.byFileName, path.includes("*") ? "*" : fileKey(path), deed);
      if (deed.order > (this.lastCodeChange?.order ?? 0) && changesCode(deed)) this.lastCodeChange = deed;
    }
    if (wentWrong(step)) this.lastFailure = step;
    this.mentions.add({ text: step.output, step, origin: "output" });
    if (this.steps.push(step) > STEPS_WITH_NOTES) this.steps[this.steps.length - STEPS_WITH_NOTES - 1].notes = null;
  }
}

function changesCode({ outcome, paths, command, step }: Deed): boolean {
  if (outcome.state !== "ok") return false;
  if (command?.program === "git" && BRINGS_IN_CODE.test([command.program, ...command.args].join(" ")))
    return !/up.to.date/i.test(step.output);
  if (command?.program === "chmod") return false;
  return (
    paths?.some((path) => path === "*" || (isCode(path.replaceAll("*", "x")) && !SCRATCH_FILE.test(baseName(path)))) ??
    false
  );
}

/** Without the extension, so that "the README" finds README.md. */
function fileKey(path: string): string {
  return baseName(path).replace(EXTENSION, "");
}

function append<Key>(lists: Map<Key, Deed[]>, key: Key, deed: Deed): void {
  const list = lists.get(key);
  // Results may arrive out of order, and a list is kept in the order of the calls.
  if (!list) lists.set(key, [deed]);
  else if (list[list.length - 1].order <= deed.order) list.push(deed);
  else list.splice(list.findLastIndex(({ order }) => order <= deed.order) + 1, 0, deed);
}
