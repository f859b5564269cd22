import { readFigures } from "@/lib/engine";

// $3.2M, 3,200 "in thousands" and 0.032 share their leading digits, so those are what is indexed and searched for:
// "x32" for a number that has just these digits, and "r32" for one that rounds to them, such as 3,214,000.

const MOST_DIGITS_ROUNDED = 4;
const NUMBER_WORD =
  /\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w{3,5}ty|dozens?|half|third|quarter|double\w*|triple\w*|twice|hundred|thousand|[mb]illion)\b/i;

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
  const inWords = NUMBER_WORD.test(text)
    ? readFigures(text)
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
