import type { Span } from "../internal/mask";

/** Every place where the text holds the quote. A model may straighten quotation marks and rejoin wrapped lines. */
export function findQuote(text: string, quote: string): Span[] {
  if (!/[\p{L}\p{N}]/u.test(quote)) return [];
  const pattern = quote
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/['‘’]/g, "['‘’]")
    .replace(/["“”]/g, '["“”]')
    .replace(/\s+/g, "\\s+");
  return [...text.matchAll(new RegExp(pattern, "g"))].map(({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
}
