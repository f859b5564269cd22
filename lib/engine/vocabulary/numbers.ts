import { wordSet } from "./word-table";

function numbered(words: string, first: number, stride: number): [string, number][] {
  return words.split(" ").map((word, i) => [word, first + i * stride]);
}

export const CARDINALS: ReadonlyMap<string, number> = new Map([
  // Misspellings come first, so that a fix is written with the right spelling.
  ["fourty", 40],
  ["ninty", 90],
  ...numbered("zero one two three four five six seven eight nine ten eleven twelve", 0, 1),
  ...numbered("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13, 1),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
]);

export const ORDINALS: ReadonlyMap<string, number> = new Map([
  ...numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1, 1),
  ...numbered("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 13, 1),
  ...numbered("twentieth thirtieth fortieth fiftieth", 20, 10),
]);

export const DENOMINATORS: ReadonlyMap<string, number> = new Map([
  ["half", 2],
  ["halves", 2],
  ["quarter", 4],
  ["quarters", 4],
  ["hundredth", 100],
  ["hundredths", 100],
  ...[...ORDINALS]
    .filter(([, value]) => value > 2)
    .flatMap(([word, value]): [string, number][] => [
      [word, value],
      [`${word}s`, value],
    ]),
]);

export const FRACTION_SIGNS: ReadonlyMap<string, number> = new Map([
  ["½", 1 / 2],
  ["⅓", 1 / 3],
  ["⅔", 2 / 3],
  ["¼", 1 / 4],
  ["¾", 3 / 4],
  ["⅕", 1 / 5],
  ["⅖", 2 / 5],
  ["⅗", 3 / 5],
  ["⅘", 4 / 5],
  ["⅙", 1 / 6],
  ["⅚", 5 / 6],
  ["⅛", 1 / 8],
  ["⅜", 3 / 8],
  ["⅝", 5 / 8],
  ["⅞", 7 / 8],
  ["⅒", 1 / 10],
]);

export const SCALE_WORDS: ReadonlyMap<string, number> = new Map([
  ["dozen", 12],
  ["hundred", 100],
  ["thousand", 1e3],
  ["lakh", 1e5],
  ["lakhs", 1e5],
  ["lac", 1e5],
  ["lacs", 1e5],
  ["million", 1e6],
  ["crore", 1e7],
  ["crores", 1e7],
  ["billion", 1e9],
  ["trillion", 1e12],
]);

export const SCALE_SUFFIXES: ReadonlyMap<string, number> = new Map([
  ["k", 1e3],
  ["grand", 1e3],
  ["m", 1e6],
  ["mm", 1e6],
  ["mn", 1e6],
  ["mln", 1e6],
  ["mil", 1e6],
  ["mio", 1e6],
  ["millions", 1e6],
  ["cr", 1e7],
  ["b", 1e9],
  ["bn", 1e9],
  ["bln", 1e9],
  ["bil", 1e9],
  ["billions", 1e9],
  ["t", 1e12],
  ["tn", 1e12],
  ["trn", 1e12],
  ["tln", 1e12],
]);

/** Scales only after a currency: "₹5L" is five lakh, and "5L" is five litres. */
export const MONEY_SCALE_SUFFIXES: ReadonlyMap<string, number> = new Map([
  ["l", 1e5],
  ["lkh", 1e5],
]);

export const ORDINAL_SUFFIXES = wordSet("st nd rd th");
export const ARTICLES = wordSet("a an");

/** "Hundreds of" is at least 200. */
export const VAGUE_AMOUNTS: ReadonlyMap<string, number> = new Map([
  ["tens", 10],
  ["dozens", 12],
  ["hundreds", 100],
  ["thousands", 1e3],
  ["millions", 1e6],
  ["billions", 1e9],
  ["trillions", 1e12],
]);
