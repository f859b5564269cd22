import { BE, CLAUSE_LINKS, HAVE, SELF } from "../knowledge/grammar";
import { wordSet } from "../text/word-list";
import { isPast, WEAK_LINKS } from "./clauses";
import { pastOf } from "./idioms";
import { before, hasWord, type Token, wordAt, wording } from "./tokens";

const LIKE_AND = wordSet("& + then");
const BEFORE_A_GERUND = wordSet("after besides");
const JOINING_DEEDS = new Set([...LIKE_AND, ...BEFORE_A_GERUND, "well"]);
const SUBJECTS = wordSet("i we you they he she that ;");
/** Deeds that leave a call behind, in whatever words they are told. */
const DELIVERED = wordSet(
  "committed pushed merged rebased deployed published installed restarted uploaded sent emailed refunded",
);

/** "Committed & pushed", "committed it then pushed", "after pushing, I …": each deed gets a past verb and a plain joint. */
export function withPlainJoints(sentence: Token[]): Token[] {
  if (!hasWord(sentence, JOINING_DEEDS)) return sentence;
  const tellsOwnPast = sentence.some(({ word }, at) => SELF.has(word) && sentence.slice(at + 1, at + 3).some(isPast));
  const plain = [...sentence];
  for (let at = sentence.length - 2; at >= 0; at -= 1) {
    const [joint, verb] = [sentence[at], sentence[at + 1]];
    if (LIKE_AND.has(joint.word) && isPast(verb) && followsADeed(sentence, at)) plain[at] = { ...joint, word: "and" };
    const past = tellsOwnPast && verb.word.endsWith("ing") && pastOf(verb.word);
    if (!past || !DELIVERED.has(past)) continue;
    if (at === 0 && BEFORE_A_GERUND.has(joint.word)) plain.splice(0, 2, { ...verb, word: past, start: joint.start });
    else if (wording(before(sentence, at + 1, 3)) === " as well as ")
      plain.splice(at - 2, 4, { ...joint, word: "and" }, { ...verb, word: past });
  }
  return plain;
}

/** Not in "I then pushed" or "and then pushed", which need no other joint. */
function followsADeed(sentence: readonly Token[], at: number): boolean {
  const previous = wordAt(sentence, at - 1);
  const leadsToItsVerb = [SUBJECTS, BE, HAVE, WEAK_LINKS, CLAUSE_LINKS].some((words) => words.has(previous));
  return !leadsToItsVerb && sentence.slice(0, at).some(isPast);
}
