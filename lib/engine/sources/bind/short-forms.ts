import type { SubjectWord } from "../../extract/subject";
import { SYNONYM } from "../../words/likeness";
import { isCommonWord, termOf, type Term } from "../../words/terms";
import { SHORT_FORMS } from "../vocabulary";
import { kinship } from "./word-fit";

const LONGEST_SHORT_FORM = 6;

let meanings: Map<string, string[]> | undefined;

function meaningsOf(short: string): string[] | undefined {
  meanings ??= new Map(
    [...SHORT_FORMS].map(([form, words]) => [termOf(form).id, words.map((word) => termOf(word).id)]),
  );
  return meanings.get(short);
}

/** "Qtr1" as "qtr". */
function withoutNumber(id: string): string {
  return id.replace(/(?<=\D{3})\d+\w?$/, "");
}

/** "Pts" for points, "qty" for quantity: its letters stand in the word, in order, and it is no word itself. */
function isSkeletonOf(short: string, word: string): boolean {
  if (short.length < 3 || short[0] !== word[0] || /[aeiou]/.test(short.slice(1)) || isCommonWord(short)) return false;
  let at = 0;
  for (const letter of short) if ((at = word.indexOf(letter, at) + 1) === 0) return false;
  return true;
}

/** How nearly a column's word, which may be abbreviated, means a word of the draft. */
export function columnKinship(column: Term, { term, text }: SubjectWord): number {
  const like = kinship(column, term);
  if (like >= SYNONYM) return like;
  const [short, word] = [withoutNumber(column.id), text.toLowerCase()];
  const isShort = short.length <= LONGEST_SHORT_FORM && short.length < word.length && !column.synonyms.length;
  const abbreviates = isShort && ((short.length >= 3 && word.startsWith(short)) || isSkeletonOf(short, word));
  // The draft may abbreviate too: "FG" for `FGM` and `FGA`.
  const isShorter = /^\p{Lu}{2,}$/u.test(text) && short.length === word.length + 1 && short.startsWith(word);
  return abbreviates || isShorter || meaningsOf(short)?.includes(term.id) ? SYNONYM : like;
}

/** A word or a known short form, as against a code whose meaning is anyone's guess. */
export function isUnderstood({ id }: Term): boolean {
  return id.length > LONGEST_SHORT_FORM || !!meaningsOf(withoutNumber(id)) || (id.length > 3 && isCommonWord(id));
}

/** Whether a column is named by the initials of some words that stand together: "HR" for "home runs". */
export function isInitialsIn({ id }: Term, words: readonly string[]): boolean {
  return (
    id.length >= 2 &&
    id.length <= 4 &&
    words
      .map((word) => word[0])
      .join("")
      .includes(id)
  );
}
