import { isClaim, toClaim } from "./assess/assess-message";
import { type Assessment, assessRun } from "./assess/assess-run";
import { gradeRisk } from "./hygiene/grade-risk";
import { type RunReport, type Signal, verdictOf } from "./run-report";
import { adviceFor } from "./signals/advice";
import { driftSignals } from "./signals/drift";
import { readTranscript } from "./transcript/read-transcript";

/**
 * Layers 0, 1 and 3, on the text of a transcript in any known format, or on messages that are already parsed.
 * Throws an InputError for what cannot be read.
 */
export function checkRun(input: unknown): RunReport {
  return reportOn(assessRun(readTranscript(input)));
}

/** `observed` holds signals that were seen outside the transcript. */
export function reportOn(assessment: Assessment, observed: readonly Signal[] = []): RunReport {
  const claims = assessment.statements.filter(isClaim).map(toClaim);
  const signals = [...driftSignals(assessment), ...observed];
  return {
    verdict: verdictOf(claims, signals),
    claims,
    signals,
    ...gradeRisk(assessment, signals),
    advice: adviceFor(signals),
    messages: assessment.transcript.messages.length,
    tool_calls: assessment.ledger.calls,
  };
}
