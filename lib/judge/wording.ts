import type { ClaimType } from "@/lib/engine";
import type { Span } from "@/lib/engine/text/token";
import { FILE_NAME } from "./citations";
import { keywordsOf } from "./search";
import { wholeName } from "./suspects/names";
import { isStatement, type Suspect } from "./suspects/suspect";

const WORDS_BEFORE = 3;
const WORDS_AFTER = 2;
const SUBJECT_TERMS = 2;
const TOPIC_WORDS = 8;
const BLANK = "___";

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

function tidy(text: string): string {
  return text
    .replace(/\]\([^()\s]*\)|\[\^[\w-]+\]|[*`[]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function labelsOf(text: string, { sentence }: Suspect): string {
  return [...sentence.row, sentence.column]
    .flatMap((label) => (label ? [tidy(text.slice(label.start, label.end))] : []))
    .join(", ");
}

/** A suspect with the few words that give it its meaning: "cut errors by 17.4%". It stops short of its neighbours. */
export function claimOf(text: string, suspect: Suspect, neighbours: readonly Span[]): string {
  const { what, start, end, value, sentence } = suspect;
  if (what === "name") return tidy(wholeName(text, suspect));
  if (what === "quote" || isStatement(suspect)) return tidy(value);
  const from = Math.max(sentence.start, ...neighbours.map((other) => (other.end <= start ? other.end : 0)));
  const to = Math.min(sentence.end, ...neighbours.map((other) => (other.start >= end ? other.start : Infinity)));
  const before =
    new RegExp(`(?<!\\S)(?:[^\\s,;.!?()]+\\s+){0,${WORDS_BEFORE}}[^\\s,;(]*$`).exec(text.slice(from, start))?.[0] ?? "";
  const after =
    new RegExp(`^[^\\s,;.!?()]*(?:\\s+[\\p{L}-]+){0,${WORDS_AFTER}}`, "u").exec(text.slice(end, to))?.[0] ?? "";
  const dangling = /(?:\s(?:the|a|an|of|in|on|at|to|for|and|by|with|from|per|according))+$/i;
  const claim = tidy(before.replace(/^(?:['’]s|and|but|or)\s/, "") + value + after.replace(dangling, ""));
  const labels = labelsOf(text, suspect);
  return labels ? `${labels}: ${claim}` : claim;
}

/** The words, other than the figure, that a search for it uses. */
export function subjectTermsOf({ claim, value }: Suspect, worded: string): string[] {
  const own = keywordsOf(value);
  const named = keywordsOf(claim?.subject ?? "").filter((word) => !own.includes(word));
  return (named.length > 0 ? named : keywordsOf(worded).filter((word) => !own.includes(word))).slice(-SUBJECT_TERMS);
}

/** The suspect's sentence with every doubted specific left out, so that a question gives none of them away. */
function blankedSentence(text: string, suspect: Suspect, doubted: readonly Span[]): string {
  const { sentence } = suspect;
  let [blanked, at] = ["", sentence.start];
  for (const { start, end } of doubted) {
    if (start >= at) blanked += text.slice(at, start) + BLANK;
    at = Math.max(at, end);
  }
  return tidy(`${labelsOf(text, suspect)} ${blanked}${text.slice(at, sentence.end)}`).replace(FILE_NAME, "");
}

/** A question that neither holds the claim nor takes it for granted, and the words by which to find passages for it. */
export function askAbout(
  text: string,
  suspect: Suspect,
  doubted: readonly Span[],
): { question: string; topic: string[] } {
  const { what, claim, value } = suspect;
  const blanked = blankedSentence(text, suspect, doubted);
  // A forecast holds its own figure.
  const around = isStatement(suspect) && claim ? blanked.replace(claim.value, BLANK) : blanked;
  const topic = keywordsOf(what === "quote" ? `${claim?.subject ?? ""} ${value}` : around).slice(0, TOPIC_WORDS);
  return { question: questionOf(suspect, topic.join(", ") || "this report"), topic };
}

function questionOf({ what, claim }: Suspect, topic: string): string {
  if (what === "quote")
    return `What, if anything, do the sources record ${claim?.subject ?? "this speaker"} as saying, word for word?`;
  if (what === "decision") return `What decision, if any, do the sources record about: ${topic}?`;
  if (what === "future") return `What forecast or plan, if any, do the sources give about: ${topic}?`;
  if (what === "competitor") return `What figure, if any, do the sources give about: ${topic}?`;
  return `What ${ASKED_FOR[claim?.type ?? what]}, if any, do the sources give in connection with: ${topic}?`;
}
