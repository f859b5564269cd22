const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** Endings that make a people or an adjective of a place, and the ends of the place's name that they replace. */
const PEOPLE_ENDING = /(?:ians?|ans?|ese|ish|is?|ic)$/;
const PLACE_ENDINGS = ["", "a", "e", "o", "y", "ia"];
const PEOPLE_ENDINGS = ["n", "an", "ian", "ese", "i", "ish", "ic"];
const SHORTEST_ROOT = 4;

let countries: Set<string> | undefined;

/** What "Australian" may be derived from, and what may be derived from "Australia". Most of these are no words. */
export function relatedForms(word: string): string[] {
  const joined = (roots: string[], endings: string[]): string[] =>
    roots.filter((root) => root.length >= SHORTEST_ROOT).flatMap((root) => endings.map((ending) => root + ending));
  return [
    ...(PEOPLE_ENDING.test(word)
      ? joined([word.replace(PEOPLE_ENDING, ""), word.replace(/ns?$/, "")], PLACE_ENDINGS)
      : []),
    ...joined([word, word.replace(/(?:ia|[aeoy])$/, "")], PEOPLE_ENDINGS),
  ];
}

/** Whether a word names a country or its people. */
export function isCountry(word: string): boolean {
  if (!countries) {
    const names = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
    countries = new Set(
      LETTERS.flatMap((first) => LETTERS.flatMap((second) => names.of(first + second)?.toLowerCase() ?? [])),
    );
  }
  return countries.has(word) || (PEOPLE_ENDING.test(word) && relatedForms(word).some((form) => countries!.has(form)));
}
