import type { CheckOptions, Report } from "@/lib/engine";
import type { Prompt } from "@/lib/model";
import { overlaps } from "@/lib/engine/text/token";
import type { Grounding } from "../grounding";
import type { MaskedText } from "../internal/mask";
import { usableFacts } from "../known-facts";
import { ERROR_LINES, stricterPrompt } from "../prompts";

/** A reminder, not a second copy of a large ground truth. */
const MAX_ALLOWED_FIGURES = 200;

/** True when a model could do better. A placeholder is a missing fact, which only a person can supply. */
export function isMendable(report: Report): boolean {
  return report.extractions.some(({ verdict, reason }) => verdict === "FAIL" && reason !== "placeholder");
}

interface FailedDraft {
  text: string;
  report: Report;
  /** Already masked. Null for a draft that a person wrote. */
  brief: string | null;
}

export function stricterPromptFor(
  { text, report, brief }: FailedDraft,
  grounding: Grounding,
  options: CheckOptions,
): Prompt {
  const draft = grounding.mask(text, report);
  return stricterPrompt({
    ...grounding,
    brief,
    draft: draft.text,
    errors: errorsOf(report, draft),
    allowedFigures: allowedFigures(report, options).map(grounding.maskNames),
  });
}

function errorsOf(report: Report, draft: MaskedText): string[] {
  return report.extractions
    .filter(({ verdict, reason }) => verdict === "FAIL" && reason !== "placeholder")
    .map((claim) => {
      if (draft.hidden.some((span) => overlaps(span, claim))) return ERROR_LINES.leak(claim.line);
      const problem = draft.maskQuote(`${claim.explanation} ${claim.suggested_fix ?? ""}`.trim());
      return ERROR_LINES.claim(claim.line, claim.value, problem);
    });
}

function allowedFigures(report: Report, options: CheckOptions): string[] {
  const mentioned = new Set(report.extractions.flatMap((claim) => claim.rests_on));
  return usableFacts(options)
    .filter((fact) => !fact.stale && /\d/.test(fact.display ?? ""))
    .sort((a, b) => Number(mentioned.has(b.key)) - Number(mentioned.has(a.key)))
    .slice(0, MAX_ALLOWED_FIGURES)
    .map(
      ({ name, display, when, target }) =>
        `${name}: ${display}${when ? ` (${when})` : ""}${target ? ", a goal only" : ""}`,
    );
}
