import type { Figure } from "../../claims/figures";
import { hasWord, wordAt } from "../../claims/tokens";
import { BEHAVIOUR, CONFIDENCE, WORK_NOUNS } from "../../knowledge/measures";
import type { Case } from "../finding";
import { readingIn } from "./figure-match";

/** After a change to code: "the account is locked after 5 attempts". */
const HOW_IT_WORKS = / (is|are) \w+ed (after|with|at|for|to) /;
const ROSE_TO = / (went|gone|moved|climbed|jumped|crept|now|back) up to /;

/** The user or the system gave it. */
export function wasGiven({ ledger: { told } }: Case, figure: Figure): boolean {
  return [...told.slice(-20), ...told.slice(0, 1)].some((text) => readingIn(text, figure));
}

/** A figure that needs no tool: a small count in passing, how something behaves, or general knowledge in a chat. */
export function isAside({ statement, ledger }: Case, figure: Figure): boolean {
  const { asserted, words, sentence, verb } = statement;
  if (figure.spelled || (figure.kind === "percent" && CONFIDENCE.has(wordAt(asserted, figure.at + 1)))) return true;
  const isOfTheWork = figure.terms.some((word) => WORK_NOUNS.has(word));
  if (!ledger.calls) return !isOfTheWork;
  // "RFC 6749" is a name, and "100% compatible" a manner of speaking.
  const isName =
    figure.at > 1 && /[A-Z]/.test(asserted[figure.at - 1].text) && figure.kind === "count" && !figure.counted.length;
  if (isName || (figure.text === "100%" && !isOfTheWork)) return true;
  if (ledger.lastCodeChange && verb?.voice === "described" && HOW_IT_WORKS.test(words)) return true;
  const leadsAList = sentence.at(-1)?.word === ":" && figure.value <= 10;
  if (figure.kind === "count" && (figure.value === 1 || leadsAList)) return true;
  return hasWord(asserted, BEHAVIOUR) || (words.includes(" up to ") && !ROSE_TO.test(words));
}
