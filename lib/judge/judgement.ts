import type { Evidence } from "@/lib/engine";

export const JUDGE_NAME = "hallucination-judge";

export type FindingKind = "invented-number" | "invented-entity" | "fabricated-quote" | "over-specific" | "unknowable";
export type Severity = "critical" | "high" | "medium" | "low";

/** From this confidence, a suspicion is a probable hallucination. */
export const PROBABLE = 0.7;
/** From this confidence, an invented entity, a fabricated quote or an over-specific figure fails the report. */
export const VETO = 0.8;

export interface SelfCheck {
  samples: { answer: string; agrees: boolean }[];
  confidence_before: number;
}

export interface JudgeFinding {
  id: string;
  claim: string;
  location: string;
  kind: FindingKind;
  /** The claim as a question that does not suggest its answer. */
  question: string;
  /** What was searched for, where, and with what result. */
  grounding_attempt: string;
  severity: Severity;
  confidence: number;
  /** The passage that contradicts the claim. */
  evidence?: Evidence;
  selfcheck?: SelfCheck;
}

/** A claim that cites a source which exists. Whether that source says so is for a citation check to settle. */
export interface DeferredClaim {
  claim: string;
  location: string;
  cites: string;
  /** The search found it in the sources all the same. */
  grounded: boolean;
}

export interface Judgement {
  judge: typeof JUDGE_NAME;
  reviewed_at: string;
  report_path: string;
  verdict: "pass" | "conditional" | "fail" | "abstain";
  score: number;
  confidence: number;
  /** The verdict's cause, in a sentence. */
  reason: string;
  findings: JudgeFinding[];
  deferred: DeferredClaim[];
  summary: {
    /** The findings, and the deferred claims that were not found. */
    total_suspicious: number;
    probable_hallucinations: number;
    confidence_distribution: { high: number; medium: number; low: number };
    grounded: number;
    sources_searched: number;
  };
  /** What was left undone: a file that could not be read, or a SelfCheck that did not finish. */
  warnings?: string[];
}
