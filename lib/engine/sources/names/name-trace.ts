import type { Run, Token } from "../../text/token";
import { entriesOf } from "../../vocabulary/word-table";
import { stemOf } from "../../words/stem";
import { isCommonWord } from "../../words/terms";
import { wordsIn } from "../find/keys";
import type { PassageReading, Shelf } from "../find/shelf";
import type { Place } from "../read/place";
import { CALENDAR_WORDS, SAME_NAMES } from "../vocabulary";
import { relatedForms } from "./places";
import { isSureName } from "./sure-names";

/** A sentence or a row: the stretch within which the words of one name are looked for. */
export interface Stretch {
  tokens: readonly Token[];
  place: Place;
}

const sameNames = new Map<string, string[]>();
for (const entry of entriesOf(SAME_NAMES)) {
  const words = entry.split(/\s+/);
  for (const word of words) sameNames.set(word, [...(sameNames.get(word) ?? []), ...words]);
}

/** The form in which the sources have a word of a name: itself, or "Australia" for "Australian", or "CA" for "California". */
export function formOf(word: string, shelf: Shelf): string | null {
  const forms = [word, ...(sameNames.get(word) ?? []), ...relatedForms(word)];
  return forms.find((form) => wordsIn(form).every((part) => shelf.hasWord(part))) ?? null;
}

/** A name of someone whom the sources do not know. A unit, a code or a part of a date is nobody. */
export function isStranger(tokens: readonly Token[], run: Run, shelf: Shelf): boolean {
  const isNobody = ({ text, lower }: Token): boolean => !/^\p{Lu}\p{Ll}{2}/u.test(text) || CALENDAR_WORDS.has(lower);
  const words = tokens.slice(run.from, run.to).filter((token) => !isNobody(token));
  return isSureName(tokens, run, shelf) && words.some(({ lower }) => !isCommonWord(lower) && !formOf(lower, shelf));
}

export function stretchesOf(passage: PassageReading): Stretch[] {
  if (passage.kind === "prose")
    return passage.document.sentences.map((sentence) => ({
      tokens: sentence.tokens,
      place: passage.placeOf(sentence),
    }));
  const cells = passage.cells.map(({ column, content, place }) => ({
    tokens: [...content.tokens, ...column.tokens],
    place,
  }));
  const whole = [...cells.flatMap(({ tokens }) => tokens), ...passage.section.tokens, ...passage.caption.tokens];
  return cells.length ? [...cells, { tokens: whole, place: cells[0].place }] : [];
}

export function holdsAll({ tokens }: Stretch, words: readonly string[]): boolean {
  // "Reviews" is "review", but "Marlowe" is not "Marlow".
  const isForm = (a: string, b: string): boolean =>
    a === b ||
    (stemOf(a) === stemOf(b) && Math.min(a.length, b.length) > 2 && [a, b].some((word) => /(s|ed|ing)$/.test(word)));
  return words.every((word) => tokens.some(({ lower }) => isForm(lower, word)));
}
