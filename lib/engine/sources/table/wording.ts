import type { FigureClaim } from "../../extract/claim";
import { WEIGHT, type SubjectWord } from "../../extract/subject";
import type { Token } from "../../text/token";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { SYNONYM } from "../../words/likeness";
import { termOf, type Term } from "../../words/terms";
import { columnKinship, isInitialsIn } from "../bind/short-forms";
import type { Label } from "../read/label";
import { VERBS_AND_NOUNS } from "../vocabulary";

const LONGEST_NOUN = 3;
const LONGEST_LEAD_IN = 6;
const PAUSE = /^(?:[,;:()—–.]|and|but|while|whereas|yet)$/;

/**
 * The words of a figure's own phrase, by position alone. In a dense list of figures, grammar lends each the words of its
 * neighbours, and those would name the wrong column.
 */
export class Wording {
  /** The noun that follows it. */
  readonly noun: SubjectWord[];
  /** That noun, or else the words that lead up to it. */
  readonly direct: SubjectWord[];
  readonly before: SubjectWord[];
  /** All the words up to the figures on each side. */
  readonly near: SubjectWord[];

  constructor({ sentence: { tokens }, figure }: FigureClaim, neighbours: readonly FigureClaim[]) {
    // "Hits" is a verb elsewhere.
    const isContent = ({ kind, lower }: Token): boolean =>
      kind !== "mark" && (!FUNCTION_WORDS.has(lower) || VERBS_AND_NOUNS.has(lower));
    const wordsIn = (from: number, to: number): SubjectWord[] =>
      tokens
        .slice(from, Math.max(from, to))
        .filter(isContent)
        .map(({ lower, text }) => ({ term: termOf(lower), weight: WEIGHT.head, text }));
    const endOfNoun = (from: number, limit: number): number => {
      let at = from + Number(tokens[from]?.lower === "-");
      const end = Math.min(limit, at + LONGEST_NOUN);
      while (at < end && tokens[at].kind === "word" && isContent(tokens[at])) at++;
      return at;
    };
    const previous = neighbours.findLast((other) => other.figure.to <= figure.from)?.figure;
    const next = neighbours.find((other) => other.figure.from >= figure.to)?.figure;
    const [first, last] = [previous ? endOfNoun(previous.to, figure.from) : 0, next?.to ?? tokens.length];
    let start = figure.from;
    while (start > Math.max(first, figure.from - LONGEST_LEAD_IN) && !PAUSE.test(tokens[start - 1].lower)) start--;
    let end = figure.to;
    while (end < last && !PAUSE.test(tokens[end].lower)) end++;
    const isCounted = figure.kind === "count" || figure.kind === "quantity";
    this.noun = wordsIn(isCounted ? figure.numeral.to : figure.to, endOfNoun(figure.to, next?.from ?? last));
    this.before = wordsIn(start, figure.from);
    this.direct = this.noun.length ? this.noun : this.before;
    this.near = [...wordsIn(first, figure.from), ...wordsIn(figure.numeral.to, end)];
  }

  /** Whether any word near the figure says something of a column. */
  touches({ terms }: Label): boolean {
    return terms.some((term) => (!term.minor && says(this.near, term)) || this.opensNoun(term));
  }

  /** A code of a letter or two says too little to rule a column out, but `sh` speaks for "shots". */
  opensNoun({ id }: Term): boolean {
    return id.length <= 2 && this.noun.some(({ text }) => text.startsWith(id));
  }
}

export function says(words: readonly SubjectWord[], term: Term): boolean {
  return (
    words.some((word) => columnKinship(term, word) >= SYNONYM) ||
    isInitialsIn(
      term,
      words.map(({ text }) => text.toLowerCase()),
    )
  );
}
