import { isADigit } from "./terms";

const EXCERPT_LENGTH = 240;

export function shorten(text: string, length = EXCERPT_LENGTH): string {
  const trimmed = text.trim();
  return trimmed.length > length ? `${trimmed.slice(0, length - 1)}…` : trimmed;
}

/** The line around an offset, or the part of a long line around it. */
export function lineAround(text: string, offset: number): string {
  const from = Math.max(0, offset - EXCERPT_LENGTH / 2);
  const window = text.slice(from, offset + EXCERPT_LENGTH / 2);
  const start = offset === from ? 0 : window.lastIndexOf("\n", offset - from - 1) + 1;
  const end = window.indexOf("\n", offset - from);
  return window.slice(start, end < 0 ? undefined : end).trim();
}

export function lineMatching(text: string, pattern: RegExp): string | null {
  const match = pattern.exec(text);
  return match && lineAround(text, match.index + match[0].length - match[0].trimStart().length);
}

export function lastLine(text: string): string {
  const trimmed = text.trimEnd();
  return shorten(trimmed.slice(trimmed.lastIndexOf("\n") + 1));
}

/** The start and the end of a long text, which is where programs say how they fared. */
export function ends(text: string, length = 1500): string {
  return text.length > length * 2 ? `${text.slice(0, length / 2)}\n${text.slice(-length * 1.5)}` : text;
}

/** Where a name stands as a whole, so that `auth.ts` is not found in `oauth.ts`, nor 42 in 421. A short hash may go on. */
export function offsetOfName(text: string, name: string, accept?: (offset: number) => boolean, from = 0): number {
  for (let at = name ? text.indexOf(name, from) : -1; at >= 0; at = text.indexOf(name, at + 1)) {
    if (!continuesAWord(text, at, name) && !runsIntoDigits(text, at + name.length, name) && (!accept || accept(at)))
      return at;
  }
  return -1;
}

/** JSON writes a line break as \n, and a version may have a "v" before it. */
function continuesAWord(text: string, at: number, name: string): boolean {
  const last = at ? text[at - 1] : "";
  if (!/[a-z\d]/i.test(last) || !/^\w/.test(name)) return false;
  return last === "v" ? !isADigit(name.charCodeAt(0)) : !((last === "n" || last === "t") && text[at - 2] === "\\");
}

function runsIntoDigits(text: string, end: number, name: string): boolean {
  const isAmidDigits = end < text.length && isADigit(text.charCodeAt(end - 1)) && isADigit(text.charCodeAt(end));
  return isAmidDigits && !/^[\da-f]{7,}$/.test(name);
}

/** A value that was worked out, as it is shown. */
export function toFourPlaces(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toFixed(4));
}
