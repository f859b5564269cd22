import { fail, written, type Judgement } from "../../assess/judgement";
import type { NameClaim } from "../../extract/claim";
import { hasWord } from "../../text/token";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import { wordSet } from "../../vocabulary/word-table";
import type { Inquiry } from "../judge/inquiry";

const IMPLYING_A_DAY = ["tomorrow", "yesterday", "weekend", "weekday", "eve"];
const ANOTHER_DAY = wordSet("will next last previous coming upcoming until since");

/** Prose that names its days, and implies no others, gives no ground for a new one. */
export function strangeDay(claim: NameClaim, inquiry: Inquiry): Judgement | null {
  const { shelf, rules, setting } = inquiry;
  const text = written(claim, setting);
  const days = [...WEEKDAYS].filter((each) => each.endsWith("day") && shelf.hasWord(each));
  const passages = days.flatMap((day) => shelf.holdingAll([day], rules));
  const isImplied = IMPLYING_A_DAY.some((word) => shelf.hasWord(word));
  if (!passages.length || isImplied || passages.some(({ kind }) => kind === "row")) return null;
  return fail("unverified", `No source names ${text}.`, `Check "${text}" against the days that the sources name.`);
}

/** A record of one event has one weekday, which a report on it gives in its first sentence. */
export function otherDay(claim: NameClaim, { shelf, rules, setting }: Inquiry): Judgement | null {
  const { sentence } = claim;
  const opens = !sentence.previous || sentence.previous.paragraph.kind === "heading";
  const text = written(claim, setting);
  const [day, another] = [...WEEKDAYS].filter((each) => each.endsWith("day") && shelf.hasWord(each));
  if (!opens || !day || another || day === text.toLowerCase() || hasWord(sentence.tokens, ANOTHER_DAY)) return null;
  const cell = shelf
    .holdingAll([day], rules)
    .flatMap((passage) => (passage.kind === "row" ? passage.cells : []))
    .find(({ content }) => content.text.toLowerCase() === day);
  if (!cell) return null;
  const [evidence, replacement] = [cell.place(), cell.content.text];
  const explanation = `${evidence.source} gives ${replacement} for this, not ${text}.`;
  return fail("contradicts", explanation, `Change "${text}" to "${replacement}".`, { evidence, replacement });
}
