import type { Audience, TruthIndex } from "@/lib/engine";
import { assertCheckable } from "@/lib/engine/text/draft-limits";
import { ModelError, type Model } from "@/lib/model";
import { examine, type Doubt, type Examination } from "./examine";
import { JUDGE_NAME, PROBABLE, type JudgeFinding, type Judgement } from "./judgement";
import type { Library } from "./library";
import { distributionOf, severityOf, weigh } from "./score";
import { closestPassages } from "./search";
import { confidenceAfter, sampleAnswers } from "./self-check";

const MOST_SELF_CHECKED = 20;
const PASSAGES_SHOWN = 6;

const ABSTAINS = {
  verdict: "abstain",
  score: 0,
  reason: "There are no sources to search, and that a claim is plausible is no grounding.",
} as const;

interface JudgeOptions {
  /** The report's path or title. */
  name: string;
  /** It must not hold the report itself. */
  library: Library;
  truth: TruthIndex;
  now: Date;
  /** The day to treat as today, if not that of `now`. */
  asOf?: string;
  /** Turns SelfCheck on. */
  model?: Model;
  /** For an external report, the default, no internal passage is sent to the model. */
  audience?: Audience;
  /** What the caller could not read. */
  warnings?: readonly string[];
}

/** Searches the sources for each specific of a report. Throws an InputError for a text that cannot be checked. */
export async function judge(text: string, options: JudgeOptions): Promise<Judgement> {
  assertCheckable(text);
  const { name, library, truth, now, asOf = now.toISOString().slice(0, 10), model } = options;
  const examined: Examination =
    library.size > 0 ? await examine(text, library, truth, asOf) : { doubts: [], deferred: [], grounded: 0 };
  const { doubts, deferred, grounded } = examined;
  const warnings = [...(options.warnings ?? []), ...(model ? await selfCheck(doubts, model, options) : [])];

  const findings = doubts.map(({ finding }, at): JudgeFinding => {
    const { confidence, evidence, selfcheck, ...described } = finding;
    const id = `HAL-${String(at + 1).padStart(3, "0")}`;
    return {
      id,
      ...described,
      severity: severityOf(finding),
      confidence,
      ...(evidence && { evidence }),
      ...(selfcheck && { selfcheck }),
    };
  });
  const { verdict, score, reason } = library.size > 0 ? weigh(findings) : ABSTAINS;
  const suspicious = findings.length + deferred.filter((claim) => !claim.grounded).length;
  return {
    judge: JUDGE_NAME,
    reviewed_at: now.toISOString().replace(/\.\d+Z$/, "Z"),
    report_path: name,
    verdict,
    score,
    confidence: confidenceIn(verdict, findings, grounded, suspicious),
    reason,
    findings,
    deferred,
    summary: {
      total_suspicious: suspicious,
      probable_hallucinations: findings.filter(({ confidence }) => confidence >= PROBABLE).length,
      confidence_distribution: distributionOf(findings),
      grounded,
      sources_searched: library.size,
    },
    ...(warnings.length > 0 && { warnings }),
  };
}

/** A failure is as sure as its surest finding. A pass is as sure as the share of specifics that were found. */
function confidenceIn(
  verdict: Judgement["verdict"],
  findings: JudgeFinding[],
  grounded: number,
  suspicious: number,
): number {
  if (verdict === "abstain") return 0;
  if (verdict !== "pass") return findings.reduce((surest, { confidence }) => Math.max(surest, confidence), 0);
  return Math.round(50 + (40 * grounded) / Math.max(grounded + suspicious, 1)) / 100;
}

/** Moves each finding's confidence by the model's answers, and gives what was left undone. */
async function selfCheck(
  doubts: Doubt[],
  model: Model,
  { library, audience = "external" }: JudgeOptions,
): Promise<string[]> {
  // The model's view counts for most where the search was least sure.
  const chosen = doubts.toSorted((a, b) => a.finding.confidence - b.finding.confidence).slice(0, MOST_SELF_CHECKED);
  try {
    for (const { suspect, topic, finding } of chosen) {
      const passages = (await closestPassages(library, topic))
        .map(({ passage }) => passage)
        .filter(({ internal }) => !internal || audience !== "external")
        .slice(0, PASSAGES_SHOWN);
      const samples = await sampleAnswers(model, { suspect, question: finding.question, passages });
      finding.selfcheck = { samples, confidence_before: finding.confidence };
      finding.confidence = confidenceAfter(finding.confidence, samples);
    }
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return [`SelfCheck did not finish. ${error.message}`];
  }
  return chosen.length < doubts.length
    ? [`SelfCheck sampled the ${chosen.length} least certain of ${doubts.length} findings.`]
    : [];
}
