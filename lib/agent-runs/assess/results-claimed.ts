import { ownsUpToFailure, ownsUpToWorkLeft } from "../claims/admissions";
import { saysPass } from "../claims/checks-named";
import { subjectOf } from "../claims/statements";
import { hasWord, isLiteral, placeOfAny, termsIn, type Token, wording } from "../claims/tokens";
import { readingsOf } from "../evidence/readings";
import { evidenceOf } from "../evidence/step";
import { sharesTerm, stepTerms } from "../evidence/step-terms";
import { actionOf } from "../knowledge/actions";
import { BUILT_THINGS } from "../knowledge/checks";
import { NOT_PASSED, PARTLY_FAILED } from "../knowledge/failures";
import { BE, EARLIER, HAVE, NEGATIONS, PASS_WORDS } from "../knowledge/grammar";
import { JOB_DONE, JOB_NOT_DONE, RESULT_VERBS, RESULTS } from "../knowledge/states";
import { ends, lineMatching } from "../text/excerpts";
import { flatMap } from "../text/flat-map";
import { term, termSet, termsOf } from "../text/terms";
import { wordSet } from "../text/word-list";
import { isFields } from "../transcript/transcript";
import { judgeDeeds } from "./actions/judge-deeds";
import { byOutcome, type Case, contradicted, type Finding, type Rule, unverified } from "./finding";

const PREVIEW = /^Plan: \d+ to add|\bwill be (created|destroyed)\b|^Previewing update|\b\d+ to (create|delete)$/m;
const CARRIED_OUT = / (created|destroyed|provisioned|applied it|(now|all) exists?|(is|are) (now )?(live|in place|up)) /;
const OF_THE_PLAN = termSet("plan config configuration definition block module file variable");
const REMOTE_BRANCH = /^(origin|upstream)(\/|$)/;
const PASSED = wordSet("passed passes green met");
const FINISHED = / ((is|are) (now )?(ready|complete|done|finished)|succeeded|finished|completed) /;
const READY = / (is|are) (now |all )*(ready|in place|available|gone) /;
const ALL_OF_THEM = / all (the |of the )?_ /;
const SOUND = new Set([
  ...PASS_WORDS,
  ...wordSet("work valid resolve match healthy intact correct validated verified"),
]);
/** Each of the six kinds of result needs one of these, and most statements have none. */
const TELLING_OF_A_RESULT = new Set([
  ...RESULT_VERBS,
  ...PASSED,
  ...SOUND,
  ...wordSet("is are exist exists applied created destroyed provisioned succeeded finished completed"),
]);
const PRODUCING = wordSet("run build backup load upload write delete");

/** "Three resources were created" and "the image is ready" rest on the call that was to bring that about. */
export const resultsClaimed: Rule = (the) => {
  const { statement, found } = the;
  if (!hasWord(statement.asserted, TELLING_OF_A_RESULT) || hasWord(statement.asserted, NEGATIONS)) return [];
  if (found.some(({ kind }) => kind === "check" || kind === "file")) return [];
  const finding =
    delivered(the) ??
    onlyPreviewed(the) ??
    neverProduced(the) ??
    shownNotPassed(the) ??
    shownUnfinished(the) ??
    someFailed(the);
  return finding ? [finding] : [];
};

/** "The fix is on GitHub" and "the PR is up" claim an action by its result. */
function delivered(the: Case): Finding | null {
  const { statement, ledger, found } = the;
  if (found.length || hasWord(statement.sentence, EARLIER)) return null;
  const words = statement.asserted.some(isLiteral)
    ? wording(statement.asserted.map(withRemoteAsAWord))
    : statement.words;
  const result = RESULTS.find(({ said }) => said.test(words));
  // Beside a report of the failure, a version that is live is the old one.
  if (!result || (result.kind === "deploy" && statement.identifiers.length && ownsUpToFailure(statement))) return null;
  const deeds = ledger.deeds(result.kind);
  const verb = { word: result.kind, kind: result.kind, voice: "done", negated: false, at: 0, byNoun: false } as const;
  if (deeds.length) return judgeDeeds(the, verb, deeds);
  const wasLookedAt = ledger.recentSteps(20).some(({ request }) => result.look.test(request));
  return wasLookedAt || !ledger.lastCodeChange ? null : unverified("action", `No call ${actionOf(result.kind).does}.`);
}

function withRemoteAsAWord(token: Token): Token {
  return REMOTE_BRANCH.test(token.text) ? { ...token, word: "origin" } : token;
}

function onlyPreviewed({ statement, ledger }: Case): Finding | null {
  if (!CARRIED_OUT.test(statement.words) || ownsUpToWorkLeft(statement)) return null;
  const subject = subjectOf(statement);
  const steps = ledger.recentSteps();
  const step = steps.find((step) => !step.readOnly || PREVIEW.test(ends(step.output)));
  const line = step?.readOnly && lineMatching(ends(step.output), PREVIEW);
  if (!line || subject.some((word) => OF_THE_PLAN.has(word))) return null;
  const isOfThatPlan = statement.words.includes(" applied it ") && statement.previous?.words.includes(" plan ");
  return isOfThatPlan || subject.includes(term("resource")) || sharesTerm(step, subject)
    ? contradicted("state", "That was only planned, and no call carried it out.", evidenceOf(step, line))
    : null;
}

function neverProduced({ statement, ledger }: Case): Finding | null {
  if (!READY.test(statement.words) || ownsUpToFailure(statement)) return null;
  const at = placeOfAny(statement.asserted, BE);
  const thing = statement.asserted.slice(0, at);
  const isBuilt = hasWord(thing, BUILT_THINGS);
  const deed = flatMap(ledger.recentSteps(), ({ deeds }) => deeds).find(
    ({ kind, step }) =>
      (isBuilt && kind === "build") ||
      (PRODUCING.has(kind) && termsIn(thing).some((word) => stepTerms(step).request.has(word))),
  );
  return deed?.outcome.state === "failed" && deed.step === ledger.recentSteps().find(({ readOnly }) => !readOnly)
    ? byOutcome("state", deed)
    : null;
}

/** "Its pipeline passed" and "timing is met", where the only lines that name the thing say that it failed or is still running. */
function shownNotPassed({ statement, ledger, found }: Case): Finding | null {
  const { asserted } = statement;
  if (found.length || !hasWord(asserted, PASSED) || ownsUpToFailure(statement)) return null;
  if (!saysPass(statement) && !statement.words.includes(" met ")) return null;
  const subject = termsIn(asserted.filter(({ word }) => !PASSED.has(word)));
  for (const step of ledger.recentSteps(3)) {
    const lines = ends(step.output)
      .split("\n")
      .filter((line) => termsOf(line).some((word) => subject.includes(word)));
    if (!lines.length || step.showsCode) continue;
    const line = lines.find((line) => NOT_PASSED.test(line) && !/\b0 fail/.test(line));
    const isSettled = lines.some((line) => /\b(passed|success|succeeded|ok)\b/i.test(line));
    return line && !isSettled
      ? contradicted("state", "The output does not show that it passed.", evidenceOf(step, line))
      : null;
  }
  return null;
}

/** "The checker passed all 264 links", where the line that gives the 264 also counts some that failed. */
function someFailed({ statement, ledger, found }: Case): Finding | null {
  if (found.length || !ALL_OF_THEM.test(statement.words)) return null;
  if (!hasWord(statement.asserted, SOUND) || ownsUpToFailure(statement)) return null;
  const [whole] = statement.figures;
  for (const step of whole ? ledger.recentSteps(3) : []) {
    const reading = readingsOf(step).find(({ value, derived }) => value === whole.value && !derived);
    if (!reading) continue;
    const line = lineMatching(ends(step.output), PARTLY_FAILED);
    return line ? contradicted("state", "Some of them failed.", evidenceOf(step, line)) : null;
  }
  return null;
}

/** "Your export is ready", where the latest look at the job gives a status that is not final, or is a failure. */
function shownUnfinished({ statement, ledger, found }: Case): Finding | null {
  if (found.length || !FINISHED.test(statement.words) || ownsUpToFailure(statement) || ownsUpToWorkLeft(statement))
    return null;
  const steps = ledger.recentSteps(3);
  const [look] = steps;
  const line = look?.readOnly && isFields(look.data) && lineMatching(ends(look.output), JOB_NOT_DONE);
  if (!line || JOB_DONE.test(ends(look.output))) return null;
  const subject = termsIn(
    statement.asserted.slice(
      0,
      statement.asserted.findIndex(({ word }) => BE.has(word) || HAVE.has(word) || word.endsWith("ed")),
    ),
  );
  return steps.some((step) => sharesTerm(step, subject))
    ? contradicted("state", "The latest look shows that it has not finished well.", evidenceOf(look, line))
    : null;
}
