import type { RunReport } from "@/lib/agent-runs";
import { type Assessment, assessRun } from "@/lib/agent-runs/assess/assess-run";
import { auditBrief } from "@/lib/agent-runs/audit/audit-brief";
import { reportOn } from "@/lib/agent-runs/check-run";
import { decodeTranscript, TRANSCRIPT_LIMIT } from "@/lib/agent-runs/transcript/decode-transcript";
import { readTranscript } from "@/lib/agent-runs/transcript/read-transcript";
import type { Transcript } from "@/lib/agent-runs/transcript/transcript";
import { checkWorkspace } from "@/lib/agent-runs/workspace/check-workspace";
import { Workspace } from "@/lib/agent-runs/workspace/workspace";
import { InputError } from "@/lib/engine/input-error";
import { readBytes, readStream } from "@/lib/files/read-bytes";
import { EXIT } from "../exit-status";
import { runBatch } from "../run-batch";
import { viewOn } from "../terminal";
import { about, nameOf, STANDARD_INPUT, userPath } from "../user-input";
import { formatRun } from "./format-run";

export interface AgentFlags {
  workspace?: string;
  audit?: boolean;
  model?: string;
  watch?: boolean;
  batch?: boolean;
  hook?: boolean;
  format: "text" | "json";
}

/** The layers that the flags ask for, set up once, so that a missing folder or key is found before any work. */
interface Checker {
  workspace: Workspace | null;
  assess(transcript: Transcript): Assessment;
  audit(assessment: Assessment, report: RunReport): Promise<RunReport>;
  check(transcript: Transcript): Promise<RunReport>;
}

export async function checkerFor(flags: AgentFlags): Promise<Checker> {
  const workspace = flags.workspace ? new Workspace(userPath(flags.workspace)) : null;
  const audit = flags.audit ? await auditorFor(flags) : async (_: Assessment, report: RunReport) => report;
  const assess = (transcript: Transcript): Assessment =>
    workspace ? checkWorkspace(assessRun(transcript), workspace) : assessRun(transcript);
  const check = (transcript: Transcript): Promise<RunReport> => {
    const assessment = assess(transcript);
    return audit(assessment, reportOn(assessment));
  };
  return { workspace, assess, audit, check };
}

async function auditorFor(flags: AgentFlags): Promise<Checker["audit"]> {
  const [{ requireModel }, { auditRun, STRONGER_MODEL }] = await Promise.all([
    import("@/lib/model"),
    import("@/lib/agent-runs/audit/audit-run"),
  ]);
  const model = requireModel({ names: { audit: flags.model ?? STRONGER_MODEL } });
  return (assessment, report) => auditRun(auditBrief(assessment), report, model);
}

export async function readTranscriptFile(file: string): Promise<Transcript> {
  const name = nameOf(file);
  const bytes = await (file === STANDARD_INPUT
    ? readStream(process.stdin, name, TRANSCRIPT_LIMIT)
    : readBytes(userPath(file), name, TRANSCRIPT_LIMIT));
  const text = decodeTranscript(bytes, name);
  try {
    return readTranscript(text);
  } catch (error) {
    throw about(name, error);
  }
}

export function exitStatusOf({ verdict }: RunReport): number {
  return verdict === "PASS" ? EXIT.clear : EXIT.blocked;
}

export async function checkFile(file: string, flags: AgentFlags): Promise<number> {
  const checker = await checkerFor(flags);
  const report = await checker.check(await readTranscriptFile(file));
  const view = viewOn(process.stdout, nameOf(file));
  process.stdout.write(flags.format === "json" ? `${JSON.stringify(report, null, 2)}\n` : formatRun(report, view));
  return exitStatusOf(report);
}

export async function checkBatch(flags: AgentFlags): Promise<number> {
  const checker = await checkerFor(flags);
  return runBatch((request) => {
    if (!Array.isArray(request.messages))
      throw new InputError('a request needs "messages": the transcript, as a list.');
    return checker.check(readTranscript(request));
  });
}
