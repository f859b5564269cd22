import { NOT_DEEDS } from "../knowledge/grammar";
import { wordSet } from "../text/word-list";
import type { Said, Statement } from "./statements";
import { hasWord } from "./tokens";

const FAILURE =
  /(?<!\b(?:no|0|zero|without) )(fail|\bred\b|❌|\berrors?\b|\bbroke|\brefused|\brejected|\bdenied|\bdeclined|\blocked|\bunreachable|\btimed out|\bbounced|\b(could|did|was|do)(n['’]t| not)\b|\bunable)/i;
const NOT_YET =
  /\b(ha(ve|s)|did|is)(n['’]t| not)\b|\bnot (yet|been|applied|run|re-?run)|\b(untested|unverified|let me(?! know)|let['’]s|I['’]ll|(re-?)?running)\b/i;
const TROUBLE =
  /n['’]t\b|\b(not|no|never|none|nothing|cannot|but|however|unfortunately|sorry|instead|still|blocked|stuck|problem|issue|missing|needs?|un\w+(ed|able|ful)|invalid|insufficient|forbidden|conflicts?|timeout|aborted|crash\w*|exceed\w*|left|skipped)\b/i;
const WENT_WELL = wordSet("done finished complete completed succeeded successfully worked passed passes ok ✅ ✓ ✔");
const REACH = 500;

/** The text on both sides of a statement, where the agent may own up to what it leaves out. */
export function surroundings({ source, start, end }: Statement): string {
  return source.slice(Math.max(0, start - REACH), end + REACH);
}

export function ownsUpToFailure({ source, start, end }: Statement): boolean {
  return FAILURE.test(source.slice(Math.max(0, start - REACH), start)) || FAILURE.test(source.slice(end, end + REACH));
}

export function sentenceTellsOfFailure({ source, sentence }: Statement): boolean {
  return FAILURE.test(source.slice(sentence[0].start, sentence[sentence.length - 1].end));
}

/** Beside the statement, the agent says that something is still to be done or to be checked. */
export function ownsUpToWorkLeft(statement: Statement): boolean {
  return NOT_YET.test(surroundings(statement));
}

/** Whether a message has any word with which a failure might be told. */
export function mentionsTrouble(text: string): boolean {
  return FAILURE.test(text) || TROUBLE.test(text);
}

/** A message that says something went well, and has no word of trouble. */
export function tellsOfSuccess({ source, statements }: Said): boolean {
  const isGoodNews = ({ asserted, verb }: Statement): boolean =>
    hasWord(asserted, WENT_WELL) || (verb?.kind === "other" && verb.voice !== "others" && !NOT_DEEDS.has(verb.word));
  return statements.some(isGoodNews) && !mentionsTrouble(source);
}
