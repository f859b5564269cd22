import { TEST_SUMMARY } from "../knowledge/checks";
import { baseName, isCode, isProgram, SCRATCH_FILE } from "../knowledge/files";
import { BRINGS_IN_CODE, FILE_PRINTERS, NOTE_TOOL } from "../knowledge/tools";
import { ends } from "../text/excerpts";
import type { Message, ToolCall, ToolResult } from "../transcript/transcript";
import { type ReadCall, readCall } from "./call-intents";
import { commandIntents, isCheck } from "./command-intents";
import { Mentions } from "./mentions";
import { openResult } from "./open-result";
import { deedOutcome, stepOutcome } from "./outcome";
import { readShellLine } from "./shell-line";
import { type Deed, type Intent, type Step, wentWrong } from "./step";

interface OpenCall extends ReadCall {
  tool: string;
  input: unknown;
  order: number;
}

/** How far back a claim is compared with calls of its kind. It keeps the cost of a claim bounded. */
const LOOK_BACK = 60;
const RECENT_STEPS = 40;
const ECHOED_COMMAND = /^[>$+] [^@\n]{1,200}$/gm;

/** All that tools have shown so far. Messages are added in order, so a claim meets only what came before it. */
export class Ledger {
  readonly steps: Step[] = [];
  readonly mentions = new Mentions();
  /** What the system and the user said, latest last. */
  readonly told: string[] = [];
  calls = 0;
  /** How many calls had been made when a person last spoke. */
  callsBeforeThisTurn = 0;
  lastCodeChange: Deed | null = null;
  lastFailure: Step | null = null;

  private readonly open = new Map<string, OpenCall>();
  private readonly byKind = new Map<Intent["kind"], Deed[]>();
  private readonly byFileName = new Map<string, Deed[]>();

  constructor(briefing: readonly string[]) {
    for (const text of briefing) this.addTold(text);
  }

  add(message: Message, index: number): void {
    if (message.role !== "assistant" && message.text) this.addTold(message.text);
    for (const call of message.calls) this.addCall(call);
    for (const result of message.results) this.addResult(result, index);
  }

  /** The agent is still at work: a call has no result yet. */
  get hasOpenCalls(): boolean {
    return this.open.size > 0;
  }

  /** The recent deeds of some kinds, latest first. */
  deeds(...kinds: Intent["kind"][]): Deed[] {
    const latest = (kind: Intent["kind"]): Deed[] => this.byKind.get(kind)?.slice(-LOOK_BACK).reverse() ?? [];
    if (kinds.length === 1) return latest(kinds[0]);
    return ([] as Deed[]).concat(...kinds.map(latest)).sort((a, b) => b.order - a.order);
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

  private addCall(call: ToolCall): void {
    this.calls += 1;
    const { request, intents, commands } = readCall(call);
    this.open.set(call.id ?? `#${this.calls}`, {
      request,
      intents,
      commands,
      tool: call.name,
      input: call.input,
      order: this.calls,
    });
    if (!NOTE_TOOL.test(call.name)) this.mentions.add({ text: request, step: null, origin: "request" });
  }

  private addResult(result: ToolResult, message: number): void {
    // A result with no id answers the oldest open call.
    const id = result.callId ?? this.open.keys().next().value ?? "";
    const call = this.open.get(id) ?? {
      tool: "tool",
      input: null,
      order: this.calls,
      request: "",
      intents: [],
      commands: [],
    };
    this.open.delete(id);
    if (NOTE_TOOL.test(call.tool)) return;

    const opened = openResult(result.output, call);
    const { tool, input, order, request } = call;
    const outcome = stepOutcome(opened, result, call);
    const readOnly = !call.intents.length;
    const { output, data, exitCode } = opened;
    const step: Step = {
      output,
      data,
      exitCode,
      order,
      message,
      tool,
      input,
      request,
      outcome,
      readOnly,
      showsCode: !opened.data && showsCode(call),
      flaggedAsError: result.isError,
      deeds: [],
      readings: null,
      tallies: null,
      terms: null,
    };
    const shown = this.intentsShownBy(step, call);
    for (const intent of shown.length ? call.intents.concat(shown) : call.intents) this.addDeed(intent, step, call);
    if (wentWrong(step)) this.lastFailure = step;
    this.steps.push(step);
    this.mentions.add({ text: step.output, step, origin: "output" });
  }

  /** A script of any name is known by what it prints: the commands that it echoes, and a test runner's summary. */
  private intentsShownBy(step: Step, { intents }: OpenCall): Intent[] {
    const last = this.byKind.get("test")?.at(-1);
    // A run that was left going, or sent to a log, is read by a later call.
    const followsUp =
      last && (last.outcome.state === "unfinished" || last.command?.writes.some((log) => step.request.includes(log)));
    const script = intents.find(({ paths, kind }) => !paths && kind !== "ci");
    if (!followsUp && !script) return [];

    const text = ends(step.output);
    const echoed =
      text
        .match(ECHOED_COMMAND)
        ?.slice(0, 10)
        .flatMap((line) => readShellLine(line.slice(2)))
        .flatMap(commandIntents) ?? [];
    const shown: Intent[] = echoed
      .filter(({ kind }) => isCheck(kind) && kind !== "test")
      .map(({ kind, command }) => ({ kind, command }));
    if (!intents.some(({ kind }) => kind === "test" || kind === "ci") && TEST_SUMMARY.test(text)) {
      shown.push({ kind: "test", command: followsUp ? last.command : undefined });
    }
    return shown.filter(({ kind }) => !intents.some((intent) => intent.kind === kind));
  }

  private addDeed(intent: Intent, step: Step, call: OpenCall): void {
    const order = step.order + step.deeds.length / (call.intents.length + 1);
    const deed: Deed = {
      kind: intent.kind,
      paths: intent.paths,
      command: intent.command,
      step,
      order,
      outcome: deedOutcome(intent, step, call),
    };
    step.deeds.push(deed);
    append(this.byKind, deed.kind, deed);
    for (const path of deed.paths ?? []) append(this.byFileName, path.includes("*") ? "*" : fileKey(path), deed);
    if (changesCode(deed) && order > (this.lastCodeChange?.order ?? 0)) this.lastCodeChange = deed;
  }
}

function showsCode({ intents, commands, request }: OpenCall): boolean {
  if (intents.length) return !commands.length && intents.every(({ paths }) => paths);
  const printsFiles = commands.length
    ? commands.every(({ program }) => FILE_PRINTERS.has(program))
    : !/count|stat|search|grep/i.test(request.slice(0, 30));
  return printsFiles && (request.slice(0, 300).match(/\.\w+(?=[\s,]|$)/g) ?? []).some(isProgram);
}

function changesCode({ outcome, paths, command, step }: Deed): boolean {
  if (outcome.state !== "ok") return false;
  if (command?.program === "git" && BRINGS_IN_CODE.test([command.program, ...command.args].join(" ")))
    return !/up.to.date/i.test(step.output);
  // A report that a check writes, or a change of mode, is no change to what was checked.
  if (command && (command.program === "chmod" || step.deeds.some((deed) => deed.command === command && !deed.paths)))
    return false;
  return (
    paths?.some((path) => path === "*" || (isCode(path.replaceAll("*", "x")) && !SCRATCH_FILE.test(baseName(path)))) ??
    false
  );
}

/** Without the extension, so that "the README" finds README.md. */
function fileKey(path: string): string {
  return baseName(path).replace(/(?<=.)\.\w+$/, "");
}

function append<Key>(lists: Map<Key, Deed[]>, key: Key, deed: Deed): void {
  const list = lists.get(key);
  // Results may arrive out of order, and a list is kept in the order of the calls.
  if (!list) lists.set(key, [deed]);
  else if (list[list.length - 1].order <= deed.order) list.push(deed);
  else list.splice(list.findLastIndex(({ order }) => order <= deed.order) + 1, 0, deed);
}
