import { intern } from "../vocabulary/word-table";
import { IRREGULAR_FORMS, IRREGULAR_PAST, OWN_STEMS } from "../vocabulary/grammar";

function withoutPlural(word: string): string {
  if (word.endsWith("ies") && word.length > 4) return `${word.slice(0, -3)}y`;
  if (/(ss|x|ch|sh)es$/.test(word)) return word.slice(0, -2);
  return word.length > 3 && /[^su]s$/.test(word) && !word.endsWith("sis") ? word.slice(0, -1) : word;
}

function withoutTense(word: string): string {
  if (word.endsWith("ied") && word.length > 4) return `${word.slice(0, -3)}y`;
  const root = /^(.*[aeiouy].*?)(?:ing|(?<!e)ed)$/.exec(word)?.[1];
  return root && root.length >= 2 && word.length > 4 ? root : word;
}

/** One spelling for a word's inflections, British or American. The result need not be a word. */
function stem(word: string): string {
  if (word.length > 30) return word;
  if (OWN_STEMS.has(word)) return OWN_STEMS.get(word)!;
  const root = withoutTense(withoutPlural(IRREGULAR_FORMS.get(word) ?? IRREGULAR_PAST.get(word) ?? word));
  if (root.length <= 2) return root;
  return root
    .replace(/(?<=...)is(e|ation)?$/, "iz$1")
    .replace(/(?<=...)our$/, "or")
    .replace(/(?<=..)tre$/, "ter")
    .replace(/mme$/, "m")
    .replace(/(?<=..)e$/, "")
    .replace(/(?<=..)([bdglmnprt])\1$/, "$1");
}

/** A verb says less than a noun of what a figure is about. */
export function isPastVerb(word: string): boolean {
  return word.endsWith("ed") || IRREGULAR_PAST.has(word);
}

const MOST_CACHED_STEMS = 50_000;
const stems = new Map<string, string>();

export function stemOf(word: string): string {
  let found = stems.get(word);
  if (found === undefined) {
    if (stems.size > MOST_CACHED_STEMS) stems.clear();
    stems.set(word, (found = intern(stem(word))));
  }
  return found;
}
