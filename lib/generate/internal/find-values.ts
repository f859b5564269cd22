import type { Span } from "@/lib/engine/text/token";
import { escapeRegExp, matchesOf } from "../matches";

const STARTS_A_WORD = String.raw`(?<![\p{L}\p{N}]|\d[.,](?=\d))`;
const ENDS_A_WORD = String.raw`(?![\p{L}\p{N}]|(?<=\d)[.,]\d)`;
const BETWEEN_WORDS = String.raw`[\s_*+.-]{0,9}`;

/** Finds whole values in any letter case. "Acme Foods" is also found in "acme-foods" and "acmefoods.example". */
export function finderOf(values: string[]): (text: string) => Span[] {
  // A pattern is slow to compile, and there may be thousands. Most are ruled out by their first word.
  const needles = [...new Set(values)].map((value) => ({
    value,
    hint: /[\p{L}\p{N}]+/u.exec(value.toLowerCase())?.[0] ?? value,
  }));
  return (text) => {
    const lower = text.toLowerCase();
    return needles.filter(({ hint }) => lower.includes(hint)).flatMap(({ value }) => matchesOf(text, patternOf(value)));
  };
}

function patternOf(value: string): RegExp {
  const words = value.split(/\s+/).map((word) => escapeRegExp(word).replace(/['’]/g, "['’]"));
  const start = /^[\p{L}\p{N}]/u.test(value) ? STARTS_A_WORD : "";
  return new RegExp(start + words.join(BETWEEN_WORDS) + ENDS_A_WORD, "giu");
}
