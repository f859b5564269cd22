import { RUNNING } from "../knowledge/grammar";
import { OPENERS } from "../knowledge/idioms";
import { phraseList, wordSet } from "../text/word-list";
import { hasPredicate } from "./clauses";
import { hasWord, placeOfAny, type Token, wording } from "./tokens";

const OPENING_PHRASES = new Set(phraseList(OPENERS));
const LONGEST_OPENER = 4;
const AFTER_AN_OPENER = wordSet(", : — – -");
const TICKS = wordSet("✅ ✓ ✔");
/** Marks that change what follows them. Any other is decoration. */
const MEANINGFUL = wordSet("❌ ✗ ✘ ~ ≈ < > ≤ ≥ + - − $ € £ | (");

/** A sentence without its "Finally,", "Status:" or bullet, so that the rules meet its subject first. */
export function withoutOpener(sentence: Token[]): Token[] {
  const [first] = sentence;
  if (sentence.length < 2) return sentence;
  if (first.kind === "mark") {
    const rest = sentence.slice(1);
    const isDecoration = TICKS.has(first.word) ? speaksForItself(rest) : !MEANINGFUL.has(first.word);
    return isDecoration ? withoutOpener(rest) : sentence;
  }
  const end = placeOfAny(sentence.slice(0, LONGEST_OPENER + 1), AFTER_AN_OPENER);
  const isOpener = end > 0 && OPENING_PHRASES.has(wording(sentence.slice(0, end)).trim());
  return isOpener && end + 1 < sentence.length ? withoutOpener(sentence.slice(end + 1)) : sentence;
}

/** A tick is the verb of "✅ Lint" and the result of "✅ Ran the tests", but adds nothing to "✅ Added tests". */
function speaksForItself(tokens: readonly Token[]): boolean {
  return hasPredicate(tokens) && !hasWord(tokens, RUNNING);
}
