import { lowerAt } from "../../text/token";
import { BETWEEN_NAME_AND_TITLE, TITLES } from "../../vocabulary/titles";
import { mayBeOneName, type Mention, type Naming } from "./mentions";

/** "Ana Okell, who is our CFO" has this many words between the name and the title. */
const WIDEST_GAP = 4;
/** A company has one holder of each of these, and nobody holds two. */
const OFFICE = /^c[a-z]o$/;

/** The offices that stand beside a name, or open it. */
function officesOf({ sentence: { tokens }, run }: Naming): string[] {
  return tokens.flatMap((_, at) => {
    const title = at >= run.from - WIDEST_GAP && at <= run.to + WIDEST_GAP ? TITLES.at(tokens, at) : null;
    if (!title || !OFFICE.test(title.meaning)) return [];
    const comesFirst = title.to < run.to && title.to >= run.from - Number(lowerAt(tokens, title.to) === ",");
    const gap = tokens.slice(run.to, at);
    const follows = gap.length > 0 && gap.every(({ lower }) => BETWEEN_NAME_AND_TITLE.has(lower));
    // In "Ana Okell, CFO Ravi Nand", it is the next name's.
    return comesFirst || (follows && !tokens[title.to]?.capital) ? title.meaning : [];
  });
}

/** Who holds the office that the draft gives a person, where the sources give that person another. */
export function otherHolder(ours: Naming, mentions: readonly Mention[]): Mention | null {
  const [office] = officesOf(ours);
  if (!office) return null;
  const held = mentions.filter(({ words }) => mayBeOneName(words, ours.words)).flatMap(officesOf);
  if (!held.length || held.includes(office)) return null;
  return mentions.find((each) => officesOf(each).includes(office)) ?? null;
}
