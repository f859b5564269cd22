import type { Claim } from "../extract/claim";
import { claimsOf } from "../extract/claims";
import { WEIGHT, type SubjectWord } from "../extract/subject";
import { NameIndex } from "../facts/name-index";
import { DEFAULT_SETTINGS, type Settings } from "../facts/truth-file";
import { readDocument, type Sentence } from "../text/document";
import type { Span } from "../text/token";
import { dayNumber } from "../values/calendar";
import { readingRules } from "../values/reading-rules";
import { synonymsOf } from "../words/terms";
import { properNameClaims } from "./names/proper-name-claims";

/** What to retrieve passages with, for one claim of a draft. */
export interface ClaimTerms extends Span {
  numbers: number[];
  /** The name, the date or the quote's words. */
  phrase: string | null;
  /** The ways to say each word of its subject, the most telling word first. For a quote, its speaker. */
  subject: string[][];
}

/** Only the words of a date are searched for, so any day will do as today. */
const ANY_DAY = dayNumber(2030, 1, 1);
const MOST_WORDS_SHOWN = 4;

function tellingWords(claim: Claim): SubjectWord[] {
  return "subject" in claim
    ? claim.subject.words.filter(({ term, weight }) => !term.minor && weight >= WEIGHT.leadIn)
    : [];
}

/** What the sources were searched for, as the writer would put it. */
export function searchedFor(claim: Claim, text: string): string[] {
  const words =
    claim.kind === "quote" && claim.speaker ? [claim.speaker] : tellingWords(claim).slice(0, MOST_WORDS_SHOWN);
  return [text.slice(claim.start, claim.end), ...words.map((word) => word.text).filter(Boolean)];
}

function termsOfClaim(claim: Claim, text: string): ClaimTerms {
  const { start, end } = claim;
  const speaker = claim.kind === "quote" ? (claim.speaker?.text.toLowerCase().split(" ") ?? []) : [];
  return {
    start,
    end,
    numbers: claim.kind === "figure" ? [claim.figure.value, claim.figure.max ?? NaN].filter(Number.isFinite) : [],
    phrase: claim.kind === "figure" ? null : text.slice(start, end),
    subject: [
      ...speaker.map((word) => [word]),
      ...tellingWords(claim).map((word) => [...new Set([word.text.toLowerCase(), ...synonymsOf(word.term)])]),
    ],
  };
}

/** For each figure, date, quote and proper name of a draft, what to look for in a library too large to index whole. */
export function searchTerms(text: string, settings: Settings = DEFAULT_SETTINGS): ClaimTerms[] {
  const rules = readingRules(settings, ANY_DAY);
  const document = readDocument(text);
  const claims = [...claimsOf(document, rules, new NameIndex([], rules))].filter(({ kind }) => kind !== "placeholder");
  const taken = new Map<Sentence, Claim[]>(document.sentences.map((sentence) => [sentence, []]));
  for (const claim of claims) taken.get(claim.sentence)!.push(claim);
  const names = [...taken].flatMap(([sentence, own]) =>
    properNameClaims(sentence, own, { hasInLowerCase: () => false }),
  );
  return [...claims, ...names].sort((a, b) => a.start - b.start).map((claim) => termsOfClaim(claim, text));
}
