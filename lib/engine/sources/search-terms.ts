import type { Claim } from "../extract/claim";
import { claimsOf } from "../extract/claims";
import { WEIGHT } from "../extract/subject";
import { NameIndex } from "../facts/name-index";
import { DEFAULT_SETTINGS, type Settings } from "../facts/truth-file";
import { readDocument } from "../text/document";
import type { Span } from "../text/token";
import { dayNumber } from "../values/calendar";
import { readingRules } from "../values/reading-rules";
import { synonymsOf } from "../words/terms";

/** What to retrieve passages with, for one claim of a draft. */
export interface ClaimTerms extends Span {
  numbers: number[];
  /** The name, or the quote's words. */
  phrase: string | null;
  /** The ways to say each word of its subject, the most telling word first. */
  subject: string[][];
}

/** Only the words of a date are searched for, so any day will do as today. */
const ANY_DAY = dayNumber(2030, 1, 1);

export function termsOfClaim(claim: Claim, text: string): ClaimTerms {
  const { start, end } = claim;
  const words = "subject" in claim ? claim.subject.words : [];
  return {
    start,
    end,
    numbers: claim.kind === "figure" ? [claim.figure.value, claim.figure.max ?? NaN].filter(Number.isFinite) : [],
    phrase: claim.kind === "name" || claim.kind === "quote" ? text.slice(start, end) : null,
    subject: words
      .filter(({ term, weight }) => !term.minor && weight >= WEIGHT.leadIn)
      .map((word) => [...new Set([word.text.toLowerCase(), ...synonymsOf(word.term)])]),
  };
}

export function searchTerms(text: string, settings: Settings = DEFAULT_SETTINGS): ClaimTerms[] {
  const rules = readingRules(settings, ANY_DAY);
  return Array.from(claimsOf(readDocument(text), rules, new NameIndex([], rules)), (claim) =>
    termsOfClaim(claim, text),
  );
}
