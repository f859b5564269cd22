import type { Confidence } from "../labels/bands";
import type { Domain } from "../labels/domain";
import type { Label, Signature } from "../labels/label";

export const AUDIENCES = ["external", "confidential", "internal"] as const;
export type Audience = (typeof AUDIENCES)[number];

export type ClaimType =
  | "dollar_amount"
  | "percentage"
  | "count"
  | "quantity"
  | "date"
  | "person"
  | "entity"
  | "quote"
  | "term"
  | "placeholder"
  | "url"
  | "statement";

export type Match = "ground_truth_direct" | "within_tolerance" | "derived" | "source" | "safe_pattern";

export type Reason =
  "placeholder" | "internal_only" | "off_limits" | "anti_fact" | "stale" | "contradicts" | "unverified";

export interface Parsed {
  /** A number (42 for "42%"), or an ISO date as precise as it was written. */
  value?: number | string;
  min?: number | string;
  max?: number | string;
  currency?: string;
  unit?: string;
}

/** A remark that never blocks. With a `replacement`, the exact value is one click away. */
export interface Note {
  kind:
    | "within_tolerance"
    | "loose_bound"
    | "leans_on_target"
    | "unopened_citation"
    | "superlative"
    | "goal_reached"
    | "unsupported_label";
  message: string;
  replacement?: string;
}

/** The place in a source document that supports or contradicts a claim. */
export interface Evidence {
  /** The document's name. */
  source: string;
  passage: string;
  line: number;
}

/** How far a claim can be relied on, and where to confirm it. */
export interface Labelling {
  label: Label;
  label_reason: string;
  /** The kind of source to consult. Null for FACT. */
  verify_with: string | null;
  /** The pattern of invention that the claim looks like. */
  signature: Signature | null;
  /** Set when the claim is a high-stakes specific. */
  high_stakes: Domain | null;
  /** For a kind of claim that has a confidence band. */
  confidence: Confidence | null;
  /** The label that the text itself put on the claim. */
  marked_as: Label | null;
}

/** One claim of the draft, with its verdict. */
export interface Extraction extends Labelling {
  type: ClaimType;
  value: string;
  /** UTF-16 offsets: `text.slice(start, end) === value`. */
  start: number;
  end: number;
  line: number;
  context: string;
  parsed: Parsed | null;
  verdict: "PASS" | "FAIL";
  match: Match | null;
  reason: Reason | null;
  /** The key of the fact that the claim is about. */
  fact: string | null;
  /** That fact in plain words: "Annual recurring revenue". */
  fact_name: string | null;
  /** The keys of every fact that the verdict rests on. */
  rests_on: string[];
  /** Why the claim was tied to that fact, in plain words. */
  bound_by: string | null;
  /** What the draft says the figure is about: the start of a new fact's name, or of an alias. */
  subject: string | null;
  ground_truth_says: string | null;
  /** The verdict as one sentence for the writer. */
  explanation: string;
  formula: string | null;
  suggested_fix: string | null;
  /** Text for the span that makes the claim pass. */
  replacement: string | null;
  notes: Note[];
  evidence: Evidence | null;
  /** The figures and words that the sources were searched for. Empty if they were not searched. */
  searched: string[];
}

export interface Gate {
  /** From 1 to 8. */
  id: number;
  name: string;
  status: "passed" | "failed" | "not_applicable";
  /** It failed, and that stops the draft. */
  blocks: boolean;
  /** What to do about a gate that failed. */
  message: string | null;
  /** What failed the gate or, if it passed, what it looked at. */
  spans: { start: number; end: number; value: string }[];
}

export interface Report {
  verdict: "PASS" | "FAIL";
  pass: boolean;
  fails: number;
  blocks_publish: boolean;
  regeneration_count: number;
  audience: Audience;
  /** The day that the check treated as today. */
  as_of: string;
  /** The "⚠️ flagged" note that a failing internal draft carries. */
  flag: string | null;
  extractions: Extraction[];
  gates: Gate[];
}
