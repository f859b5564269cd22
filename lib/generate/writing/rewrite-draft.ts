import { InputError, LimitError, type Report } from "@/lib/engine";
import { groundingFor } from "../grounding";
import { attempt, writtenFrom, type Attempt, type WritingOptions } from "./attempt";
import { isMendable, stricterPromptFor } from "./stricter-attempt";

/** The reply repeats the whole draft, and has to fit in one call. */
const MAX_REWRITE_LENGTH = 30_000;
const REWRITE_TOKENS = 16_000;

/** The stricter attempt, for a draft that a person wrote. One call; the result is checked but never retried. */
export async function rewriteDraft(
  { text, report }: { text: string; report: Report },
  options: WritingOptions,
): Promise<Attempt> {
  if (text.length > MAX_REWRITE_LENGTH) {
    throw new LimitError(
      `A rewrite takes up to ${MAX_REWRITE_LENGTH.toLocaleString("en-US")} characters. Use Fix all, or rewrite the draft in parts.`,
    );
  }
  if (!isMendable(report)) {
    throw new InputError(
      report.fails === 0
        ? "Nothing in this draft fails, so there is nothing to rewrite."
        : "Only placeholders are left, and a model cannot fill them in.",
    );
  }

  const check = await options.checkFor(text);
  const prompt = stricterPromptFor({ text, report, brief: null }, groundingFor(check), check);
  const rewrite = await attempt(prompt, writtenFrom(briefOf(text, report), options), REWRITE_TOKENS);
  return rewrite.report ? { ...rewrite, report: { ...rewrite.report, regeneration_count: 1 } } : rewrite;
}

/** The draft is its rewrite's brief. A link that an earlier attempt made up must not count as given by it. */
export function briefOf(text: string, { extractions }: Report): string {
  const invented = extractions.filter(({ type, verdict }) => type === "url" && verdict === "FAIL");
  return invented.reduceRight((brief, { start, end }) => brief.slice(0, start) + brief.slice(end), text);
}
