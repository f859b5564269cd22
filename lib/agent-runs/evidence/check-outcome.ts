import {
  type Check,
  CHECK_TROUBLE,
  type CheckKind,
  CHECKS,
  DIAGNOSTIC,
  LEFT_RUNNING,
  NOTHING_RAN,
  STILL_RUNNING,
  TEST_SUMMARY,
  VERDICT_FAILED,
  VERDICT_PASSED,
} from "../knowledge/checks";
import { ends, lastLine, lineMatching } from "../text/excerpts";
import type { ReadCall } from "./call-intents";
import { isCheck } from "./command-intents";
import { dataOutcome } from "./outcome";
import type { Intent, Outcome, Step } from "./step";

const BUILD_BROKE = /build failed|could not compile|error TS\d/i;
const PASSED_TEST = /^\s*[✓✔√] .*$/gm;
/** Go and Cargo say "ok" of a run that held no tests. */
const EMPTY_RUN = /^ok\b.*\[no tests to run\]$|^test result: ok\. 0 passed.*/gm;
const COVERAGE_GATE = /Required test coverage|coverage threshold|does not meet .{0,20}threshold/i;

/** How one check of a call ended. */
export function checkOutcome(intent: Intent & { kind: CheckKind }, step: Step, call: ReadCall): Outcome {
  // The name of a test that passed may speak of errors.
  const text = ends(step.output).replace(PASSED_TEST, (line) => (VERDICT_FAILED.test(line) ? "" : line));
  const own = ownVerdict(intent, text, call);
  if (own) return own;

  const last = call.intents.findLast(({ kind }) => isCheck(kind) && kind !== "build" && kind !== "types");
  // Where tests went on to run, the checks that came before them had passed.
  const ledToTests =
    intent.kind !== "test" &&
    (last?.kind === "test"
      ? !intent.command?.masked || intent.command === last.command
      : intent.kind === "build" && intent.command?.masked === false && intent.command !== call.commands.at(-1));
  if (ledToTests && TEST_SUMMARY.test(text) && !BUILD_BROKE.test(text)) return { state: "ok", line: "" };

  const signOff = intent.command?.masked ? signOffOf(call) : null;
  const printed = signOff && text.trimEnd().endsWith(signOff) ? text.slice(0, text.lastIndexOf(signOff)) : text;
  const success = lineMatching(printed.replace(EMPTY_RUN, ""), VERDICT_PASSED);
  const reported = step.data ? dataOutcome(step.data, false, 0) : null;
  const failure =
    lineMatching(text, VERDICT_FAILED) ??
    (success && intent.kind === "test" ? null : lineMatching(text, CHECK_TROUBLE));
  if (failure) return { state: "failed", line: failure };
  const isHidden =
    intent.command?.masked &&
    (intent.kind === "lint" || intent.kind === "types") &&
    (call.commands.some(({ program }) => program === "true") || (signOff && call.commands.length === 2));
  const diagnostic = isHidden && !success && lineMatching(text, DIAGNOSTIC);
  if (diagnostic) return { state: "failed", line: diagnostic };
  if (reported) return reported;
  const idle =
    (success || intent.kind === "build" ? null : lineMatching(text, NOTHING_RAN)) ??
    (success ? null : lineMatching(text, LEFT_RUNNING)) ??
    (intent.kind === "ci" ? lineMatching(text, STILL_RUNNING) : null);
  const isCutShort =
    intent.kind === "test" &&
    call.commands.at(-1)?.program === "head" &&
    !TEST_SUMMARY.test(text) &&
    !/\d+ pass|^OK\b/m.test(text);
  if (isCutShort) return { state: "unfinished", line: lastLine(text) };
  if (idle) return { state: "unfinished", line: idle };
  // An exit status belongs to the last command of the line.
  const isLast = !intent.command || intent.command === call.intents.at(-1)?.command;
  return success && !(isLast && (step.exitCode || step.flaggedAsError)) ? { state: "ok", line: success } : step.outcome;
}

/** The words of a closing `echo finished`, which are printed however the check ended. */
function signOffOf({ commands, request }: ReadCall): string | null {
  const last = commands.at(-1);
  return last?.program === "echo" && /[;\n]\s*echo [^$;&|\n]*$/.test(request) ? last.args.join(" ") : null;
}

/** Where something else in the call may have failed, a check is judged by the verdict that only it gives. */
function ownVerdict(
  { kind, command }: Intent & { kind: CheckKind },
  text: string,
  { intents }: ReadCall,
): Outcome | null {
  const { own }: Check = CHECKS[kind];
  const isShared = intents.some((other) => isCheck(other.kind) && other.command !== command && other.kind !== kind);
  if (!own || !(isShared || (kind === "test" && COVERAGE_GATE.test(text)))) return null;
  const failure = lineMatching(text, own.failed);
  if (failure) return { state: "failed", line: failure };
  const success = lineMatching(text, own.passed);
  return success ? { state: "ok", line: success } : null;
}
