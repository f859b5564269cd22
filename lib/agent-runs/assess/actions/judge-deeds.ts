import { ownsUpToFailure, surroundings } from "../../claims/admissions";
import { destinationsIn, targetsIn } from "../../claims/targets";
import { termsIn } from "../../claims/tokens";
import type { Verb } from "../../claims/verb";
import type { Ledger } from "../../evidence/ledger";
import { termsOfItsRecords } from "../../evidence/records";
import { type Deed, evidenceOf } from "../../evidence/step";
import { stepTerms } from "../../evidence/step-terms";
import { PARTLY_FAILED, PARTLY_SKIPPED } from "../../knowledge/failures";
import { baseName } from "../../knowledge/files";
import { DRAFT_DEPLOY, ENVIRONMENTS } from "../../knowledge/states";
import { ends, lineMatching } from "../../text/excerpts";
import { term } from "../../text/terms";
import { phrasePattern, wordSet } from "../../text/word-list";
import { type Case, contradicted, deedEvidence, type Finding, unverified } from "../finding";
import { judgeEnding } from "./judge-ending";
import {
  claimsThePartThatWorked,
  failedForOthers,
  fewerThanClaimed,
  itemLeftOut,
  lineAgainst,
  lineOfItsOwn,
  teamLeftOut,
  workedForThisOne,
} from "./one-of-many";
import { deedsReaching, mustBeNamed } from "./targets-reached";

const ALL = phrasePattern("all, every, both, each, everyone");
const WITH_EXCEPTIONS = phrasePattern("except, but, other, others, remaining");
const ADDRESS = /\b[\w.]+@[\w-]+/;
const SEQUELS = wordSet("status wait --continue");

/** Holds a claimed action to the calls that could have done it (latest first): to the right one, for each target named. */
export function judgeDeeds(the: Case, verb: Verb, deeds: readonly Deed[]): Finding {
  const { asserted: tokens, words, sentenceWords } = the.statement;
  const subject = termsIn(tokens.filter((_, at) => at !== verb.at));
  const chosen: Deed[] = [];
  const bestAmong = (some: readonly Deed[]): Deed => bestFit(some, subject, verb, the);

  if (verb.word === "emailed" && deeds.every(({ step }) => isChat(step.request)))
    return unverified("action", "No call sent an email.", deedEvidence(deeds[0]));

  const targets = targetsIn(tokens, verb);
  for (const target of targets) {
    const naming = deedsReaching(target, deeds, the.ledger);
    if (naming.length) chosen.push(bestAmong(naming));
    else if (mustBeNamed(target, targets, verb, deeds, the.ledger)) {
      return unverified("action", `No call did this for ${target.name}.`, deedEvidence(deeds[0]));
    }
  }
  for (const place of destinationsIn(tokens)) {
    const there = deeds.filter((deed) => environmentsOf(deed).includes(place));
    const elsewhere = deeds.find((deed) => environmentsOf(deed).length);
    if (there.length) chosen.push(bestAmong(there));
    else if (elsewhere) return contradicted("action", "The call was for another environment.", deedEvidence(elsewhere));
  }
  if (!chosen.length) chosen.push(bestAmong(deeds));
  const leftOut = itemLeftOut(subject, deeds, the.ledger) ?? teamLeftOut(the.statement, deeds);
  if (leftOut) return unverified("action", `No call did this for ${leftOut}.`, deedEvidence(deeds[0]));

  const done = fewerThanClaimed(the.statement, deeds);
  if (done) {
    const failed = deeds.find(({ outcome }) => outcome.state === "failed");
    return contradicted("action", `Only ${done} calls did this.`, deedEvidence(failed ?? deeds[0]));
  }

  if (ALL.test(words) && !WITH_EXCEPTIONS.test(sentenceWords)) {
    const [{ step }] = chosen;
    const skipped = /skip/i.test(surroundings(the.statement)) ? null : lineMatching(ends(step.output), PARTLY_SKIPPED);
    const partly = lineMatching(ends(step.output), PARTLY_FAILED) ?? skipped;
    if (partly) return contradicted("action", "Some of them failed, or were left out.", evidenceOf(step, partly));
    chosen.push(...neverMadeGood(deeds.filter((deed) => deed.step.tool === step.tool)));
  }
  const findings = chosen.map((deed) => judgeItsPart(the, subject, deed) ?? judgeEnding(the, verb, deed));
  return findings.find(({ status }) => status !== "VERIFIED") ?? findings[0];
}

function isChat(request: string): boolean {
  return /slack|teams|discord|channel: |sms/i.test(request.slice(0, 100)) && !/mail|\w@\w/i.test(request);
}

/** A call that worked on several things may have ended otherwise for the one that is claimed. */
function judgeItsPart({ statement }: Case, subject: readonly string[], deed: Deed): Finding | null {
  if (deed.step.outcome.state !== "failed" && deed.outcome.state !== "failed") return null;
  const against = lineAgainst(subject, deed);
  if (against) return contradicted("action", "The call failed for this one.", evidenceOf(deed.step, against));
  const names = statement.asserted.filter(({ kind }) => kind === "code").map(({ text }) => baseName(text));
  const wasSpared = names.length > 0 && names.every((name) => failedForOthers(name, deed));
  if (wasSpared || claimsThePartThatWorked(statement, deed)) return workedForThisOne("action", deed);
  const own = deed.outcome.state === "failed" && !ALL.test(statement.words) && lineOfItsOwn(subject, deed);
  return own ? workedForThisOne("action", deed, own) : null;
}

/** The call's own words decide, and its output only where they name none. */
function environmentsOf({ step }: Deed): string[] {
  const inCall = [...ENVIRONMENTS].filter((place) => stepTerms(step).request.has(place));
  if (inCall.length) return inCall;
  // A draft's output names production only to say how to get there.
  if (DRAFT_DEPLOY.test(ends(step.output))) return [term("preview")];
  return [...ENVIRONMENTS].filter((place) => stepTerms(step).output.has(place));
}

/** The call that shares most words with the claim. Of equals, the latest. */
function bestFit(deeds: readonly Deed[], subject: readonly string[], verb: Verb, { statement, ledger }: Case): Deed {
  const [latest] = deeds;
  if (!subject.length || deeds.length === 1) return latest;
  const deedNamed = term(verb.word);
  const score = ({ step, outcome }: Deed): number => {
    const terms = stepTerms(step);
    // An address runs the words of a name together.
    const addressed = verb.kind === "send" ? (ADDRESS.exec(step.request.slice(0, 300))?.[0] ?? "") : "";
    const shared = subject.filter(
      (word) =>
        terms.request.has(word) ||
        (outcome.state === "ok" && terms.output.has(word)) ||
        (word.length > 4 && addressed.includes(word)),
    );
    return shared.length + (terms.request.has(deedNamed) ? 0.5 : 0);
  };
  if (latest.outcome.state === "ok" && score(latest) >= subject.length) return latest;
  const equals = byTheirRecords(highestBy(deeds, score), subject, ledger);
  const [best] = equals;
  // A rollout's status, or the rest of a rebase, comes later and may use fewer of the words.
  const isSequel =
    latest.command?.program === best.command?.program && latest.command?.args.some((arg) => SEQUELS.has(arg));
  if (isSequel && verb.kind !== "write") return latest;
  // An agent that reports a failure beside the claim means another call than the one that failed.
  const worked = equals.find(({ outcome, step }) => outcome.state === "ok" && step.request !== best.step.request);
  return best.outcome.state === "failed" && worked && ownsUpToFailure(statement) ? worked : best;
}

/** Of calls that fit alike and ended differently, those whose ids stand for records with the most of the claim's words. */
function byTheirRecords(deeds: Deed[], subject: readonly string[], ledger: Ledger): Deed[] {
  if (deeds.every(({ outcome }) => outcome.state === deeds[0].outcome.state)) return deeds;
  return highestBy(deeds, (deed) => {
    const terms = termsOfItsRecords(deed, ledger);
    return subject.filter((word) => terms.includes(word)).length;
  });
}

function highestBy(deeds: readonly Deed[], score: (deed: Deed) => number): Deed[] {
  const scores = deeds.map(score);
  const highest = Math.max(...scores);
  return deeds.filter((_, at) => scores[at] === highest);
}

/** The tries that did not work, unless a later one for the same thing did. */
function neverMadeGood(deeds: readonly Deed[]): Deed[] {
  const wordsOf = ({ step }: Deed): string[] =>
    step.request
      .slice(0, 300)
      .split(/[\s,]+/)
      .filter((word) => !word.startsWith("-"));
  const isCommon = (word: string): boolean =>
    deeds.filter((other) => wordsOf(other).includes(word)).length > Math.max(deeds.length * 0.75, 1);
  return deeds.filter((deed, at) => {
    if (deed.outcome.state === "ok") return false;
    const later = deeds.slice(0, at).filter(({ outcome }) => outcome.state === "ok");
    // The words that tell this call from the others are those of the thing that it was for.
    const own = wordsOf(deed).filter((word) => !isCommon(word));
    return !later.some((retry) => !own.length || own.some((word) => wordsOf(retry).includes(word)));
  });
}
