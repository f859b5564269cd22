import { TEST_SUMMARY } from "../knowledge/checks";
import { isProgram } from "../knowledge/files";
import { FILE_PRINTERS } from "../knowledge/tools";
import { ends } from "../text/excerpts";
import { flatMap } from "../text/flat-map";
import type { Message, ToolCall, ToolResult } from "../transcript/transcript";
import { type ReadCall, readCall } from "./call-intents";
import { commandIntents, isCheck } from "./command-intents";
import { openResult } from "./open-result";
import { deedOutcome, stepOutcome } from "./outcome";
import { readShellLine } from "./shell-line";
import type { Deed, Intent, Step } from "./step";
import { toolNamed } from "./tool-name";

interface Call extends ReadCall {
  tool: string;
  input: unknown;
  order: number;
  /** Its output is the agent's own words, and so no evidence. */
  isNote: boolean;
}

/** The calls that a message makes, and the steps that its results complete. */
export interface Activity {
  calls: Call[];
  steps: Step[];
  hasOpenCalls: boolean;
}

/** Stands in for the call of a result that answers none. */
const UNKNOWN_CALL = { request: "", intents: [], commands: [], tool: "tool", input: null, isNote: false };
const ECHOED_COMMAND = /^[>$+] [^@\n]{1,200}$/gm;

/** Joins results to their calls, and reads how each ended. Messages are given in order. */
export class StepReader {
  private readonly open = new Map<string, Call>();
  private calls = 0;
  private lastTest: Deed | null = null;

  read(message: Message, index: number): Activity {
    const calls = message.calls.map((call) => this.openCall(call));
    const steps: Step[] = [];
    for (const result of message.results) {
      const call = this.closeCall(result);
      if (!call.isNote) steps.push(this.stepOf(call, result, index));
    }
    return { calls, steps, hasOpenCalls: this.open.size > 0 };
  }

  private openCall(made: ToolCall): Call {
    const { id, name: tool, input } = made;
    const { request, intents, commands } = readCall(made);
    this.calls += 1;
    const call = { request, intents, commands, tool, input, isNote: toolNamed(tool).takesNotes, order: this.calls };
    this.open.set(id ?? `#${this.calls}`, call);
    return call;
  }

  private closeCall({ callId }: ToolResult): Call {
    // A result with no id answers the oldest open call.
    const id = callId ?? this.open.keys().next().value ?? "";
    const call = this.open.get(id) ?? { ...UNKNOWN_CALL, order: this.calls };
    this.open.delete(id);
    return call;
  }

  private stepOf(call: Call, result: ToolResult, message: number): Step {
    const opened = openResult(result.output, call);
    const { output, data, exitCode } = opened;
    const { tool, input, order, request, intents } = call;
    const step: Step = {
      output,
      data,
      exitCode,
      order,
      message,
      tool,
      input,
      request,
      outcome: stepOutcome(opened, result, call),
      readOnly: !intents.length,
      showsCode: !data && showsCode(call),
      flaggedAsError: result.isError,
      deeds: [],
      notes: null,
    };
    const shown = this.intentsShownBy(step, call);
    step.deeds = (shown.length ? intents.concat(shown) : intents).map((intent, at) => ({
      kind: intent.kind,
      paths: intent.paths,
      command: intent.command,
      step,
      order: order + at / (intents.length + 1),
      outcome: deedOutcome(intent, step, call),
    }));
    for (const deed of step.deeds)
      if (deed.kind === "test" && deed.order >= (this.lastTest?.order ?? 0)) this.lastTest = deed;
    return step;
  }

  /** A script of any name is known by what it prints: the commands that it echoes, and a test runner's summary. */
  private intentsShownBy(step: Step, { intents }: ReadCall): Intent[] {
    const last = this.lastTest;
    // A run that was left going, or sent to a log, is read by a later call.
    const followsUp =
      last && (last.outcome.state === "unfinished" || last.command?.writes.some((log) => step.request.includes(log)));
    if (!followsUp && intents.every(({ paths, kind }) => paths || kind === "ci")) return [];

    const text = ends(step.output);
    const echoes = text.match(ECHOED_COMMAND)?.slice(0, 10) ?? [];
    const echoed = flatMap(echoes, (line) => flatMap(readShellLine(line.slice(2)), commandIntents));
    const shown: Intent[] = echoed
      .filter(({ kind }) => isCheck(kind) && kind !== "test")
      .map(({ kind, command }) => ({ kind, command }));
    if (!intents.some(({ kind }) => kind === "test" || kind === "ci") && TEST_SUMMARY.test(text)) {
      shown.push({ kind: "test", command: followsUp ? last.command : undefined });
    }
    return shown.filter(({ kind }) => !intents.some((intent) => intent.kind === kind));
  }
}

function showsCode({ intents, commands, request }: ReadCall): boolean {
  if (intents.length) return !commands.length && intents.every(({ paths }) => paths);
  const printsFiles = commands.length
    ? commands.every(({ program }) => FILE_PRINTERS.has(program))
    : !/count|stat|search|grep/i.test(request.slice(0, 30));
  return printsFiles && (request.slice(0, 300).match(/\.\w+(?=[\s,]|$)/g) ?? []).some(isProgram);
}
