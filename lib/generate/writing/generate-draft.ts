import { InputError, LimitError, type Report } from "@/lib/engine";
import type { ModelError } from "@/lib/model";
import type { CheckedReport } from "../deep-check/checked-report";
import { groundingFor } from "../grounding";
import { writingPrompt } from "../prompts";
import { attempt, writtenFrom, type Attempt, type WritingOptions } from "./attempt";
import { MAX_BRIEF_LENGTH, type PieceKind } from "./piece-kinds";
import { isMendable, stricterPromptFor } from "./stricter-attempt";

export type Outcome = "ready" | "needs_data" | "blocked" | "flagged" | "interrupted";

export interface Generation {
  outcome: Outcome;
  /** The last whole attempt; or, if there was none, what text arrived. */
  text: string;
  /** Null when the text is not whole, and so was not checked. */
  report: CheckedReport | null;
  attempts: Attempt[];
  /** What stopped the first or the second attempt. */
  error: ModelError | null;
}

/** Writes, checks, and on failure writes exactly once more. A failure of the model is returned, so that no text is lost. */
export async function generateDraft(
  { brief, kind }: { brief: string; kind: PieceKind },
  given: WritingOptions,
): Promise<Generation> {
  assertUsable(brief);
  const options = writtenFrom(brief, given);
  const check = await given.checkFor(brief);
  const grounding = groundingFor(check);
  const maskedBrief = grounding.mask(brief).text;

  const first = await attempt(writingPrompt({ ...grounding, kind, brief: maskedBrief }), options);
  if (!first.report || !isMendable(first.report)) return conclude([first]);

  options.onProgress?.({ step: "regenerating", fails: first.report.fails });
  const failed = { text: first.text, report: first.report, brief: maskedBrief };
  return conclude([first, await attempt(stricterPromptFor(failed, grounding, check), options)]);
}

function assertUsable(brief: string): void {
  if (!brief.trim()) throw new InputError("The brief is empty: say what the piece should be about.");
  if (brief.includes("\0")) throw new InputError("The brief is binary data, not text.");
  if (brief.length > MAX_BRIEF_LENGTH) {
    throw new LimitError(`The brief is over the limit of ${MAX_BRIEF_LENGTH.toLocaleString("en-US")} characters.`);
  }
}

function conclude(attempts: Attempt[]): Generation {
  const kept = attempts.findLast(({ report }) => report) ?? attempts[0];
  const report = kept.report && { ...kept.report, regeneration_count: attempts.indexOf(kept) };
  const error = attempts.at(-1)?.error ?? null;
  return { outcome: report ? outcomeOf(report) : "interrupted", text: kept.text, report, attempts, error };
}

function outcomeOf(report: Report): Outcome {
  if (report.fails > 0 && !isMendable(report)) return "needs_data";
  if (report.blocks_publish) return "blocked";
  return report.pass ? "ready" : "flagged";
}
