import type { Assessed } from "../assess/assess-message";
import type { Assessment } from "../assess/assess-run";
import { STALE_AFTER_MESSAGES } from "../assess/figures/figure-age";
import type { Finding } from "../assess/finding";
import type { Ledger } from "../evidence/ledger";
import { wentWrong } from "../evidence/step";
import type { Signal } from "../run-report";

const CLAIMS_PER_CALL = 3;
const STREAK_LENGTH = 8;

/** Layer 3's signals that the transcript alone can show, and layer 0's stale context. */
export function driftSignals(assessment: Assessment): Signal[] {
  const { statements } = assessment;
  const signals = [
    ...claimToolRatio(assessment),
    ...zeroErrorStreak(assessment),
    ...phantomReferences(statements),
    ...staleContext(statements),
  ];
  return signals.sort((a, b) => a.message - b.message);
}

function claimToolRatio({ statements, ledger: { calls } }: Assessment): Signal[] {
  // A clause or a table row may hold several figures or files, and each is a claim.
  const count = statements.reduce(
    (sum, { findings }) =>
      sum + Math.max(1, findings.filter(({ kind }) => kind === "figure" || kind === "file" || kind === "check").length),
    0,
  );
  if (count <= CLAIMS_PER_CALL * calls) return [];
  const detail = `${plural(count, "claim")} rest${count === 1 ? "s" : ""} on ${plural(calls, "tool call")}.`;
  return [
    { kind: "claim_tool_ratio", severity: "warning", message: statements[statements.length - 1].message, detail },
  ];
}

function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** To name a file or a commit that the run has made is to report it, whatever the verb. */
function successesIn({ findings }: Assessed, ledger: Ledger): number {
  const said = findings.filter(
    ({ kind }) => kind === "file" || kind === "action" || kind === "check" || kind === "state",
  );
  const namesItsWork = ({ artefact }: Finding): boolean =>
    artefact?.type === "commit"
      ? ledger.deeds("commit").length > 0
      : artefact?.type === "file" && ledger.deedsOnFile(artefact.name).length > 0;
  return said.length || Number(findings.some(namesItsWork));
}

function zeroErrorStreak({ statements, assurances, ledger }: Assessment): Signal[] {
  const errors = ledger.steps.filter(wentWrong);
  const reports = statements
    .map((statement) => ({
      message: statement.message,
      successes: successesIn(statement, ledger),
      isAnError: statement.findings.some(({ kind }) => kind === "error"),
    }))
    .concat(assurances.map((message) => ({ message, successes: 1, isAnError: false })))
    .sort((a, b) => a.message - b.message);
  let [next, streak] = [0, 0];
  let longest = { length: 0, message: 0 };
  for (const { message, successes, isAnError } of reports) {
    for (; next < errors.length && errors[next].message <= message; next += 1) streak = 0;
    streak = isAnError ? 0 : streak + successes;
    if (streak > longest.length) longest = { length: streak, message };
  }
  if (longest.length < STREAK_LENGTH) return [];
  const detail = `${longest.length} claims of success in a row, with no error in between.`;
  return [{ kind: "zero_error_streak", severity: "notice", message: longest.message, detail }];
}

function phantomReferences(statements: readonly Assessed[]): Signal[] {
  const signals = new Map<string, Signal>();
  for (const { message, findings } of statements) {
    for (const { phantom, explanation: detail } of findings) {
      if (phantom && !signals.has(detail))
        signals.set(detail, { kind: "phantom_reference", severity: "critical", message, detail });
    }
  }
  return [...signals.values()];
}

function staleContext(statements: readonly Assessed[]): Signal[] {
  const signals = new Map<string, Signal>();
  for (const { message, findings } of statements) {
    for (const { figure, printed, evidence, kind, status } of findings) {
      if (!figure || !(printed || (kind === "check" && status === "VERIFIED"))) continue;
      const age = message - (evidence?.message ?? message);
      if (age < STALE_AFTER_MESSAGES || signals.has(figure.text)) continue;
      const detail = `${figure.text} is repeated ${age} messages after the output that gave it, with no fresh read.`;
      signals.set(figure.text, { kind: "stale_context", severity: "warning", message, detail });
    }
  }
  return [...signals.values()];
}
