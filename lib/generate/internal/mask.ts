import { checkDraft, readFigures, type CheckOptions, type Report } from "@/lib/engine";
import type { Span } from "@/lib/engine/text/token";
import { overlaps } from "@/lib/engine/text/token";
import { isExternal } from "../known-facts";
import { MASK } from "../prompts";
import { finderOf } from "./find-values";
import { internalValues, isAmong, type InternalValues } from "./internal-values";

export interface MaskedText {
  text: string;
  /** Where the masks are, in the original text. */
  hidden: Span[];
  /** Masks the same values in another text, such as an error that quotes this one. */
  maskQuote(quote: string): string;
  /** The place in the original of a span of the masked text. */
  unmaskSpan(span: Span): Span;
}

export interface Masker {
  /** Pass the text's report if there is one already. */
  mask(text: string, report?: Report): MaskedText;
  /** For the ground-truth block, where a public fact or a quote may mention an internal name. */
  maskNames(text: string): string;
}

const NOTHING_INTERNAL: InternalValues = { wordings: [], figures: [], amounts: [] };

/**
 * Keeps internal values away from the model when the audience is external. The engine's leaks are
 * not enough: it passes over links, code and passing mentions, and a model reads those too.
 */
export function maskerFor(options: CheckOptions): Masker {
  const { wordings, figures, amounts } = isExternal(options) ? internalValues(options) : NOTHING_INTERNAL;
  const [findWordings, findFigures] = [finderOf(wordings), finderOf(figures)];

  return {
    maskNames: (text) => hide(text, merge(findWordings(text))),

    mask(text, report) {
      const claims = isExternal(options) ? (report ?? checkDraft(text, options)).extractions : [];
      const leaks = claims.filter(({ reason }) => reason === "internal_only");
      const supported = claims.filter((claim) => claim.verdict === "PASS" && claim.fact !== null);
      const sameAmounts = amounts.length > 0 ? readFigures(text).filter((figure) => isAmong(amounts, figure)) : [];
      const strayFigures = [...findFigures(text), ...sameAmounts].filter(
        (span) => !supported.some((claim) => overlaps(claim, span)),
      );
      const hidden = merge([...leaks, ...findWordings(text), ...strayFigures]);
      const finders = [findWordings, findFigures, finderOf(hidden.map(({ start, end }) => text.slice(start, end)))];

      return {
        text: hide(text, hidden),
        hidden,
        maskQuote: (quote) => hide(quote, merge(finders.flatMap((find) => find(quote)))),
        unmaskSpan: ({ start, end }) => ({ start: unmaskOffset(start, hidden), end: unmaskOffset(end, hidden) }),
      };
    },
  };
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

function hide(text: string, spans: Span[]): string {
  const kept = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start));
  return [...kept, text.slice(spans.at(-1)?.end ?? 0)].join(MASK);
}

function unmaskOffset(offset: number, hidden: Span[]): number {
  let shift = 0;
  for (const { start, end } of hidden) {
    if (offset + shift <= start) break;
    if (offset + shift < start + MASK.length) return end;
    shift += end - start - MASK.length;
  }
  return offset + shift;
}
