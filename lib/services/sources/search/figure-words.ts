import { readFigures } from "@/lib/engine";

// $3.2M, 3,200 "in thousands" and 0.032 share their leading digits, so those are what is indexed and searched for:
// "x32" for a number that has just these digits, and "r32" for one that rounds to them, such as 3,214,000.

const MOST_DIGITS_ROUNDED = 4;
/** The engine is given only these stretches, since reading the whole text would be most of the time to index it. */
const NUMBER_IN_WORDS =
  /\b(?:an? )?(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozens?|half|third|(?:doubl|tripl)e[ds]?|twice|hundred|thousand)\b[a-z -]{0,50}/gi;

function leadingDigits(value: number, most = 15): string {
  return Math.abs(value)
    .toExponential(most - 1)
    .replace(/\.?0*e.*|\./g, "");
}

/** The words under which a passage is indexed. */
export function figureWords(text: string): string {
  const inDigits = Array.from(text.matchAll(/\d{1,15}(?:,\d{3}){0,5}(?:\.\d{1,15})?/g), ([digits]) =>
    Number(digits.replaceAll(",", "")),
  );
  const spelledOut = [...new Set(text.match(NUMBER_IN_WORDS))].join("\n\n");
  const inWords = spelledOut
    ? readFigures(spelledOut)
        .map(({ value }) => value)
        .filter(Number.isFinite)
    : [];
  const words = new Set<string>();
  for (const value of new Set([...inDigits, ...inWords])) {
    const exact = leadingDigits(value);
    words.add(`x${exact}`);
    for (let most = 1; most < exact.length && most <= MOST_DIGITS_ROUNDED; most++)
      words.add(`r${leadingDigits(value, most)}`);
  }
  return [...words].join(" ");
}

export function exactWord(value: number): string {
  return `x${leadingDigits(value)}`;
}

export function roundedWord(value: number): string {
  return `r${leadingDigits(value, MOST_DIGITS_ROUNDED)}`;
}
