import type { ReactNode } from "react";
import type { Extraction } from "@/lib/engine";
import { type FindingTone, toneOf, verdictName } from "./finding";
import { inlineChips } from "./inline-chips";
import "./claim.css";

export function Mark({ tone, title, children }: { tone: FindingTone; title?: string; children: ReactNode }): ReactNode {
  return (
    <mark className="claim" data-tone={tone} title={title}>
      {children}
    </mark>
  );
}

/** Claims can nest, as a figure does in a quote. Where they overlap, a failure is the one to show. */
function apart(claims: readonly Extraction[]): Extraction[] {
  const kept: Extraction[] = [];
  for (const claim of claims.toSorted((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (!last || claim.start >= last.end) kept.push(claim);
    else if (claim.verdict === "FAIL" && last.verdict === "PASS") kept[kept.length - 1] = claim;
  }
  return kept;
}

/** A checked text, for reading only, underlined as it is in the editor. */
export function MarkedText({ text, claims }: { text: string; claims: readonly Extraction[] }): ReactNode {
  const marked = apart(claims);
  const chips = inlineChips(marked);
  return (
    <div className="leading-7 wrap-anywhere whitespace-pre-wrap">
      {marked.flatMap((claim, index) => [
        text.slice(marked[index - 1]?.end ?? 0, claim.start),
        <Mark key={index} tone={toneOf(claim)} title={verdictName(claim)}>
          {text.slice(claim.start, claim.end)}
        </Mark>,
        chips.has(claim) && <span key={`label-${index}`} {...chips.get(claim)} className="claim-label" />,
      ])}
      {text.slice(marked.at(-1)?.end ?? 0)}
    </div>
  );
}
