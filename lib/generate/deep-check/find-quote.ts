import type { Span } from "@/lib/engine/text/token";
import { escapeRegExp, matchesOf } from "../matches";

/** Every place where the text holds the quote. A model may straighten quotation marks and rejoin wrapped lines. */
export function findQuote(text: string, quote: string): Span[] {
  if (!/[\p{L}\p{N}]/u.test(quote)) return [];
  const pattern = escapeRegExp(quote.trim())
    .replace(/['‘’]/g, "['‘’]")
    .replace(/["“”]/g, '["“”]')
    .replace(/\s+/g, "\\s+");
  return matchesOf(text, new RegExp(pattern, "g"));
}
