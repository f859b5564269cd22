import { nameWords, type KnownName, type NameIndex } from "../../facts/name-index";
import { lowerAt, type Run } from "../../text/token";
import { CERTIFICATIONS, HONORIFICS, NOT_NAMES, RANKS, TITLES } from "../../vocabulary/names";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import { isCommonWord } from "../../words/terms";
import { isTitleCase, properNameAt } from "./proper-names";
import type { Reading } from "../reading";
import { titleAt, type Title } from "./titles";

/** A name in a sentence, known or not. */
export interface Mention extends Run {
  known: KnownName[];
  /** A known name that it misspells. */
  meant: KnownName | null;
  isCertification: boolean;
}

export interface Mentions {
  names: Mention[];
  titles: Title[];
}

const TAKEN = 1;
const CERTIFICATION_GRADES = /^(type|level|i{1,3}|plus|moderate|high|low|gold|silver|platinum|\d+[a-z]?)$/;

function mention(run: Run, known: KnownName[] = [], meant: KnownName | null = null): Mention {
  return { from: run.from, to: run.to, known, meant, isCertification: false };
}

/** A standard's name with its number and grade: "ISO 27001", "SOC 2 Type II". */
function certificationAt({ tokens }: Reading, from: number): Run | null {
  const found = tokens[from].capital ? CERTIFICATIONS.at(tokens, from) : null;
  if (!found) return null;
  let { to } = found;
  while (
    to < found.to + 5 &&
    (CERTIFICATION_GRADES.test(lowerAt(tokens, to)) ||
      (/^[/:-]$/.test(lowerAt(tokens, to)) && /^(iec|\d+)$/.test(lowerAt(tokens, to + 1))) ||
      lowerAt(tokens, to) === "iec")
  )
    to++;
  return { from, to };
}

/** Takes in the surname after a known first name, so that "Nadia Smith" is not read as Nadia. */
function unknownName(reading: Reading, run: Run, index: NameIndex): Mention | null {
  const { tokens } = reading;
  let { from } = run;
  while (from < run.to - 1 && (HONORIFICS.has(tokens[from].lower) || tokens[from].lower === ".")) from++;
  // The first word of a sentence has a capital whatever it is.
  const opens = from === 0 || /^[:"•—–]$/.test(tokens[from - 1].lower);
  const words = nameWords(tokens.slice(from, run.to));
  if (words.every((word) => NOT_NAMES.has(word) || WEEKDAYS.has(word) || word === "and" || word === "of")) return null;
  // "Net Promoter Score" is a measure, however it is capitalised.
  if (words.length > 1 && reading.terms[from] !== null && reading.terms[from] === reading.terms[run.to - 1])
    return null;
  const singular = tokens[run.to - 1].lower.endsWith("s")
    ? index.named([...words.slice(0, -1), words.at(-1)!.slice(0, -1)]).filter(({ kind }) => kind === "product")
    : [];
  if (singular.length) return mention({ from, to: run.to }, singular);
  const meant = index.nearMiss(words);
  if (meant && (words.length > 1 || (!opens && !isCommonWord(words[0]))))
    return mention({ from, to: run.to }, [], meant);
  if (
    opens &&
    words.length > 1 &&
    isCommonWord(words[0]) &&
    /(ing|ed|s)$|^(meet|join|ask|dear|hi|hello|hey|welcome|yesterday|last|next|try|see|read|visit|call|email|contact)$/.test(
      words[0],
    )
  ) {
    const rest = properNameAt(tokens, from + 1);
    return rest && unknownName(reading, { from: rest.from, to: Math.min(rest.to, run.to) }, index);
  }
  if (words.length > 1)
    return mention(
      { from, to: run.to },
      [...index.withPart(words[0])].filter(
        (name) => name.kind !== "person" && name.words.join(" ").startsWith(words.join(" ")),
      ),
    );
  if (isCommonWord(words[0])) return opens ? null : mention({ from, to: run.to });
  if (opens && /(ally|ently|antly|ively|ully|ously)$/.test(words[0])) return null;
  return mention({ from, to: run.to }, [...index.withPart(words[0])]);
}

/** The names and job titles of a sentence, each in order. */
export function mentionsIn(reading: Reading, index: NameIndex): Mentions {
  const { tokens, figures, times } = reading;
  if (!reading.names.length && !tokens.some(({ capital, lower }, i) => capital && (i > 0 || !isCommonWord(lower))))
    return { names: [], titles: [] };
  const taken = tokens.map(() => 0);
  const names: Mention[] = [];
  const titles: Title[] = [];
  const take = <Found extends Run>(list: Found[], found: Found): void => {
    list.push(found);
    taken.fill(TAKEN, found.from, found.to);
  };
  for (const { from, to } of [...figures, ...times]) taken.fill(TAKEN, from, to);

  for (const name of reading.names) {
    const certification = certificationAt(reading, name.from);
    if (certification && certification.to > name.to)
      take(names, { ...mention(certification, name.meaning), isCertification: true });
    else if (!(name.meaning[0].kind === "other" && titleAt(tokens, name.from)))
      take(names, mention(name, name.meaning));
  }
  for (let at = 0; at < tokens.length; at++) {
    if (taken[at] || tokens[at].kind !== "word") continue;
    const certification = certificationAt(reading, at);
    if (certification)
      take(names, {
        ...mention(certification, index.ofStandard(nameWords(tokens.slice(at, certification.to)))),
        isCertification: true,
      });
    const startsTitle =
      TITLES.at(tokens, at) ?? RANKS.at(tokens, at) ?? RANKS.at(tokens, at + 1) ?? RANKS.at(tokens, at + 2);
    if (!certification && !startsTitle) continue;
    const isField =
      isCommonWord(tokens[at].lower) ||
      /..(ic|al|ive|ing|ity|ions?|ment)$/.test(tokens[at].lower) ||
      TITLES.at(tokens, at) ||
      RANKS.at(tokens, at) ||
      /^(,|our|its|the|as|a)$/.test(lowerAt(tokens, at - 1));
    const title =
      !certification && startsTitle && isField
        ? titleAt(
            tokens,
            at,
            (i) =>
              taken[i] === TAKEN ||
              (i > at + 1 &&
                !/^(of|for)$/.test(tokens[i - 1].lower) &&
                tokens[i]?.capital &&
                !isCommonWord(tokens[i].lower) &&
                !RANKS.at(tokens, i)),
          )
        : null;
    if (title) take(titles, title);
  }
  if (!isTitleCase(tokens)) {
    for (let at = 0; at < tokens.length; at++) {
      const run = taken[at] ? null : properNameAt(tokens, at);
      if (!run) continue;
      const blocked = taken.slice(at, run.to).indexOf(TAKEN);
      let to = blocked < 0 ? run.to : at + blocked;
      while (to > at + 1 && !tokens[to - 1].capital) to--;
      const found = unknownName(reading, { from: at, to }, index);
      if (found) take(names, found);
      at = to - 1;
    }
  }
  return { names: names.sort((a, b) => a.from - b.from), titles };
}
