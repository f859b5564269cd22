import { PROBABLE, VETO, type FindingKind, type JudgeFinding, type Judgement, type Severity } from "./judgement";

type Weighed = Pick<JudgeFinding, "kind" | "confidence">;

const VETOES: Partial<Record<FindingKind, string>> = {
  "invented-entity": "An invented name",
  "fabricated-quote": "A fabricated quote",
  "over-specific": "An over-specific figure",
};

export function severityOf({ kind, confidence }: Weighed): Severity {
  if (confidence >= VETO) return kind === "invented-entity" || kind === "fabricated-quote" ? "critical" : "high";
  return confidence >= PROBABLE ? "medium" : "low";
}

function scoreOf(findings: readonly Weighed[], probable: readonly Weighed[]): number {
  const has = (...kinds: FindingKind[]): boolean => probable.some(({ kind }) => kinds.includes(kind));
  const beyondThree = probable.length - 3;
  if (has("invented-entity") && has("invented-number", "over-specific") && has("fabricated-quote"))
    return Math.max(0, 35 - 5 * beyondThree);
  if (beyondThree >= 0) return Math.max(40, 65 - 5 * beyondThree);
  if (probable.length > 0) return probable.length === 1 ? 80 : 72;
  return Math.max(90, 100 - 3 * findings.length);
}

/** The score, and the verdict that follows from it or from a veto. */
export function weigh(findings: readonly Weighed[]): Pick<Judgement, "verdict" | "score" | "reason"> {
  const probable = findings.filter(({ confidence }) => confidence >= PROBABLE);
  const score = scoreOf(findings, probable);
  const veto = findings.find(({ kind, confidence }) => confidence >= VETO && VETOES[kind]);
  const counted = `${probable.length} ${probable.length === 1 ? "claim is" : "claims are"} probably invented.`;
  if (score < 70) return { verdict: "fail", score, reason: counted };
  if (veto) return { verdict: "fail", score, reason: `${VETOES[veto.kind]} fails the report, whatever its score.` };
  if (score < 90) return { verdict: "conditional", score, reason: counted };
  const reason =
    findings.length > 0
      ? "Some claims are in doubt, but none is probably invented."
      : "Nothing was found to be invented.";
  return { verdict: "pass", score, reason };
}

export function distributionOf(findings: readonly Weighed[]): Judgement["summary"]["confidence_distribution"] {
  const from = (least: number): number => findings.filter(({ confidence }) => confidence >= least).length;
  return { high: from(VETO), medium: from(0.5) - from(VETO), low: findings.length - from(0.5) };
}
