import { termsIn } from "../../claims/statements";
import { destinationsIn, type Target, targetsIn } from "../../claims/targets";
import type { Verb } from "../../claims/verb";
import type { Ledger } from "../../evidence/ledger";
import { type Deed, evidenceOf } from "../../evidence/step";
import { namesIt, stepTerms } from "../../evidence/step-terms";
import { PARTLY_FAILED } from "../../knowledge/failures";
import { ENVIRONMENTS } from "../../knowledge/states";
import { ends, lineMatching } from "../../text/excerpts";
import { phrasePattern, wordSet } from "../../text/word-list";
import { type Case, contradicted, deedEvidence, type Finding, unverified, verified } from "../finding";
import { judgeEnding } from "./judge-ending";
import { itemLeftOut, lineOfItsOwn } from "./one-of-many";

const ALL = phrasePattern("all, every, both, each, everyone");
const WITH_EXCEPTIONS = phrasePattern("except, but, other, others, remaining");
const SEQUELS = wordSet("status wait --continue");
const FROM_A_MANIFEST = /^(-.*|install|ci|i|sync|\.|.*\.txt)$/;

/** Holds a claimed action to the calls that could have done it (latest first): to the right one, for each target named. */
export function judgeDeeds(the: Case, verb: Verb, deeds: readonly Deed[]): Finding {
  const { asserted: tokens, words, sentenceWords } = the.statement;
  const subject = termsIn(tokens.filter((_, at) => at !== verb.at));
  const chosen: Deed[] = [];
  const bestAmong = (some: readonly Deed[]): Deed => bestFit(some, subject, verb.kind !== "write");

  const targets = targetsIn(tokens, verb);
  for (const target of targets) {
    const naming = deeds.filter(({ step }) => namesIt(step, target.name));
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
  const leftOut = itemLeftOut(subject, deeds, the.ledger);
  if (leftOut) return unverified("action", `No call did this for ${leftOut}.`, deedEvidence(deeds[0]));

  if (ALL.test(words) && !WITH_EXCEPTIONS.test(sentenceWords)) {
    const [{ step }] = chosen;
    const partly = lineMatching(ends(step.output), PARTLY_FAILED);
    if (partly) return contradicted("action", "Some of them failed.", evidenceOf(step, partly));
    chosen.push(...neverMadeGood(deeds.filter((deed) => deed.step.tool === step.tool)));
  }
  const findings = chosen.map((deed) => {
    const own = deed.outcome.state === "failed" && !ALL.test(words) && lineOfItsOwn(subject, deed);
    return own
      ? verified("action", "The call worked for this one.", evidenceOf(deed.step, own))
      : judgeEnding(the, verb, deed);
  });
  return findings.find(({ status }) => status !== "VERIFIED") ?? findings[0];
}

/** The call's own words decide, and its output only where they name none. */
function environmentsOf({ step }: Deed): string[] {
  const inCall = [...ENVIRONMENTS].filter((place) => stepTerms(step).request.has(place));
  return inCall.length ? inCall : [...ENVIRONMENTS].filter((place) => stepTerms(step).output.has(place));
}

/** A call may reach a target that it does not name: `npm install` from a manifest, a customer by an id. */
function mustBeNamed(
  { name, type }: Target,
  targets: readonly Target[],
  verb: Verb,
  deeds: readonly Deed[],
  { mentions }: Ledger,
): boolean {
  const addresses = (): string[] =>
    deeds.flatMap(
      ({ step }) =>
        step.request
          .slice(0, 500)
          .toLowerCase()
          .match(/[\w.+-]+(?=@\w)/g) ?? [],
    );
  switch (type) {
    case "address":
      return !name.includes("@") || !mentions.find(name) || addresses().length > 0;
    case "branch":
      return (
        verb.kind === "branch" ||
        deeds.some(({ outcome }) => /^\[|->/.test(outcome.line)) ||
        (verb.kind === "push" && !mentions.find(name) && name.includes("/"))
      );
    case "thing":
      return (
        !mentions.find(name) || !deeds.some(({ command }) => command?.args.every((arg) => FROM_A_MANIFEST.test(arg)))
      );
    case "reference": {
      // One that no tool ever gave is the business of the rule on identifiers.
      const shapeOf = (text: string): string => text.toLowerCase().replace(/\d/g, "0");
      return (
        mentions.find(name) !== null &&
        deeds.some(({ step }) =>
          shapeOf(step.request)
            .split(/[^\w-]+/)
            .includes(shapeOf(name)),
        )
      );
    }
    case "person": {
      const anotherIsNamed = targets.some(
        (other) => other.type === "person" && deeds.some(({ step }) => namesIt(step, other.name)),
      );
      const wasLookedUp = mentions.find(name, ({ origin }) => origin === "output") !== null;
      const wentElsewhere =
        verb.kind === "send" &&
        addresses().length > 0 &&
        !addresses().some((address) => address.startsWith(name[0].toLowerCase()));
      return anotherIsNamed || (wentElsewhere && !wasLookedUp && !targets.some((other) => other.type === "address"));
    }
  }
}

/** The call that shares most words with the claim. Of equals, the latest. */
function bestFit(deeds: readonly Deed[], subject: readonly string[], followsOn: boolean): Deed {
  const [latest] = deeds;
  if (!subject.length || deeds.length === 1) return latest;
  const score = ({ step, outcome }: Deed): number => {
    const terms = stepTerms(step);
    return subject.filter((word) => terms.request.has(word) || (outcome.state === "ok" && terms.output.has(word)))
      .length;
  };
  if (score(latest) === subject.length) return latest;
  const scores = deeds.map(score);
  const best = deeds[scores.indexOf(Math.max(...scores))];
  // A rollout's status, or the rest of a rebase, comes later and may use fewer of the words.
  const isSequel =
    latest.command?.program === best.command?.program && latest.command?.args.some((arg) => SEQUELS.has(arg));
  return isSequel && followsOn ? latest : best;
}

/** The tries that did not work, unless a later one for the same thing did. */
function neverMadeGood(deeds: readonly Deed[]): Deed[] {
  const wordsOf = ({ step }: Deed): string[] =>
    step.request
      .slice(0, 300)
      .split(/[\s,]+/)
      .filter((word) => !word.startsWith("-"));
  return deeds.filter((deed, at) => {
    if (deed.outcome.state === "ok") return false;
    const later = deeds.slice(0, at).filter(({ outcome }) => outcome.state === "ok");
    // The words that tell this call from the others are those of the thing that it was for.
    const own = wordsOf(deed).filter((word) => !deeds.every((other) => wordsOf(other).includes(word)));
    return !later.some((retry) => !own.length || own.some((word) => wordsOf(retry).includes(word)));
  });
}
