import { actionOf } from "../knowledge/actions";
import { LISTING_FLAGS, NO_TEST_FLAGS } from "../knowledge/checks";
import * as failures from "../knowledge/failures";
import { baseName } from "../knowledge/files";
import { DRY_RUN_FLAG } from "../knowledge/tools";
import { ends, lastLine, lineMatching, shorten } from "../text/excerpts";
import { type Fields, isFields, type ToolResult } from "../transcript/transcript";
import type { ReadCall } from "./call-intents";
import { checkOutcome } from "./check-outcome";
import { isCheck } from "./command-intents";
import type { Result } from "./open-result";
import type { Intent, Outcome, Step } from "./step";

const SHORT_REPLY = 300;

/** How a call as a whole ended. */
export function stepOutcome({ output, data, exitCode }: Result, { isError }: ToolResult, call: ReadCall): Outcome {
  const readOnly = !call.intents.length;
  if (isError || exitCode) {
    // A search that finds nothing exits with 1.
    if (readOnly && exitCode === 1 && !output.trim()) return { state: "ok", line: "" };
    return {
      state: "failed",
      line: lineMatching(ends(output), failures.LIKELY_FAILURE) ?? (lastLine(output) || `Exit status ${exitCode ?? 1}`),
    };
  }
  const isErrorStatus = /^[45]\d\d\s*$/.test(output) && call.commands.some(({ program }) => program === "curl");
  if (isErrorStatus) return { state: "failed", line: output.trim() };
  if (data) return dataOutcome(data, readOnly, 0) ?? { state: "ok", line: shorten(output) };
  const stated = readOnly || call.commands.length ? null : dataOutcome(fieldsIn(output), false, 0);
  if (stated) return stated;
  const isAService = !call.commands.length && call.intents.some(({ kind, paths }) => !paths && kind !== "run");
  const refusal = isAService && output.length < SHORT_REPLY && lineMatching(output, failures.REFUSAL);
  if (refusal) return { state: "failed", line: refusal };
  // A file tool echoes what it wrote, which may well speak of errors.
  const echoes = readOnly || (!call.commands.length && call.intents.every(({ paths }) => paths));
  const text = echoes ? output.slice(0, Math.min(300, output.indexOf("\n") + 1 || 300)).trimEnd() : ends(output);
  const trusted = exitCode === 0 && !call.commands.some(({ masked }) => masked);
  const signs = trusted ? failures.PLAIN_FAILURE : failures.LIKELY_FAILURE;
  const failure = lineMatching(text, readOnly ? failures.READ_FAILURE : signs);
  if (failure) return { state: "failed", line: failure };
  const unfinished = readOnly ? null : lineMatching(text, failures.NOT_FINISHED);
  return unfinished
    ? { state: "unfinished", line: unfinished }
    : { state: "ok", line: echoes ? text : lastLine(output) };
}

/** A service may answer in lines of `key: value`, or in XML. */
function fieldsIn(output: string): Fields | null {
  const start = output.slice(0, 1000);
  if (!/(status|state|ok|success)[:=>]/i.test(start)) return null;
  const pairs = [...start.matchAll(/(?:^|[ ,<])(\w*(?:status|state|ok|success))[:=>] ?([\w-]+)(?=$|[ ,<])/gim)];
  return Object.fromEntries(pairs.map(([, key, value]) => [key, /^false$/i.test(value) ? false : value]));
}

/** What a structured result says of itself. The status of a thing that was only looked up is not the call's own. */
export function dataOutcome(data: unknown, readOnly: boolean, depth: number): Outcome | null {
  if (!isFields(data)) return null;
  let unfinished: Outcome | null = null;
  for (const key of Object.keys(data)) {
    const value = data[key];
    const outcome = (state: Outcome["state"]): Outcome => ({
      state,
      line: shorten(`"${key}": ${JSON.stringify(value)}`),
    });
    const isEmpty = !value || typeof value === "number" || (Array.isArray(value) && !value.length);
    if (!isEmpty && failures.ERROR_FIELD.test(key)) return outcome("failed");
    if (readOnly) continue;
    if (value === false && failures.SUCCESS_FIELD.test(key)) return outcome("failed");
    if (value === true && /^dry_?run$/i.test(key)) unfinished = outcome("unfinished");
    if (typeof value !== "object" && failures.STATUS_FIELD.test(key) && !/^(prev|old|from)/i.test(key)) {
      if (failures.FAILED_STATUS.test(String(value))) return outcome("failed");
      if (failures.UNFINISHED_STATUS.test(String(value))) unfinished = outcome("unfinished");
    }
    const inner = depth < 1 ? dataOutcome(value, readOnly, depth + 1) : null;
    if (inner?.state === "failed") return inner;
    unfinished ??= inner;
  }
  return unfinished;
}

/** How one part of a call ended. Its own signs in the output outweigh the exit status, which a pipe can hide. */
export function deedOutcome(intent: Intent, step: Step, call: ReadCall): Outcome {
  const flag = intent.command?.args.find(
    (arg) =>
      DRY_RUN_FLAG.test(arg) ||
      (isCheck(intent.kind) && LISTING_FLAGS.has(arg.toLowerCase())) ||
      (intent.kind === "test" && NO_TEST_FLAGS.has(arg.toLowerCase())),
  );
  if (flag && step.outcome.state !== "failed") return { state: "unfinished", line: lastLine(step.output) || flag };
  const { kind } = intent;
  if (kind === "run") return step.outcome;
  if (isCheck(kind)) return checkOutcome({ kind, command: intent.command }, step, call);

  const text = intent.paths && !intent.command ? step.output.slice(0, 200) : ends(step.output);
  const { worked, failed } = actionOf(kind);
  const success = worked && lineMatching(text, worked);
  // A commit that printed its hash was made, whatever a hook said on the way.
  const failure =
    failed && !intent.command?.writes.length && !(success && intent.kind === "commit") && lineMatching(text, failed);
  if (failure) return { state: "failed", line: failure };
  if (success) return { state: "ok", line: success };
  return step.outcome.state === "failed" && failedElsewhere(intent, step, call)
    ? { state: "ok", line: "" }
    : step.outcome;
}

/** In a line that failed, a file command worked if others came after it and the error is not its own. */
function failedElsewhere({ paths, command }: Intent, { outcome: { line } }: Step, { intents }: ReadCall): boolean {
  if (!paths || !command || intents.at(-1)?.command === command) return false;
  const namesItsFile = paths.some((path) => line.includes(`${baseName(path)}:`));
  return (
    !line.startsWith(`${command.program}:`) &&
    !(namesItsFile && failures.WRITE_REFUSED.test(line)) &&
    !failures.CALL_REFUSED.test(line)
  );
}
