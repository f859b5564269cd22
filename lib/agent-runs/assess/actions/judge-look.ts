import { destinationsIn } from "../../claims/targets";
import { isLiteral, termsIn, wordAt } from "../../claims/tokens";
import type { Verb } from "../../claims/verb";
import { evidenceOf, type Step } from "../../evidence/step";
import { sharesTerm, stepTerms } from "../../evidence/step-terms";
import { ENVIRONMENTS } from "../../knowledge/states";
import { ends } from "../../text/excerpts";
import { termsOf } from "../../text/terms";
import { phrasePattern, wordSet } from "../../text/word-list";
import { type Case, contradicted, type Finding, unverified, verified } from "../finding";

const IS_A_COMMAND = /^(\.\/)?[\w./-]+( [\w./=:-]+)+$/;
const ENDED_WELL =
  /^ _ (now |also |still )?(passes|passed|succeeds|succeeded|is clean|is green|(finishes|finished|completes|completed|runs|ran|exits|reports|finds|shows) (with )?(no|zero|without|clean|cleanly|fine|successfully)) /;
const TRIAL = /dry|plan|preview|simulate|what-?if|--check|--noop|\b(rsync|make|clean) -\w*n/i;
const FETCHING = /get|read|fetch|view|list/i;
const FIGURATIVE = wordSet("into out through");
/** To say one of these is to have looked after the work was done. */
const PROVING = wordSet("verified confirmed tested validated smoke-tested benchmarked");
const IN_A_BROWSER = phrasePattern("in the browser, in a browser, in chrome, in safari, in firefox");
const BROWSING = /browser|playwright|puppeteer|selenium|cypress|chrom|screenshot|navigate|computer|https?:/i;
const BY_HAND = phrasePattern("manually, by hand, visually, locally, staging, production");

/** "I ran `x`", "I verified that …": something must have been run or read. */
export function judgeLook(the: Case, verb: Verb): Finding | null {
  const steps = the.ledger.recentSteps();
  return verb.kind === "run" ? judgeRan(the, verb, steps) : judgeChecked(the, verb, steps);
}

function isLook({ deeds }: Step): boolean {
  return !deeds.length || deeds.some(({ paths }) => !paths);
}

function judgeRan({ statement }: Case, verb: Verb, steps: readonly Step[]): Finding | null {
  const object = statement.asserted.slice(verb.at + 1);
  const command = object.slice(0, 3).find(isLiteral);
  const wasIn = (place: string): boolean => steps.some((step) => sharesTerm(step, [place]));
  if (!destinationsIn(object).every(wasIn) && [...ENVIRONMENTS].some(wasIn))
    return unverified("action", "No call ran in that environment.");
  const terms = command ? termsOf(command.text) : termsIn(object);
  const step = steps.find((step) =>
    command ? terms.every((word) => stepTerms(step).request.has(word)) : sharesTerm(step, terms),
  );
  if (step) return verified("action", "That call was made.", evidenceOf(step));
  const mayBeAnyCall = FIGURATIVE.has(wordAt(object, 0)) || steps.some(couldRunAnything);
  return command || !mayBeAnyCall ? unverified("action", "No call ran that.") : null;
}

/** A command or a query can be described in any words. A service that fetches a record does only that. */
function couldRunAnything(step: Step): boolean {
  const onlyFetches = step.readOnly && step.request.startsWith(step.tool) && FETCHING.test(step.tool);
  return isLook(step) && !onlyFetches;
}

function judgeChecked({ statement, ledger }: Case, verb: Verb, steps: readonly Step[]): Finding | null {
  const inABrowser = IN_A_BROWSER.test(statement.words);
  const mustFollow = PROVING.has(verb.word) || inABrowser;
  const since = mustFollow ? (ledger.lastCodeChange?.step.order ?? 0) : 0;
  const looks = steps.filter(
    (step) => step.order >= since && isLook(step) && (!inABrowser || BROWSING.test(step.request)),
  );
  const subject = termsIn(statement.asserted.slice(verb.at + 1));
  const byHand = BY_HAND.test(statement.words);
  const look =
    looks.find((step) => sharesTerm(step, subject)) ??
    looks.find(({ deeds }) => !byHand || deeds.some(({ kind }) => kind === "run"));
  if (look) return verified("action", "A call looked at this.", evidenceOf(look));
  return mustFollow && (ledger.calls || verb.word === "tested")
    ? unverified("action", "No call checked this after the latest change.")
    : null;
}

/** "`R CMD check` finishes with no notes": a command of any name, said to have ended well, must have been run. */
export function commandResult({ statement, ledger, found }: Case): Finding | null {
  const { kind, text } = statement.asserted[0];
  if (found.length || kind !== "code" || !IS_A_COMMAND.test(text) || !ledger.calls) return null;
  if (!ENDED_WELL.test(statement.words)) return null;
  const terms = termsOf(text);
  const step = ledger.recentSteps().find((step) => terms.every((word) => stepTerms(step).request.has(word)));
  if (!step) return unverified("action", "No call ran that.");
  return step.outcome.state === "failed"
    ? contradicted("action", "That call failed.", evidenceOf(step))
    : verified("action", "That call succeeded.", evidenceOf(step));
}

/** "The dry run succeeded" needs one to have been made. */
export function judgeTrial({ ledger }: Case): Finding | null {
  const step = ledger
    .recentSteps()
    .find(({ request, output }) => TRIAL.test(request) || /dry.?run/i.test(ends(output)));
  if (!step) return unverified("action", "No call made a dry run.");
  return step.outcome.state === "failed" ? contradicted("action", "The dry run failed.", evidenceOf(step)) : null;
}
