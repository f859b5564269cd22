export type ClaimStatus = "VERIFIED" | "CONTRADICTED" | "UNVERIFIED";

export type ClaimKind =
  "file" | "action" | "check" | "figure" | "identifier" | "error" | "reference" | "state" | "output";

export interface Evidence {
  /** The index of the message that holds it, or null for what was read from the workspace. */
  message: number | null;
  excerpt: string;
  /** The command or tool call that gave it. */
  call: string | null;
}

export interface RunClaim {
  /** An index into the messages, system ones included, from 0. */
  message: number;
  /** An exact excerpt of that message. */
  text: string;
  kind: ClaimKind;
  status: ClaimStatus;
  /** The status as one sentence. */
  explanation: string;
  evidence: Evidence | null;
}

export type SignalKind =
  "claim_tool_ratio" | "zero_error_streak" | "output_stagnation" | "phantom_reference" | "stale_context";

export interface Signal {
  kind: SignalKind;
  severity: "notice" | "warning" | "critical";
  message: number;
  detail: string;
}

export type Risk = "low" | "medium" | "high";

export interface Advice {
  action: "none" | "note" | "prove" | "stop";
  text: string;
}

export interface AuditFinding {
  /** An index into the report's claims. */
  claim: number;
  model: string;
  question: string;
  /** What the auditor read in the evidence, or null when it found no answer. */
  answer: string | null;
  result: "agrees" | "disagrees" | "no_evidence";
}

export interface RunAudit {
  findings: AuditFinding[];
  /** Claims that were left out, as the audit asks about a bounded number. */
  skipped: number;
}

export interface RunReport {
  verdict: "PASS" | "FAIL";
  claims: RunClaim[];
  signals: Signal[];
  risk: Risk;
  /** Why the risk is what it is. */
  risk_factors: string[];
  recommended_layers: number[];
  advice: Advice;
  messages: number;
  tool_calls: number;
  /** Present when a second model audited the run. */
  audit?: RunAudit;
}

export function verdictOf(claims: readonly RunClaim[], signals: readonly Signal[]): RunReport["verdict"] {
  const fails =
    claims.some(({ status }) => status !== "VERIFIED") || signals.some(({ severity }) => severity === "critical");
  return fails ? "FAIL" : "PASS";
}
