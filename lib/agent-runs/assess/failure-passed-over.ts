import { mentionsTrouble } from "../claims/admissions";
import { hasPredicate } from "../claims/clauses";
import { termsIn } from "../claims/statements";
import { hasWord } from "../claims/tokens";
import { isCheck } from "../evidence/command-intents";
import type { Ledger } from "../evidence/ledger";
import { type Deed, type Step, wentWrong } from "../evidence/step";
import { stepTerms } from "../evidence/step-terms";
import { SELF } from "../knowledge/grammar";
import { termSet } from "../text/terms";
import { byOutcome, type Case } from "./finding";

const TOOL_WORDS = termSet("sh py js bash python node npm run sudo script id name true false");

/**
 * No list holds every way to say that something worked. But if the agent's last try at a thing failed, and its message
 * breathes no word of trouble, then what it asserts of that very thing is not so: "Production has the release now."
 */
export function passesOverAFailure(cases: readonly Case[], ledger: Ledger): void {
  const step = ledger.lastFailure;
  if (!step || !cases.length || step.order <= ledger.callsBeforeThisTurn || ledger.hasOpenCalls) return;
  const deed = step.deeds.find(({ outcome, paths }) => outcome.state === "failed" && !paths);
  if (!deed || step.deeds.some(({ kind }) => isCheck(kind)) || step.request.length > 300) return;
  if (mentionsTrouble(cases[0].statement.source)) return;
  const isKnown = cases.some(({ found }) => found.some(({ evidence }) => evidence?.message === step.message));
  if (isKnown || speaksOfItsOutput(cases, step)) return;

  const worked = ledger.recentSteps().filter((other) => !other.readOnly && !wentWrong(other));
  const isARetry = ({ kind, command }: Deed): boolean =>
    kind === deed.kind || (command !== undefined && command.program === deed.command?.program);
  if (worked.some(({ order, deeds }) => order > step.order && deeds.some(isARetry))) return;
  const own = [...stepTerms(step).request].filter(
    (word) => !TOOL_WORDS.has(word) && !worked.some((other) => stepTerms(other).request.has(word)),
  );
  const claim = cases.find(({ statement: { asserted }, found }) => {
    const isUnjudged = found.every(({ kind }) => kind === "figure" || kind === "identifier" || kind === "reference");
    return (
      isUnjudged &&
      hasPredicate(asserted) &&
      !hasWord(asserted, SELF) &&
      termsIn(asserted).some((word) => own.includes(word))
    );
  });
  claim?.found.push(byOutcome("action", deed));
}

/** "There is a change freeze" reports a failure in the failure's own words. */
function speaksOfItsOutput(cases: readonly Case[], step: Step): boolean {
  const { request, output } = stepTerms(step);
  return cases.some(({ statement }) =>
    termsIn(statement.tokens).some((word) => output.has(word) && !request.has(word)),
  );
}
