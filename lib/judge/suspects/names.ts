import { wordSet } from "@/lib/engine/vocabulary/word-table";
import type { Suspect } from "./suspect";

/** Days, departments, titles and kinds of document take capitals, and are nobody's invention. */
const GENERIC = wordSet(`monday tuesday wednesday thursday friday saturday sunday of and the
  customer success support sales marketing engineering finance legal product operations people design security strategy
  research development team board leadership management executive committee vp head chief director officer manager president
  business review report summary update overview plan notes meeting quarterly annual monthly weekly`);

const KIND_OF_WORK = /\b(?:Project|Operation|Programme|Program|Initiative) $/;
const BEFORE_A_SETTING = wordSet("in on via across near throughout over per");
const AFTER_A_PLACE = wordSet("market markets region regions office offices area team");

export function isGenericName(name: string): boolean {
  return name
    .toLowerCase()
    .split(/[\s&-]+/)
    .every((word) => GENERIC.has(word));
}

/** "Project Heron", where the engine took "Project" for an ordinary word at the start of a sentence. */
export function wholeName(text: string, { start, value }: Suspect): string {
  return (KIND_OF_WORK.exec(text.slice(Math.max(0, start - 12), start))?.[0] ?? "") + value;
}

/** Where something happened, by what means, or on whose word: "in Lisbon", "on Slack". Such names are seldom made up. */
export function isPassingMention({ sentence: { tokens }, start, end, value }: Suspect): boolean {
  const before = tokens.filter((token) => token.end <= start && token.lower !== "the").slice(-2);
  const next = tokens.find((token) => token.start >= end)?.lower ?? "";
  if (KIND_OF_WORK.test(`${value.split(" ")[0]} `) || /\p{Ll}\p{Lu}/u.test(value)) return false;
  return (
    BEFORE_A_SETTING.has(before.at(-1)?.lower ?? "") || before[0]?.lower === "according" || AFTER_A_PLACE.has(next)
  );
}
