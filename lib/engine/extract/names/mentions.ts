import { nameWords, type KnownName, type NameIndex } from "../../facts/name-index";
import { lowerAt, type Run, type Token } from "../../text/token";
import { BEFORE_A_TITLE, RANKS, TITLES } from "../../vocabulary/titles";
import { isCommonWord } from "../../words/terms";
import type { Reading } from "../reading";
import { certificationAt } from "./certifications";
import { mention, type Mention } from "./mention";
import { isTitleCase, properNameAt } from "./proper-names";
import { titleAt, type Title } from "./titles";
import { unknownName } from "./unknown-name";

export interface Mentions {
  names: Mention[];
  titles: Title[];
}

/** What has been found so far, and for each token whether it is part of something. */
interface Search extends Mentions {
  taken: boolean[];
}

/** "Clinical", "Marketing", "Operations". */
const FIELD_ENDING = /..(ic|al|ive|ing|ity|ions?|ment)$/;

function addName({ names, taken }: Search, name: Mention): void {
  names.push(name);
  taken.fill(true, name.from, name.to);
}

function addCertification(search: Search, run: Run, known: KnownName[]): void {
  addName(search, { ...mention(run, known), isCertification: true });
}

function findKnownNames(search: Search, { tokens, names }: Reading): void {
  for (const name of names) {
    const certification = certificationAt(tokens, name.from);
    const isTitleOnFile = name.meaning[0].kind === "other" && titleAt(tokens, name.from) !== null;
    if (certification && certification.to > name.to) addCertification(search, certification, name.meaning);
    else if (!isTitleOnFile) addName(search, mention(name, name.meaning));
  }
}

/** A title or rank stands here, or a field with a rank just after it: "Clinical Director". */
function mayOpenTitle(tokens: readonly Token[], at: number): boolean {
  if (TITLES.at(tokens, at) || RANKS.at(tokens, at)) return true;
  if (!RANKS.at(tokens, at + 1) && !RANKS.at(tokens, at + 2)) return false;
  const { lower } = tokens[at];
  return isCommonWord(lower) || FIELD_ENDING.test(lower) || BEFORE_A_TITLE.has(lowerAt(tokens, at - 1));
}

/** The holder's name ends a title: "Ines" in "VP Sales Ines Abara". */
function opensHoldersName(tokens: readonly Token[], at: number): boolean {
  if (!tokens[at]?.capital || /^(of|for)$/.test(tokens[at - 1].lower)) return false;
  return !isCommonWord(tokens[at].lower) && !RANKS.at(tokens, at);
}

function addTitleAt({ titles, taken }: Search, tokens: readonly Token[], at: number): void {
  const title = titleAt(tokens, at, (i) => taken[i] || (i > at + 1 && opensHoldersName(tokens, i)));
  if (!title) return;
  titles.push(title);
  taken.fill(true, title.from, title.to);
}

function findStandardsAndTitles(search: Search, tokens: readonly Token[], index: NameIndex): void {
  for (let at = 0; at < tokens.length; at++) {
    if (search.taken[at] || tokens[at].kind !== "word") continue;
    const standard = certificationAt(tokens, at);
    if (standard) addCertification(search, standard, index.ofStandard(nameWords(tokens.slice(at, standard.to))));
    else if (mayOpenTitle(tokens, at)) addTitleAt(search, tokens, at);
  }
}

function findUnknownNames(search: Search, reading: Reading, index: NameIndex): void {
  const { tokens } = reading;
  for (let at = 0; at < tokens.length; at++) {
    const run = search.taken[at] ? null : properNameAt(tokens, at);
    if (!run) continue;
    let to = at + 1;
    while (to < run.to && !search.taken[to]) to++;
    while (to > at + 1 && !tokens[to - 1].capital) to--;
    const name = unknownName(reading, { from: at, to }, index);
    if (name) addName(search, name);
    at = to - 1;
  }
}

function hasTellingCapital({ capital, lower }: Token, at: number): boolean {
  return capital && (at > 0 || !isCommonWord(lower));
}

/** The names and job titles of a sentence, each in order. */
export function mentionsIn(reading: Reading, index: NameIndex): Mentions {
  const { tokens, figures, times } = reading;
  if (!reading.names.length && !tokens.some(hasTellingCapital)) return { names: [], titles: [] };
  const search: Search = { names: [], titles: [], taken: tokens.map(() => false) };
  for (const { from, to } of [...figures, ...times]) search.taken.fill(true, from, to);
  findKnownNames(search, reading);
  findStandardsAndTitles(search, tokens, index);
  if (!isTitleCase(tokens)) findUnknownNames(search, reading, index);
  return { names: search.names.sort((a, b) => a.from - b.from), titles: search.titles };
}
