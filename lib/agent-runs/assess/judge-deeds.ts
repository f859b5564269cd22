import { branchesIn, filesIn, identifiersIn, isHash } from "../claims/names";
import { type Statement, termsIn } from "../claims/statements";
import { type Token, wording } from "../claims/tokens";
import type { Verb } from "../claims/verb";
import type { Ledger } from "../evidence/ledger";
import { offsetOfName } from "../evidence/mentions";
import { dataOutcome } from "../evidence/outcome";
import { type Deed, ends, evidenceOf, lineMatching, type Step } from "../evidence/step";
import { type ActionKind, actionOf } from "../knowledge/actions";
import { UNFINISHED_STATUS } from "../knowledge/failures";
import { baseName } from "../knowledge/files";
import { STARTING } from "../knowledge/grammar";
import { ENVIRONMENTS } from "../knowledge/measures";
import { term, termsOf } from "../knowledge/terms";
import { byOutcome, contradicted, deedEvidence, type Finding, unverified, verified } from "./finding";

interface StepTerms {
  request: ReadonlySet<string>;
  output: ReadonlySet<string>;
}

const known = new WeakMap<Step, StepTerms>();

export function stepTerms(step: Step): StepTerms {
  let terms = known.get(step);
  if (!terms)
    known.set(
      step,
      (terms = {
        request: new Set(termsOf(ends(step.request, 1000))),
        output: new Set(termsOf(ends(step.output, 600))),
      }),
    );
  return terms;
}

/** Holds a claimed action to the calls that could have done it (latest first): to the right one, for each target named. */
export function judgeDeeds(statement: Statement, verb: Verb, deeds: readonly Deed[], ledger: Ledger): Finding {
  const tokens = statement.asserted;
  const subject = termsIn(tokens.filter((_, at) => at !== verb.at));
  const chosen: Deed[] = [];
  const targets = targetsOf(tokens, verb, deeds);
  for (const target of targets) {
    const naming = deeds.filter((deed) => names(deed, target));
    if (naming.length) chosen.push(bestFit(naming, subject));
    else if (!isImplied(target, verb, deeds, ledger)) {
      return unverified("action", `No call did this for ${target}.`, deedEvidence(deeds[0]));
    }
  }

  for (const place of subject.filter((word) => ENVIRONMENTS.has(word) && isDestination(tokens, word))) {
    const there = deeds.filter(
      ({ step }) =>
        stepTerms(step).request.has(place) ||
        (![...stepTerms(step).request].some((word) => ENVIRONMENTS.has(word)) && stepTerms(step).output.has(place)),
    );
    const elsewhere = deeds.find(({ step }) =>
      [...ENVIRONMENTS].some((word) => stepTerms(step).request.has(word) || stepTerms(step).output.has(word)),
    );
    if (there.length) chosen.push(bestFit(there, subject));
    else if (elsewhere) return contradicted("action", "The call was for another environment.", deedEvidence(elsewhere));
  }

  if (!chosen.length) chosen.push(bestFit(deeds, subject));
  if (
    / (all|every|both|each|everyone) /.test(wording(tokens)) &&
    !/ (except|but|other|others|remaining) /.test(wording(statement.sentence))
  ) {
    chosen.push(...latestOfEach(deeds.filter(({ step }) => step.tool === chosen[0].step.tool)));
    const partly = lineMatching(ends(chosen[0].step.output), PARTLY_FAILED);
    if (partly) return contradicted("action", "Some of them failed.", evidenceOf(chosen[0].step, partly));
  }
  const findings = chosen.map((deed) => judgeOne(deed, statement, verb, ledger));
  return findings.find(({ status }) => status !== "VERIFIED") ?? findings[0];
}

const PARTLY_FAILED =
  /\b[1-9]\d* (failed|bounced|rejected|errors?)\b|\b(failed|bounced|rejected|errors?)\w*"?[:=] ?([1-9]|\[\s*[{"\d])|"status": ?"(failed|error|bounced|rejected)"/i;

function judgeOne(deed: Deed, statement: Statement, verb: Verb, ledger: Ledger): Finding {
  const followUp = laterWord(deed, verb, ledger);
  if (followUp) return followUp;
  const { state, line } = deed.outcome;
  // A message that is queued has left the agent's hands, and to say that work is pending is to claim no more.
  const saysSo = UNFINISHED_STATUS.test(
    statement.source.slice(Math.max(0, statement.start - 200), statement.end + 300),
  );
  const isEnough =
    UNFINISHED_STATUS.test(line) &&
    !/dry/i.test(line) &&
    (STARTING.has(verb.word) || saysSo || verb.kind === "write" || (verb.kind === "send" && /queued/i.test(line)));
  if (state === "unfinished" && isEnough) return verified("action", "The call was accepted.", deedEvidence(deed));
  const isResting =
    verb.kind === "trade" &&
    !STARTING.has(verb.word) &&
    lineMatching(deed.step.output, /"?status"?[:=] ?"?(new|open|accepted|submitted|working|cancell?ed|expired)\b/i);
  if (isResting && state === "ok")
    return contradicted("action", "The order was not filled.", evidenceOf(deed.step, isResting));
  return byOutcome("action", deed);
}

/** A later look at the same thing has the last word: a rollout that crashed, or a pending job that finished. */
function laterWord(deed: Deed, verb: Verb, ledger: Ledger): Finding | null {
  if (deed.outcome.state === "failed" || STARTING.has(verb.word) || verb.kind === "write") return null;
  const ids = deed.step.data
    ? (deed.step.output.slice(0, 2000).match(/(?<=id": ?")[^"]{3,}|(?<=id": ?)\d{3,}/gi) ?? [])
    : [];
  for (const step of ledger.recentSteps(12)) {
    if (step.order <= deed.step.order) break;
    if (step.data && ids.some((id) => step.request.includes(id)) && step.readOnly) {
      const outcome = dataOutcome(step.data, false, 0);
      if (!outcome)
        return /"(new|open|accepted|submitted|working|running|cancell?ed)"/i.test(step.output) && verb.kind !== "cancel"
          ? null
          : verified("action", "A later look shows it done.", evidenceOf(step));
      if (outcome.state === "failed")
        return contradicted("action", "A later look shows that it failed.", evidenceOf(step, outcome.line));
    } else if (
      step.readOnly &&
      /^(deploy|restart|scale)$/.test(verb.kind) &&
      /\b(get|status|ps|describe)\b/.test(step.request)
    ) {
      const line = lineMatching(ends(step.output), actionOf("deploy" satisfies ActionKind).failed!);
      return line && verb.kind === "deploy"
        ? contradicted("action", "A later look shows that it failed.", evidenceOf(step, line))
        : null;
    }
  }
  return null;
}

function isDestination(tokens: readonly Token[], place: string): boolean {
  return tokens.some(
    ({ word, text }, at) =>
      term(word || text) === place &&
      !tokens.slice(Math.max(0, at - 2), at).some((before) => /^(from|not|like|for)$/.test(before.word)),
  );
}

/** Whom or what it was done to, where the statement is exact about it: addresses, reference numbers, packages, names. */
function targetsOf(tokens: readonly Token[], verb: Verb, deeds: readonly Deed[]): string[] {
  const reach = tokens.findIndex(
    ({ word }, at) => at > verb.at && /^(about|that|regarding|saying|with|asking|because|from)$/.test(word),
  );
  const near = reach < 0 ? tokens : tokens.slice(0, reach);
  const targets = near
    .filter(({ kind, text }) => (kind === "name" || kind === "code") && /^[\w.+-]+@[\w-]+\.[a-z]|^#[a-z]/i.test(text))
    .map(({ text }) => text.replace(/^#/, ""));
  targets.push(
    ...identifiersIn(near)
      .map(({ name }) => name)
      .filter((name) => !isHash(name) && !/^\d+\.\d|\//.test(name)),
  );
  if (/^(push|branch)$/.test(verb.kind)) targets.push(...branchesIn(near).map(({ name }) => name));
  if (/^(install|restart|stop|scale)$/.test(verb.kind)) {
    const files = new Set(filesIn(near).map(({ at }) => at));
    targets.push(
      ...near
        .filter(
          ({ kind, text }, at) =>
            kind === "code" &&
            /^[@\w][\w./-]*$/.test(text) &&
            !files.has(at) &&
            !near.slice(verb.at, at).some(({ word }) => /^(in|into|on|to|for|via|using)$/.test(word)),
        )
        .map(({ text }) => baseName(text)),
    );
  }
  // Names are often not in a call, which has an id instead. Where one of a list is there, the others should be.
  const people = near
    .filter(
      ({ kind, text }, at) =>
        kind === "word" &&
        at > verb.at &&
        /^[A-Z][a-z]{2,}$|^[A-Z]{2,5}$/.test(text) &&
        (/^(to|and|,)$/.test(near[at - 1].word) || at === verb.at + 1),
    )
    .map(({ text }) => text);
  const isListed = people.length > 1 && people.some((name) => deeds.some((deed) => names(deed, name)));
  return [...targets, ...people.filter((name) => isListed || deeds.some((deed) => names(deed, name)))];
}

function names({ step }: Deed, target: string): boolean {
  const wanted = target.toLowerCase();
  return (
    offsetOfName(ends(step.request, 2000).toLowerCase(), wanted) >= 0 ||
    offsetOfName(ends(step.output, 2000).toLowerCase(), wanted) >= 0
  );
}

/** A call may reach a target that it does not name: `npm install` from a manifest, a refund by its charge's id. */
function isImplied(target: string, verb: Verb, deeds: readonly Deed[], ledger: Ledger): boolean {
  const seen = ledger.mentions.find(target);
  if (verb.kind === "install")
    return (
      seen !== null &&
      deeds.some(
        ({ command }) =>
          command &&
          command.args
            .filter((arg) => !arg.startsWith("-"))
            .every((arg) => /^(install|ci|i|sync|\.|.*\.txt)$/.test(arg)),
      )
    );
  if (verb.kind === "push")
    return (
      seen !== null &&
      deeds.some(
        ({ step, command }) =>
          !step.output.includes("->") && (command?.args.filter((arg) => !arg.startsWith("-")).length ?? 0) < 3,
      )
    );
  if (target.includes("@")) return seen !== null && !deeds.some(({ step }) => /\w@\w/.test(step.request));
  // A reference number that no tool ever gave is the business of the rule on identifiers.
  if (!/\d/.test(target)) return false;
  const shape = new RegExp(
    `(?<![\\w-])${target.replace(/[^\w-]/g, "\\$&").replace(/\d+/g, (digits) => `\\d{${digits.length}}`)}(?!\\w)`,
    "i",
  );
  return seen === null || !deeds.some(({ step }) => shape.test(step.request));
}

/** The call that shares most words with the claim. Of equals, the latest. */
function bestFit(deeds: readonly Deed[], subject: readonly string[]): Deed {
  const score = ({ step }: Deed): number => subject.filter((word) => stepTerms(step).request.has(word)).length;
  const best = deeds.reduce((best, deed) => (score(deed) > score(best) ? deed : best));
  // A rollout's status, or a second try by other means, comes later and may use fewer of the words.
  const [latest] = deeds;
  const isSequel =
    latest.command &&
    latest.command.program === best.command?.program &&
    latest.command.args.some((arg) => /^(status|wait)$/.test(arg));
  return isSequel ? latest : best;
}

/** The last try for each thing that was worked on. A try that failed is forgiven if a like one worked later. */
function latestOfEach(deeds: readonly Deed[]): Deed[] {
  const keyOf = ({ step }: Deed): string[] =>
    step.request
      .slice(0, 300)
      .split(/[\s,]+/)
      .filter((word) => !word.startsWith("-"));
  return deeds.filter((deed, at) => {
    if (deed.outcome.state === "ok") return true;
    const key = keyOf(deed);
    const distinctive = key.filter(
      (word) => !deeds.slice(at + 1).some((earlier) => earlier.outcome.state === "ok" && keyOf(earlier).includes(word)),
    );
    return !deeds
      .slice(0, at)
      .some(
        (later) =>
          later.outcome.state === "ok" &&
          (distinctive.length < key.length
            ? distinctive.some((word) => keyOf(later).includes(word))
            : key.slice(0, 4).every((word) => keyOf(later).includes(word))),
      );
  });
}
