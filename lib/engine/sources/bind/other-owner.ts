import type { FigureClaim } from "../../extract/claim";
import type { Sentence } from "../../text/document";
import { hasWord, lowerAt } from "../../text/token";
import { wordSet } from "../../vocabulary/word-table";
import type { Owners } from "./owners";

const CLAUSE_OPENERS = /^(|,|;|:|and|but|while|whereas|that|"|•)$/;
const CLAUSE_ENDS = wordSet(", ; ( ) — – that which who");
const FURTHEST_NAME = 8;

/** The name whose figure it plainly is: "Tarn saved $2M", "$2M at Tarn", or "Tarn joined. It saved $2M". */
export function plainOwnerOf({ sentence, figure }: FigureClaim, owners: Owners): string[] | null {
  const { tokens } = sentence;
  const subjectsOf = (place: Sentence): ReturnType<Owners["namesIn"]> =>
    owners
      .namesIn(place)
      .filter(({ from }) =>
        CLAUSE_OPENERS.test(lowerAt(place.tokens, from - 1 - Number(lowerAt(place.tokens, from - 1) === "the"))),
      );
  const subject = subjectsOf(sentence).findLast(({ to }) => to <= figure.outer.from);
  if (
    subject &&
    figure.outer.from - subject.to <= FURTHEST_NAME &&
    !hasWord(tokens, CLAUSE_ENDS, subject.to, figure.from)
  )
    return subject.words;
  const after = owners
    .namesIn(sentence)
    .find(({ from }) => from > figure.to && from <= figure.to + 2 && /^(at|for)$/.test(tokens[from - 1].lower));
  if (after) return after.words;
  const goesOn = /^(it|its|he|his|she|her|they|their)$/.test(tokens[0].lower) && sentence.previous;
  return (goesOn && subjectsOf(goesOn).find(({ from }) => from <= 1)?.words) || null;
}

export function isSameName(a: readonly string[] | null, b: readonly string[] | null): boolean {
  return a !== null && b !== null && a.filter((word) => b.includes(word)).length >= Math.min(a.length, b.length, 2);
}

/** The draft gives the figure to one name, and the source to another. `rivals` own the sentence's other figures. */
export function haveOtherOwners(
  ours: { name: string[] | null; sentence: Sentence },
  theirs: { name: string[] | null; sentence: Sentence },
  rivals: () => (string[] | null)[],
): boolean {
  if (!ours.name || !theirs.name || isSameName(ours.name, theirs.name)) return false;
  const mentions = ({ tokens }: Sentence, name: readonly string[]): boolean =>
    name.every((word) => tokens.some(({ lower }) => lower === word));
  if (rivals().some((name) => isSameName(name, ours.name))) return true;
  return !mentions(theirs.sentence, ours.name) && !mentions(ours.sentence, theirs.name);
}
