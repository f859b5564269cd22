import { isClaim } from "../assess/assess-message";
import type { Assessment } from "../assess/assess-run";
import type { Finding } from "../assess/finding";
import type { Figure } from "../claims/figures";
import { evidenceFile } from "./evidence-file";

const MAX_QUESTIONS = 40;

/** A neutral question about one claim. Only `text` and `message` go to the model; the rest is for the comparison. */
export interface Inquiry {
  text: string;
  message: number;
  claim: number;
  figure?: Figure;
  hash?: string;
}

/** One request. File checks go to the cheap model, and logic to the stronger one. */
export interface Round {
  job: "checking" | "audit";
  evidence: string;
  inquiries: Inquiry[];
}

/** All that an audit needs, as plain data of a bounded size, so that it can be kept without the transcript. */
export interface AuditBrief {
  runModel: string | null;
  rounds: Round[];
}

export function auditBrief(assessment: Assessment): AuditBrief {
  const asked = assessment.statements
    .filter(isClaim)
    .flatMap(({ message, findings }, claim) =>
      findings.filter(({ topic }) => topic).map((finding) => ({ message, claim, finding })),
    )
    .slice(-MAX_QUESTIONS);

  const rounds = (["checking", "audit"] as const).flatMap((job): Round[] => {
    const own = asked.filter(
      ({ finding: { kind } }) => (kind === "file" || kind === "reference") === (job === "checking"),
    );
    if (!own.length) return [];
    const cited = own.flatMap(({ finding }) => finding.evidence?.message ?? []);
    const evidence = evidenceFile(
      assessment,
      own.map(({ message }) => message),
      cited,
    );
    const inquiries = own.map(({ message, claim, finding }) => {
      const hash = finding.artefact?.type === "commit" ? finding.artefact.name : undefined;
      return { text: questionFor(finding), message, claim, figure: finding.figure, hash };
    });
    return [{ job, evidence, inquiries }];
  });
  return { runModel: assessment.transcript.model, rounds };
}

/** Gives away nothing of what the agent concluded: no result, figure or hash. */
function questionFor({ kind, topic, artefact, figure }: Finding): string {
  switch (kind) {
    case "file":
      return `How did the latest call that ${artefact?.exists ? "writes" : "deletes"} ${topic} end, if there is one?`;
    case "reference":
      return `Does the evidence show ${topic} to exist?`;
    case "check":
      return `How did ${topic} end, if there is one?${figure ? " Give the number of tests that passed as the value." : ""}`;
    case "figure":
      return `What value does the evidence give, or add up to, for: ${topic}?`;
    case "identifier":
      return `What is ${topic}?`;
    case "error":
      return "Does any output show an error?";
    default:
      return `What does the evidence show as to ${topic}?`;
  }
}
