import { scan } from "../../extract/scan";
import type { Token } from "../../text/token";
import { tokenize } from "../../text/tokenize";
import type { Figure, ReadingRules } from "../../values/amount";
import type { Time } from "../../values/time";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { termOf, termsOf, type Term } from "../../words/terms";
import { UNIT_WORDS, VERBS_AND_NOUNS } from "../vocabulary";

/** The text of a cell, a column's heading or a caption, as the binder compares it. */
export interface Label {
  text: string;
  tokens: Token[];
  terms: Term[];
  /** Its words, without those of its figures and times. */
  words: string[];
  times: Time[];
  figures: Figure[];
}

const FOOTNOTE_MARK = /(?<=\p{L}) ?\(\d\)(?:,? ?\(\d\))*|(?<=\p{Ll}{5})\d$/gu;

export function readLabel(text: string, rules: ReadingRules): Label {
  const tokens = tokenize(text.replace(FOOTNOTE_MARK, ""));
  const { figures, times } = scan(tokens, rules);
  const all = termsOf(tokens).map(
    (term, i) => term ?? (VERBS_AND_NOUNS.has(tokens[i].lower) ? termOf(tokens[i].lower) : null),
  );
  const named = times.filter(({ kind }) => kind === "named");
  const isFree = (i: number): boolean => !named.some(({ from, to }) => from <= i && i < to);
  const terms = [
    ...new Set(all.filter((term, i): term is Term => term !== null && isFree(i) && !UNIT_WORDS.has(tokens[i].lower))),
  ];
  const words = tokens
    .filter(({ kind, lower }, i) => kind !== "mark" && isFree(i) && !UNIT_WORDS.has(lower))
    .map(({ lower }) => lower);
  return {
    text,
    tokens,
    // A column may be called "TO" or "AT".
    terms: terms.length
      ? terms
      : words.filter((word) => text.includes(word.toUpperCase()) && FUNCTION_WORDS.has(word)).map(termOf),
    words,
    times: named,
    figures,
  };
}
