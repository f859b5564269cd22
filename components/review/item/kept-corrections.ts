import type { Corrections } from "./working-copy";

// Corrections reach the server only with an approval. Until then this tab keeps them, through a reload or a look at
// another item. Storage can be full or turned off, and reviewing goes on without it.

const keyOf = (reviewId: string): string => `review:${reviewId}`;

export function keepCorrections(reviewId: string, corrections: Corrections | undefined): void {
  try {
    sessionStorage.removeItem(keyOf(reviewId));
    if (!corrections) return;
    const { text, overrides } = corrections;
    sessionStorage.setItem(keyOf(reviewId), JSON.stringify({ text, overrides }));
  } catch {}
}

export function keptCorrections(reviewId: string): Corrections | null {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(reviewId)) ?? "null");
  } catch {
    return null;
  }
}
