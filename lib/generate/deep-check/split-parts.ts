import type { Span } from "@/lib/engine/text/token";

/** Covers the whole text with parts of at most `size`, cut at the widest break in each part's second half. */
export function splitParts(text: string, size: number): Span[] {
  const parts: Span[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.length - start <= size ? text.length : start + cutOf(text.slice(start, start + size));
    parts.push({ start, end });
    start = end;
  }
  return parts;
}

function cutOf(window: string): number {
  for (const gap of ["\n\n", "\n", ". ", " "]) {
    const at = window.lastIndexOf(gap);
    if (at > window.length / 2) return at + gap.length;
  }
  const splitsAPair = /[\uD800-\uDBFF]$/.test(window);
  return window.length - (splitsAPair ? 1 : 0);
}
