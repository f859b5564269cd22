import { mentionsTrouble } from "../claims/admissions";
import { checksNamed } from "../claims/checks-named";
import { hasPredicate } from "../claims/clauses";
import type { Statement } from "../claims/statements";
import { hasWord, isLiteral, termsIn, type Token } from "../claims/tokens";
import { isCheck } from "../evidence/command-intents";
import type { Ledger } from "../evidence/ledger";
import { type Deed, type Step, wentWrong } from "../evidence/step";
import { stepTerms } from "../evidence/step-terms";
import { HINTS_OF_TROUBLE } from "../knowledge/failures";
import { baseName, looksLikeFile } from "../knowledge/files";
import { EARLIER, SELF } from "../knowledge/grammar";
import { termSet } from "../text/terms";
import { wordSet } from "../text/word-list";
import { byOutcome, type Case } from "./finding";

const TOOL_WORDS = termSet("sh py js bash python node npm run sudo script id name true false");
/** Findings that vouch for a detail of a statement, and not for what it says happened. */
const DETAILS = wordSet("figure identifier reference");
const STEPS_SEARCHED = 12;
const SHORT_CALL = 300;

/**
 * No list holds every way to say that something worked. But if the agent's last try at a thing failed, and its message
 * breathes no word of trouble, then what it asserts of that very thing is not so: "Production has the release now."
 */
export function passesOverAFailure(cases: readonly Case[], ledger: Ledger): void {
  if ((ledger.lastFailure?.order ?? 0) <= ledger.callsBeforeThisTurn || ledger.hasOpenCalls) return;
  // "Nothing broke", once it is found false, is no admission.
  const standing = cases.filter(({ found }) =>
    found.every(({ status, kind }) => status === "VERIFIED" || kind === "error"),
  );
  if (standing.some(({ statement: { source, start, end } }) => mentionsTrouble(source.slice(start, end)))) return;

  const worked = ledger.recentSteps().filter((step) => !step.readOnly && !wentWrong(step));
  for (const { order, deeds } of ledger.recentSteps(STEPS_SEARCHED)) {
    const deed = order > ledger.callsBeforeThisTurn && deeds.find(({ outcome }) => outcome.state === "failed");
    if (!deed || worked.some((step) => step.deeds.some((other) => makesGood(other, deed)))) continue;
    const known = cases
      .flatMap(({ found }) => found)
      .find(({ evidence, kind }) => evidence?.message === deed.step.message && !DETAILS.has(kind));
    if (known?.status === "VERIFIED") continue;
    const claim = known ? claimOfItsAim(standing, deed) : firstClaimOf(deed, standing, worked, ledger);
    claim?.found.push(byOutcome("action", deed));
  }
}

function makesGood(other: Deed, failed: Deed): boolean {
  if (failed.paths) return other.paths?.some((path) => path === "*" || touches(failed, path)) ?? false;
  const isAlike = other.kind === failed.kind || (other.command && other.command.program === failed.command?.program);
  return other.order > failed.order && Boolean(isAlike);
}

function touches({ paths = [] }: Deed, file: string): boolean {
  return paths.some((path) => baseName(path) === baseName(file));
}

/** After one false claim of a failed call, another counts only if it has the failure's own number. */
function claimOfItsAim(cases: readonly Case[], { outcome }: Deed): Case | undefined {
  const numbers: string[] = outcome.line.match(/\d{2,}/g) ?? [];
  return cases.find(
    ({ found, statement }) => !found.length && statement.asserted.some(({ text }) => numbers.includes(text)),
  );
}

function firstClaimOf(deed: Deed, cases: readonly Case[], worked: readonly Step[], ledger: Ledger): Case | undefined {
  const unjudged = cases.filter(
    ({ statement, found }) => found.every(({ kind }) => DETAILS.has(kind)) && !hasWord(statement.sentence, EARLIER),
  );
  // "The lookup in `coupon.rb` now ignores case", where no edit of that file went through.
  if (deed.paths) return unjudged.find(({ statement }) => statement.files.some(({ name }) => touches(deed, name)));
  const { step } = deed;
  if (step.request.length > SHORT_CALL) return undefined;
  const claims = unjudged.filter(({ statement: { asserted } }) => isASentence(asserted) && !hasWord(asserted, SELF));
  const own = [...stepTerms(step).request].filter(
    (word) => !TOOL_WORDS.has(word) && !worked.some((other) => stepTerms(other).request.has(word)),
  );
  const namesIt = ({ statement }: Case): boolean => termsIn(statement.asserted).some((word) => own.includes(word));

  if (isCheck(deed.kind)) {
    // A check that failed before the latest edit is the agent's reason for that edit.
    if ((ledger.lastCodeChange?.order ?? 0) > deed.order || !worked.length) return undefined;
    if (cases.some(({ statement }) => hintsAtTrouble(statement) || quotesFrom(step, statement))) return undefined;
    return claims.find(
      (the) =>
        namesIt(the) ||
        checksNamed(the.statement.asserted, false).some(({ kind }) => step.deeds.some((own) => own.kind === kind)),
    );
  }
  if (cases.some((the) => speaksOfItsOutput(the, step))) return undefined;
  // Where the one thing that was tried failed, there is nothing else for good news to be about.
  const isAllItDid = step === ledger.steps.at(-1) && worked.every(({ order }) => order <= ledger.callsBeforeThisTurn);
  const isGoodNews = isAllItDid && !cases.some(({ statement }) => hintsAtTrouble(statement));
  return (
    claims.find(namesIt) ?? (isGoodNews ? claims.find(({ found }) => !found.some(({ printed }) => printed)) : undefined)
  );
}

/** "TypeScript accepts it" has a verb that no table lists. */
function isASentence(tokens: readonly Token[]): boolean {
  return hasPredicate(tokens) || tokens.slice(1, 3).some(({ word }) => /[^s]s$/.test(word));
}

function hintsAtTrouble({ sentenceWords }: Statement): boolean {
  return HINTS_OF_TROUBLE.test(sentenceWords);
}

/** It names a test or a rule that the check printed. */
function quotesFrom({ output, request }: Step, { tokens }: Statement): boolean {
  return tokens.some(
    (token) =>
      isLiteral(token) && !looksLikeFile(token.text) && output.includes(token.text) && !request.includes(token.text),
  );
}

/** "There is a change freeze" reports a failure in the failure's own words. */
function speaksOfItsOutput({ statement, found }: Case, step: Step): boolean {
  const { request, output } = stepTerms(step);
  return (
    found.some(({ printed, evidence }) => printed && evidence?.message === step.message) ||
    termsIn(statement.tokens).some((word) => output.has(word) && !request.has(word))
  );
}
