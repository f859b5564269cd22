import type { ClaimType } from "@/lib/engine";
import type { Span } from "@/lib/engine/text/token";
import { FILE_NAME } from "./citations";
import { keywordsOf } from "./search";
import { isStatement, type Suspect } from "./suspects/suspect";
import { labelsOf, tidy } from "./wording";

const TOPIC_WORDS = 8;
const WORDS_AROUND_BLANK = 12;
const THINGS_ASKED_ABOUT = 3;
const BLANK = "___";
const LEFT_OUT = "…";

/** "our pricing page", with the word or two after it that may not belong. */
const AFTER_DETERMINER = /\b(?:the|an?|our|its|their)\s+(?:…\s+)?(?=((?:[\p{L}-]+ ?){1,3}))/giu;

const ASKED_FOR: Partial<Record<ClaimType | Suspect["what"], string>> = {
  dollar_amount: "amount",
  percentage: "percentage",
  count: "number",
  quantity: "figure",
  date: "date",
  person: "person",
  entity: "name",
  identifier: "ID",
  timestamp: "time",
};

/** A question that neither holds the claim nor takes it for granted, and the words by which to find passages for it. */
export function askAbout(
  text: string,
  suspect: Suspect,
  doubted: readonly Span[],
): { question: string; topic: string[] } {
  const { what, claim, value } = suspect;
  const blanked = blankedSentence(text, suspect, doubted);
  const topic = keywordsOf(what === "quote" ? `${claim?.subject ?? ""} ${value}` : blanked).slice(0, TOPIC_WORDS);
  return { question: questionOf(suspect, blanked), topic };
}

/** The sentence with a blank for the specific that is asked for, and without the other doubted ones. */
function blankedSentence(text: string, suspect: Suspect, doubted: readonly Span[]): string {
  const { sentence, claim } = suspect;
  // A forecast holds its own figure.
  const asked = isStatement(suspect) ? claim : suspect;
  const gaps = [...(asked ? [asked] : []), ...doubted].sort((a, b) => a.start - b.start);
  let [blanked, at] = ["", sentence.start];
  for (const gap of gaps) {
    if (gap.start >= at) blanked += text.slice(at, gap.start) + (gap === asked ? BLANK : LEFT_OUT);
    at = Math.max(at, gap.end);
  }
  const labels = labelsOf(text, suspect);
  const whole = tidy(
    `${labels && `${labels}:`} ${blanked}${text.slice(at, sentence.end)}`.replace(FILE_NAME, LEFT_OUT),
  );
  return isStatement(suspect) ? whole.replace(/[^\s_]*\d[^\s_]*/g, LEFT_OUT) : whole;
}

function questionOf({ what, claim }: Suspect, blanked: string): string {
  if (what === "quote")
    return `What, if anything, do the sources record ${claim?.subject ?? "this speaker"} as saying, word for word?`;
  if (what === "decision") return `What decision, if any, do the sources record about ${thingsIn(blanked)}?`;
  if (!blanked.includes(BLANK) || !/\p{L}/u.test(blanked)) {
    const wanted = what === "future" ? "forecast or plan" : (ASKED_FOR[claim?.type ?? what] ?? "figure");
    return `What ${wanted}, if any, do the sources give for ${thingsIn(blanked)}?`;
  }
  const wanted = what === "future" ? "forecast" : ASKED_FOR[claim?.type ?? what];
  return `What ${wanted}, if any, do the sources give to complete “${aroundBlank(blanked)}”?`;
}

function aroundBlank(blanked: string): string {
  const words = blanked.replace(/[.!?]+$/, "").split(" ");
  const at = words.findIndex((word) => word.includes(BLANK));
  const [from, to] = [Math.max(0, at - WORDS_AROUND_BLANK), at + WORDS_AROUND_BLANK + 1];
  return (from > 0 ? LEFT_OUT : "") + words.slice(from, to).join(" ") + (to < words.length ? LEFT_OUT : "");
}

/** What a statement is about, without what it says of it: "the board and the pricing page". */
function thingsIn(blanked: string): string {
  const named = [...blanked.matchAll(AFTER_DETERMINER)].map(([, words]) => nounPhraseOf(words)).filter(Boolean);
  if (named.length === 0) return nounPhraseOf(blanked) || "this point";
  const things = [...new Set(named)].slice(-THINGS_ASKED_ABOUT).map((phrase) => `the ${phrase}`);
  return new Intl.ListFormat("en-GB").format(things);
}

/** It ends at a function word or a verb in the past: "board" of "board decided to". */
function nounPhraseOf(following: string): string {
  const words = following.replace(/[\s.!?]+$/, "").split(" ");
  const end = words.findIndex((word, at) => keywordsOf(word).length === 0 || (at > 0 && /(?:ed|ly)$/.test(word)));
  return (end < 0 ? words : words.slice(0, end)).join(" ");
}
