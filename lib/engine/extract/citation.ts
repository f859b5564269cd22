import type { NameIndex } from "../facts/name-index";
import type { Document } from "../text/document";
import { lowerAt, textOf, tokenBefore, type Run, type Token } from "../text/token";
import { BEFORE_A_SOURCE, FOOTNOTE_SIGNS, NOBODY } from "../vocabulary/citations";
import { SOURCE_AFTER, SOURCE_BEFORE } from "../vocabulary/cues";
import { isFirstPerson, isOwnName } from "./figure-owner";
import { properNames } from "./names/proper-names";
import type { Reading } from "./reading";

const YEAR = /^(19|20)\d\d$/;
const LOCAL_LINK = /^(\/|#|mailto:|$)/;
// Lengths are in tokens.
const CUE_REACH = 4;
const LONGEST_NOTE = 40;
const LONGEST_SOURCE_LINE = 29;

function isOwnLink({ lower }: Token, index: NameIndex): boolean {
  const host = lower
    .replace(/^\w+:\/\//, "")
    .split("/")[0]
    .replaceAll("-", "");
  return index.company.some(({ words }) => host.includes(words[0] === "the" ? words[1] : words[0]));
}

/** The words name nobody, the company, or one of its people. */
function isNoOutsider(reading: Reading, run: Run, index: NameIndex): boolean {
  const { tokens } = reading;
  if (isOwnName(reading, run) || lowerAt(tokens, run.from - 1) === "our") return true;
  if (tokens.slice(run.from, run.to).every(({ lower }) => NOBODY.has(lower))) return true;
  return run.to - run.from === 1 && index.withPart(tokens[run.from].lower).some(({ title }) => title);
}

/** Where a name's phrase starts, with its article or year: "a recent 2024 Halcyon". */
function phraseStart(tokens: readonly Token[], name: number): number {
  let at = name;
  while (
    at > name - CUE_REACH &&
    (BEFORE_A_SOURCE.has(lowerAt(tokens, at - 1)) || tokenBefore(tokens, at)?.kind === "number")
  )
    at--;
  return at;
}

/** "Halcyon found", "Halcyon's latest survey", "Halcyon Research". */
function endsInCue(tokens: readonly Token[], { from, to }: Run): boolean {
  if (to - from > 1 && SOURCE_AFTER.has(tokens[to - 1].lower)) return true;
  for (let at = to; at < to + CUE_REACH && at < tokens.length && tokens[at].kind !== "mark"; at++) {
    if (SOURCE_AFTER.has(tokens[at].lower)) return tokens[at].kind === "word";
  }
  return false;
}

/** "(Halcyon, 2024)", or "(Halcyon)" at the end of the sentence. */
function isBracketedSource(tokens: readonly Token[], start: number, to: number): boolean {
  if (lowerAt(tokens, start - 1) !== "(") return false;
  const isDated = YEAR.test(lowerAt(tokens, to)) || YEAR.test(lowerAt(tokens, to + 1));
  return isDated || (lowerAt(tokens, to) === ")" && to + 2 >= tokens.length);
}

/** "… — Halcyon Institute". */
function signsSentence(tokens: readonly Token[], { from, to }: Run): boolean {
  return /^[–—]$/.test(lowerAt(tokens, from - 1)) && to >= tokens.length - 1 && to - from > 1;
}

function namedSource(reading: Reading, index: NameIndex): string | null {
  const { tokens } = reading;
  for (const run of properNames(tokens)) {
    if (isNoOutsider(reading, run, index)) continue;
    const start = phraseStart(tokens, run.from);
    const isCued = SOURCE_BEFORE.before(tokens, start) !== null || endsInCue(tokens, run);
    if (isCued || isBracketedSource(tokens, start, run.to) || signsSentence(tokens, run)) return textOf(tokens, run);
  }
  return null;
}

/** "Our survey", "internal data". */
function marksOwnData(token: Token): boolean {
  return isFirstPerson(token) || token.lower === "internal";
}

function footnoteMark({ kind, text }: Token): string | null {
  if (kind === "footnote") return text.replace(/[[\]^]/g, "");
  return kind !== "word" && FOOTNOTE_SIGNS.includes(text) ? text : null;
}

function sourceInFootnote(mark: string, document: Document, index: NameIndex): string | null {
  const note = document.footnotes.get(mark)?.tokens.slice(0, LONGEST_NOTE);
  const namesCompany = ({ lower }: Token): boolean => index.company.some(({ words }) => words[0] === lower);
  if (!note || note.some(marksOwnData) || note.some(namesCompany)) return null;
  const namesSource =
    note.some(({ kind }) => kind === "url") || properNames(note).some(({ from }) => !NOBODY.has(note[from].lower));
  return namesSource ? textOf(note, { from: 0, to: note.length }) : null;
}

/** "Source: Halcyon", after the sentence. */
function sourceBelow({ sentence }: Reading): string | null {
  const line = sentence.next?.tokens;
  if (!line || line.length > LONGEST_SOURCE_LINE) return null;
  const isSourceLine = lowerAt(line, 0) === "source" || lowerAt(line, 1) === "source";
  return isSourceLine && !line.some(marksOwnData) ? textOf(line, { from: 0, to: line.length }) : null;
}

/** The outside source that a sentence names or links to, itself or in its footnote. */
export function citationOf(reading: Reading, document: Document, index: NameIndex): string | null {
  for (const token of reading.tokens) {
    if (token.kind === "url" && !isOwnLink(token, index) && !LOCAL_LINK.test(token.lower)) return token.lower;
    const mark = footnoteMark(token);
    const noted = mark && sourceInFootnote(mark, document, index);
    if (noted) return noted;
  }
  return namedSource(reading, index) ?? sourceBelow(reading);
}
