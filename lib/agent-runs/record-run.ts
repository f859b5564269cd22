import { assessRun } from "./assess/assess-run";
import { type AuditBrief, auditBrief } from "./audit/audit-brief";
import { reportOn } from "./check-run";
import type { RunReport } from "./run-report";
import { type TimelineEntry, timelineOf } from "./timeline";
import { readTranscript } from "./transcript/read-transcript";
import type { Transcript } from "./transcript/transcript";

/** All that is kept of a run, as plain data: its transcript is not. */
export interface RunRecord {
  report: RunReport;
  timeline: TimelineEntry[];
  auditBrief: AuditBrief;
}

export interface RecordedRun extends RunRecord {
  /** The first line of what the agent was asked to do. */
  task: string | null;
}

export function recordRun(text: string): RecordedRun {
  const assessment = assessRun(readTranscript(text));
  const report = reportOn(assessment);
  const timeline = timelineOf(assessment, report);
  return { report, timeline, auditBrief: auditBrief(assessment), task: taskOf(assessment.transcript) };
}

/** A harness puts its own notes, in tags, before the person's first words. */
function taskOf({ messages }: Transcript): string | null {
  const first = messages.find(
    ({ role, text }) => role === "user" && /^\s*[^\s<]/.test(text) && !/^(Caveat:|# AGENTS\.md)/.test(text),
  );
  return first?.text.trim().split("\n", 1)[0] ?? null;
}
