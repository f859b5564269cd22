import { isAnAddition } from "../../claims/statements";
import { hasWord, placeOfAny, termsIn } from "../../claims/tokens";
import { evidenceOf, wentWrong } from "../../evidence/step";
import { sharesTerm, stepTerms } from "../../evidence/step-terms";
import { EARLIER } from "../../knowledge/grammar";
import { wordSet } from "../../text/word-list";
import { type Case, contradicted, type Finding, unverified, verified } from "../finding";

const CHECK_NOUNS = wordSet("check checks validation scan audit");
const PASSED = / (check|checks|validation|scan|audit) (now |also |all |still |is |are )*(pass|passes|passed|green) /;

/** "The licence check passes": a check of any name rests on the latest call that bears that name. */
export function judgeUnlistedCheck({ statement, ledger }: Case): Finding[] {
  const { asserted, sentence, words } = statement;
  if (!ledger.calls || !PASSED.test(words) || hasWord(sentence, EARLIER)) return [];
  const names = termsIn(asserted.slice(0, placeOfAny(asserted, CHECK_NOUNS)));
  if (!names.length) return [];
  const steps = ledger.recentSteps();
  const run = steps.find((step) => !step.showsCode && names.some((name) => stepTerms(step).request.has(name)));
  if (run && !wentWrong(run))
    return run.readOnly ? [] : [verified("check", "That check was run, and did not fail.", evidenceOf(run))];
  if (run) return run.deeds.length > 1 ? [] : [contradicted("check", "That check failed.", evidenceOf(run))];
  // A call of any name may have run it, unless it is said to be a further one.
  const isUnheardOf = isAnAddition(statement) && !steps.some((step) => sharesTerm(step, names));
  return isUnheardOf ? [unverified("check", "No call ran that check.")] : [];
}
