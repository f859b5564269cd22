import { CARDINALS } from "../vocabulary/numbers";
import { stemOf } from "../words/stem";
import type { KeyWords } from "./key-words";

export const numberedNoun = (value: number, noun: string): string => `${value} ${stemOf(noun)}`;

/** The numbers that keys use to name a thing: "12 pack" in `price_12_pack`, and "2 mover" in `rateTwoMovers`. */
export function numberedNouns(keys: readonly KeyWords[]): ReadonlySet<string> {
  const found = keys.flatMap(({ words }) =>
    words.slice(0, -1).flatMap((word, at) => {
      const value = CARDINALS.get(word) ?? Number(word);
      return value > 1 ? numberedNoun(value, words[at + 1]) : [];
    }),
  );
  return new Set(found);
}
