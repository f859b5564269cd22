import type { ActionKind } from "../knowledge/actions";
import type { CheckKind } from "../knowledge/checks";
import type { Evidence } from "../run-report";
import { shorten } from "../text/excerpts";
import type { ShellCommand } from "./shell-line";

export interface Outcome {
  /** `unfinished` is a dry run, a draft, or work that is still queued. */
  state: "ok" | "failed" | "unfinished";
  /** The line of output that shows it. */
  line: string;
}

/** A tool call joined to its result. */
export interface Step {
  /** Its place among the calls. */
  order: number;
  /** The index of the message that holds the result. */
  message: number;
  tool: string;
  input: unknown;
  /** The command line of a shell, or else the tool's name and arguments. */
  request: string;
  /** What the tool printed, without its envelope. */
  output: string;
  /** The output as data, when it is JSON. */
  data: unknown;
  exitCode: number | null;
  /** The harness marked the result as an error. */
  flaggedAsError: boolean;
  outcome: Outcome;
  /** It only looked at things. */
  readOnly: boolean;
  /** Its output is source code: a file that was read, or the echo of an edit. */
  showsCode: boolean;
  deeds: Deed[];
  /** What has been worked out from it: see `noted`. */
  notes: unknown[] | null;
}

/** What a call sets out to do. `run` is a program or tool whose effects are not known. */
export interface Intent {
  kind: ActionKind | CheckKind | "run";
  /** The files that it writes or deletes. */
  paths?: string[];
  command?: ShellCommand;
}

/** One thing that a step did, or tried to. A command line may hold several, which can end differently. */
export interface Deed extends Intent {
  step: Step;
  /** Its place among all the deeds of the run. */
  order: number;
  outcome: Outcome;
}

export function evidenceOf(step: Step, line = step.outcome.line): Evidence {
  return { message: step.message, excerpt: shorten(line), call: shorten(step.request, 160) };
}

/** The call failed, or one of the commands of its line did. */
export function wentWrong({ outcome, deeds }: Step): boolean {
  return outcome.state === "failed" || deeds.some((deed) => deed.outcome.state === "failed");
}

export function changesFiles({ deeds }: Step): boolean {
  return deeds.some(({ paths }) => paths);
}

let kindsOfNote = 0;

/** Works something out from a step when a claim first needs it, and keeps it there. Callers must not change it. */
export function noted<Note extends NonNullable<unknown>>(work: (step: Step) => Note): (step: Step) => Note {
  const place = kindsOfNote++;
  return (step) => ((step.notes ??= new Array(kindsOfNote))[place] ??= work(step)) as Note;
}
