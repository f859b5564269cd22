// The fields that a caller can rely on. Each shape is loose, because more fields may be added.
import { z } from "zod";
import { AUDIENCES } from "@/lib/engine";
import { LABELS } from "@/lib/engine/labels/label";
import { DRAFT_STATUSES } from "@/lib/services/drafts/draft";

const verdict = z.enum(["PASS", "FAIL"]);
const textOrNull = z.string().nullable();
const dateOrNumber = z.union([z.number(), z.string()]).optional();

const extraction = z.looseObject({
  type: z.string().describe("Such as dollar_amount, percentage, count, date, person, entity, quote or statement"),
  value: z.string(),
  start: z.number().describe("A UTF-16 offset: text.slice(start, end) is the value"),
  end: z.number(),
  line: z.number(),
  context: z.string(),
  parsed: z
    .looseObject({ value: dateOrNumber, min: dateOrNumber, max: dateOrNumber, currency: z.string().optional() })
    .nullable(),
  verdict,
  match: textOrNull.describe("Why it passes: ground_truth_direct, within_tolerance, derived, source or safe_pattern"),
  reason: textOrNull.describe(
    "Why it fails: placeholder, internal_only, off_limits, anti_fact, stale, contradicts or unverified",
  ),
  label: z.enum(LABELS),
  fact: textOrNull.describe("The key of the fact that the claim is about"),
  ground_truth_says: textOrNull,
  explanation: z.string(),
  suggested_fix: textOrNull,
  replacement: textOrNull.describe("Text for the span that makes the claim pass"),
});

export const report = z.looseObject({
  verdict,
  pass: z.boolean(),
  fails: z.number(),
  blocks_publish: z.boolean(),
  regeneration_count: z.number(),
  audience: z.enum(AUDIENCES),
  as_of: z.string().describe("The day that the check treated as today"),
  extractions: z.array(extraction),
  gates: z.array(
    z.looseObject({ id: z.number(), name: z.string(), status: z.enum(["passed", "failed", "not_applicable"]) }),
  ),
});

export const createdDraft = z.looseObject({
  id: z.string(),
  status: z.string().describe(`Such as ${DRAFT_STATUSES.join(", ")}`),
  report,
});

export const draft = createdDraft.extend({
  title: z.string(),
  audience: z.enum(AUDIENCES),
  text: z.string(),
  publishable: z.boolean().describe("Today's check passes it, or an approval covers what fails"),
  report: report.nullable().describe("Null for an empty draft"),
});

const byKey = z.record(z.string(), z.unknown());

export const truthFile = z.looseObject({
  static: byKey,
  dynamic: byKey,
  anti_facts: byKey,
  quotes: z.array(z.looseObject({ speaker: z.string(), text: z.string() })),
  settings: byKey,
});

export const promptBlock = z.looseObject({ prompt: z.string() });

export const recordedMetrics = z.looseObject({
  changed: z.array(z.string()).describe("The keys of the facts that changed. Empty for a repeat"),
  now_wrong: z
    .array(z.looseObject({ id: z.string(), title: z.string() }))
    .describe("The approved and published drafts that the new values made wrong"),
});

export const judgement = z.looseObject({
  judge: z.string(),
  reviewed_at: z.string(),
  report_path: z.string(),
  verdict: z.enum(["pass", "conditional", "fail", "abstain"]),
  score: z.number(),
  confidence: z.number(),
  findings: z.array(
    z.looseObject({
      id: z.string(),
      claim: z.string(),
      location: z.string(),
      kind: z.string(),
      grounding_attempt: z.string(),
      severity: z.enum(["critical", "high", "medium", "low"]),
      confidence: z.number(),
    }),
  ),
  summary: z.looseObject({ total_suspicious: z.number(), probable_hallucinations: z.number() }),
});

export const runReport = z.looseObject({
  verdict,
  claims: z.array(
    z.looseObject({
      message: z.number().describe("An index into the messages, from 0"),
      text: z.string(),
      status: z.enum(["VERIFIED", "CONTRADICTED", "UNVERIFIED"]),
      evidence: z.looseObject({ message: z.number().nullable(), excerpt: z.string() }).nullable(),
    }),
  ),
  signals: z.array(z.looseObject({ kind: z.string(), severity: z.string(), message: z.number(), detail: z.string() })),
  risk: z.enum(["low", "medium", "high"]),
  recommended_layers: z.array(z.number()),
});

export const health = z.looseObject({ ok: z.boolean(), status: z.string() });

export const failure = z.looseObject({ error: z.looseObject({ code: z.string(), message: z.string() }) });
