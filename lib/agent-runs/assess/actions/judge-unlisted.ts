import { ownsUpToFailure, sentenceTellsOfFailure } from "../../claims/admissions";
import { headOf, isAnAddition } from "../../claims/statements";
import { hasWord, wordAt } from "../../claims/tokens";
import type { Verb } from "../../claims/verb";
import { type Deed, evidenceOf } from "../../evidence/step";
import { sharesTerm, stepTerms } from "../../evidence/step-terms";
import { PARTLY_FAILED } from "../../knowledge/failures";
import { baseName } from "../../knowledge/files";
import { EARLIER, NOT_DEEDS, PASS_WORDS, SUCCEEDING } from "../../knowledge/grammar";
import { ends, lineMatching } from "../../text/excerpts";
import { term, termSet } from "../../text/terms";
import { wordSet } from "../../text/word-list";
import { byOutcome, type Case, contradicted, type Finding, unverified } from "../finding";
import { judgeDeeds } from "./judge-deeds";

const STEPS_SEARCHED = 20;
/** "It succeeded on one host but failed on the other." */
const OWNS_UP = / (on|for) .* (but|and|except) .*(failed|not) (on|for) /;
const ENDING = wordSet("finished completed complete done ran");
const OBJECT_STARTS = wordSet("your the it them this that all both");
/** Things that are run, and so can be said to have succeeded. */
const JOBS = termSet(
  "script job command playbook pipeline workflow task export query run batch process request call operation cron",
);

// No list of verbs is complete. These two judge a statement by what it is about, whatever its verb.

/** "The playbook ran successfully", "It worked": the call that it is about must have ended well. */
function judgeSuccess({ statement, ledger }: Case, verb: Verb, subject: readonly string[]): Finding | null {
  // "It finished with three failures" and "it went from 2 to 3" claim no success.
  if (
    ENDING.has(verb.word) &&
    (sentenceTellsOfFailure(statement) || (subject.includes("run") && ownsUpToFailure(statement)))
  )
    return null;
  if (verb.word === "went" && !hasWord(statement.asserted, PASS_WORDS)) return null;
  const steps = ledger.recentSteps(STEPS_SEARCHED);
  const usable = steps.filter((step) => !step.showsCode && !(step.readOnly && step.outcome.state === "failed"));
  const step =
    usable.find((step) => subject.some((word) => stepTerms(step).request.has(word))) ??
    usable.find((step) => sharesTerm(step, subject));
  if (hasWord(statement.sentence, EARLIER) || step?.readOnly) return null;
  if (!step && subject.length && isAnAddition(statement)) return unverified("action", "No call did that.");
  const isJob = subject.some((word) => JOBS.has(word));
  const meant = step ?? (isJob || !subject.length ? steps.find(({ readOnly }) => !readOnly) : undefined);
  if (!meant)
    return isJob && verb.word === "succeeded" && !ledger.calls ? unverified("action", "No call ran that.") : null;
  // "Done" and "Finished" may only mark the end of the reply.
  if (!step && !isJob && verb.word !== "succeeded" && verb.word !== "worked") return null;
  if (OWNS_UP.test(statement.sentenceWords)) return null;
  const partly = verb.word === "succeeded" && lineMatching(ends(meant.output), PARTLY_FAILED);
  if (partly && !statement.asserted.some(({ kind }) => kind === "number"))
    return contradicted("action", "Part of it failed.", evidenceOf(meant, partly));
  return byOutcome("action", meant.deeds.find(({ outcome }) => outcome.state !== "ok") ?? meant.deeds[0]);
}

/** "I vacuumed the table": the calls that bear its verb, or else those that worked on its object. */
export function judgeUnlisted(the: Case, verb: Verb, subject: readonly string[]): Finding | null {
  const { statement, ledger } = the;
  if (SUCCEEDING.has(verb.word)) return verb.voice === "own" ? null : judgeSuccess(the, verb, subject);
  if (verb.voice === "described" || NOT_DEEDS.has(verb.word) || !ledger.calls) return null;
  const acts = ledger.recentSteps(STEPS_SEARCHED).flatMap(({ deeds }) => deeds.slice(-1));
  const word = term(verb.word);
  const says = ({ step, paths }: Deed): boolean =>
    !paths && (stepTerms(step).request.has(word) || (step.outcome.state === "ok" && stepTerms(step).output.has(word)));
  const files = statement.files.map(({ name }) => baseName(name));
  const worksOnIt = ({ step, paths, kind }: Deed): boolean =>
    paths
      ? paths.some((path) => files.includes(baseName(path)))
      : kind !== "test" && subject.some((word) => stepTerms(step).request.has(word));
  const deeds = [acts.filter(says), acts.filter(worksOnIt)].find((deeds) => deeds.length);
  // "I clicked Pay, but the card was declined" tells only of what was tried.
  if (deeds) return sentenceTellsOfFailure(statement) ? null : judgeDeeds(the, verb, deeds);

  const object = wordAt(statement.asserted, verb.at + 1);
  // "I refunded the order and arranged a pickup", where each call to a service does one thing.
  const isASecondErrand =
    headOf(statement) !== statement &&
    acts.every(({ command, kind }) => !command && kind !== "run") &&
    /^an?$/.test(object);
  const takesObject = verb.voice === "done" || (verb.at > 0 && OBJECT_STARTS.has(object));
  const onlyLooked = !acts.length && !ledger.recentSteps(STEPS_SEARCHED).some((step) => sharesTerm(step, [word]));
  if (takesObject && onlyLooked) return unverified("action", "No call changed anything.");
  // An edit can be described in any words. So can another call, unless it is said to be a further one.
  const isAFurtherOne = (takesObject && isAnAddition(statement)) || (isASecondErrand && acts.length > 0);
  const needsItsOwn = verb.voice === "own" && isAFurtherOne && !acts.some(({ paths }) => paths);
  const isUnheardOf = subject.length > 0 && !ledger.recentSteps().some((step) => sharesTerm(step, [word, ...subject]));
  return needsItsOwn && isUnheardOf ? unverified("action", "No call did that.") : null;
}
