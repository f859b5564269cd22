import type { Claim, NameClaim } from "../../extract/claim";
import { isTitleCase, properNames } from "../../extract/names/proper-names";
import type { Sentence } from "../../text/document";
import { lowerAt, pastHyphen, spanOf, type Run, type Token } from "../../text/token";
import { MONTH_NAMES } from "../../values/calendar";
import { isCommonWord } from "../../words/terms";
import { titleAt } from "../../extract/names/titles";
import { NOT_NAMES } from "../../vocabulary/names";
import { RANKS, TITLES } from "../../vocabulary/titles";
import { BRANDS, NAME_OPENERS, NEEDS_NO_TRACE } from "../vocabulary";
import { isOrdinary, isSureName, opensSentence, type Usage } from "./sure-names";

const MONTHS = new Set(MONTH_NAMES.map((name) => name.toLowerCase()));

/** "Key Points:" and "Opening Hours:" head what follows, and name nothing. */
function isCaption(tokens: readonly Token[], { from, to }: Run): boolean {
  return opensSentence(tokens, from) && (lowerAt(tokens, to) === ":" || (from === 0 && to === tokens.length));
}

/** "12 FG", "40 MPG" and "74 dB". */
function isUnit(tokens: readonly Token[], { from, to }: Run): boolean {
  const isShort = /^(?:\p{Lu}{1,4}[st]?|\p{Ll}\p{Lu}\p{L}{0,2})$/u.test(tokens[from].text);
  return to === from + 1 && tokens[from - 1]?.kind === "number" && isShort;
}

function jobTitlesIn(tokens: readonly Token[]): Uint8Array {
  const inTitle = new Uint8Array(tokens.length);
  tokens.forEach((_, at) => {
    const isName = (i: number): boolean =>
      i > at && tokens[i]?.capital && !isCommonWord(tokens[i].lower) && !RANKS.at(tokens, i) && !TITLES.at(tokens, i);
    const title = (TITLES.at(tokens, at) ?? RANKS.at(tokens, at)) && titleAt(tokens, at, isName);
    if (title) inTitle.fill(1, title.from, title.to);
  });
  return inTitle;
}

/** Everyday words with capitals: one alone, a department such as "Customer Success", or part of a heading. */
function isEveryday({ tokens, paragraph }: Sentence, { from, to }: Run): boolean {
  const words = tokens.slice(from, to).map(({ lower }) => lower);
  return (
    words.every((word) => isCommonWord(word) && !BRANDS.has(word)) &&
    (words.length === 1 || paragraph.kind === "heading" || NOT_NAMES.has(words.at(-1)!))
  );
}

/** Leaves out an opening word that is only capitalised by its place, and takes in a number that is part of the name. */
function trimmed(tokens: readonly Token[], { from, to }: Run, isFree: (at: number) => boolean, usage: Usage): Run {
  if (
    to > from + 1 &&
    opensSentence(tokens, from) &&
    isOrdinary(tokens[from], usage) &&
    !NAME_OPENERS.has(tokens[from].lower)
  ) {
    from++;
    while (from < to - 1 && !tokens[from].capital) from++;
  }
  const number = pastHyphen(tokens, to);
  const isNumbered =
    /^\d{1,3}$/.test(lowerAt(tokens, number)) &&
    isFree(number) &&
    !NEEDS_NO_TRACE.has(tokens[to - 1].lower) &&
    !tokens[to - 1].possessive &&
    !/^(:|am|pm|a|p|-|–)$/.test(lowerAt(tokens, number + 1));
  return { from, to: isNumbered ? number + 1 : to };
}

/** Every proper name of a sentence that none of its `claims` takes in yet. */
export function properNameClaims(sentence: Sentence, claims: readonly Claim[], usage: Usage): NameClaim[] {
  const taken = claims.filter(({ kind }) => kind !== "quote");
  const { tokens, paragraph } = sentence;
  if (
    isTitleCase(tokens) ||
    (paragraph.kind === "heading" && tokens.every(({ capital, text }) => capital || text.length < 4))
  )
    return [];
  const isFree = (at: number): boolean =>
    !taken.some(({ start, end }) => start < tokens[at].end && tokens[at].start < end);
  const inTitle = jobTitlesIn(tokens);
  const masked = tokens.map((token, at): Token =>
    isFree(at) && !inTitle[at] && !MONTHS.has(token.lower) ? token : { ...token, kind: "opaque", capital: false },
  );
  return properNames(masked)
    .filter((run) => !isCaption(tokens, run) && !isUnit(tokens, run))
    .map((run) => trimmed(tokens, run, isFree, usage))
    .filter((run) => isSureName(tokens, run, usage) && !isEveryday(sentence, run))
    .map((run) => ({
      kind: "name",
      sentence,
      ...spanOf(tokens, run),
      isPerson: false,
      known: [],
      meant: null,
      relation: null,
      title: null,
    }));
}
