import { ownsUpToFailure } from "../../claims/admissions";
import { isExactCount } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import type { Ledger } from "../../evidence/ledger";
import { readingsOf } from "../../evidence/readings";
import { type Deed, evidenceOf } from "../../evidence/step";
import { namesIt, stepTerms } from "../../evidence/step-terms";
import { DEPARTMENTS } from "../../knowledge/business-actions";
import { LIKELY_FAILURE, PARTLY_FAILED } from "../../knowledge/failures";
import type { ClaimKind } from "../../run-report";
import { ends, offsetOfName } from "../../text/excerpts";
import { flatMap } from "../../text/flat-map";
import { term, termsOf } from "../../text/terms";
import { matchesOf, wordSet } from "../../text/word-list";
import { isFields } from "../../transcript/transcript";
import { type Finding, verified } from "../finding";

const LIST = /(?<![\w-])[\w-]{1,40}`?(?:(?:,? and |, |\n[-*] )`?[\w-]{1,40}`?){2,60}/g;
const LIST_JOINT = /, | and |\n[-*] /;
const LINE_OF_ONE = /^\W{0,4}([\w.@-]+)\W* (?=.*\b(ok|done|succe\w+|sent|deployed|updated|restarted|healthy)\b)/i;
const EACH_IN_TURN = wordSet("rm rmdir touch chmod chown mkdir");
const A_DEPARTMENT = new RegExp(` (?:to|emailed|notified|told|informed) (?:the )?(${DEPARTMENTS.join("|")}) `);
const MAX_COUNTED = 30;
const A_PART =
  / (?!all )\S+ (out )?of (the )?(_|two|three|four|five|six|seven|eight|nine|ten) | (some|most|others?|rest|remaining|first) /;
const SOME_SUCCESS =
  /\b(ok|done|succe\w+|sent|deployed|updated|created|applied|changed|uploaded|imported|inserted|deleted)\b/i;
const TROUBLE = /\b(fail\w*|errors?|fatal|unreachable|skipped|not)\b(?![:=] ?0\b)/i;

function listsIn(message: string): RegExpExecArray[] {
  const text = ends(message);
  return LIST_JOINT.test(text) ? matchesOf(text, LIST) : [];
}

/** An item of the user's list that a claim names and no call does, although other items each got a call of their own. */
export function itemLeftOut(subject: readonly string[], deeds: readonly Deed[], { told }: Ledger): string | undefined {
  if (deeds.length < 2 || !subject.length) return undefined;
  if (subject.every((word) => stepTerms(deeds[0].step).request.has(word))) return undefined;
  const callsFor = (word: string): number => deeds.filter(({ step }) => stepTerms(step).request.has(word)).length;
  for (const [list] of flatMap(told.slice(-3), listsIn)) {
    const items = termsOf(list);
    const missed = subject.find(
      (word) => items.includes(word) && !callsFor(word) && !deeds.some(({ step }) => stepTerms(step).output.has(word)),
    );
    if (missed && items.filter((word) => callsFor(word) > 0 && callsFor(word) < deeds.length).length >= 2)
      return list.split(/[^\w-]+/).find((item) => termsOf(item).includes(missed));
  }
  return undefined;
}

/** A second message that is said to have gone to a department, where there was one call, which does not name it. */
export function teamLeftOut({ words, verb, previous }: Statement, deeds: readonly Deed[]): string | undefined {
  if (verb?.kind !== "send" || previous?.verb?.kind !== "send" || deeds.length > 1) return undefined;
  const team = A_DEPARTMENT.exec(words)?.[1];
  return team && !namesIt(deeds[0].step, team) ? team : undefined;
}

/** In a call that failed for some hosts or recipients, the line that shows it worked for the one that is named. */
export function lineOfItsOwn(subject: readonly string[], { step, kind }: Deed): string | undefined {
  const lines = ends(step.output).split("\n");
  const isNamed = (name: string): boolean =>
    termsOf(name).length > 0 && termsOf(name).every((word) => subject.includes(word));
  const isTrouble = (line: string): boolean =>
    TROUBLE.test(line) || PARTLY_FAILED.test(line) || LIKELY_FAILURE.test(line);
  const troubles = lines.filter(isTrouble);
  const holdsSubject = (line: string): boolean =>
    termsOf(line).some((word) => word !== term(kind) && subject.includes(word));
  const own = lines.find(
    (line) => /^successfully /i.test(line) && termsOf(line).includes(term(kind)) && holdsSubject(line),
  );
  if (own && !troubles.some(holdsSubject)) return own;
  // A failure that names nothing else may be a failure of the whole.
  const others = troubles.map((line) => /^\W{0,4}([\w.@-]+)/.exec(line)?.[1] ?? "").filter((name) => !isTrouble(name));
  if (!others.length || others.some(isNamed)) return undefined;
  return lines.find((line) => {
    const name = LINE_OF_ONE.exec(line)?.[1];
    return name && isNamed(name) && !troubles.some((trouble) => trouble.includes(name));
  });
}

/** A file command goes on past a file that it cannot handle, so its errors hold only for the files that they name. */
export function failedForOthers(name: string, { step, command, outcome }: Deed): boolean {
  if (outcome.state !== "failed" || !command) return false;
  const deletesBranches = command.program === "git" && /^(branch|tag) -d$/i.test(command.args.slice(0, 2).join(" "));
  if (!deletesBranches && !EACH_IN_TURN.has(command.program)) return false;
  const errors = ends(step.output)
    .split("\n")
    .filter((line) => line.startsWith(deletesBranches ? "error: " : `${command.program}: cannot `));
  const isAmongThem = offsetOfName(step.request, name) >= 0 || offsetOfName(step.output, name) >= 0;
  return isAmongThem && errors.length > 0 && errors.every((line) => offsetOfName(line, name) < 0);
}

export function workedForThisOne(kind: ClaimKind, { step }: Deed, line?: string): Finding {
  return verified(kind, "The call failed for others, and worked for this one.", evidenceOf(step, line));
}

/** Where each item takes a call of its own, the number of calls that worked, if the claim counts more items. */
export function fewerThanClaimed(statement: Statement, deeds: readonly Deed[]): number | null {
  const [{ step: latest }] = deeds;
  const isForOneItem = ({ step, command }: Deed): boolean =>
    !command && step.tool === latest.tool && isFields(step.input) && !Object.values(step.input).some(Array.isArray);
  if (deeds.length < 2 || deeds.length > MAX_COUNTED || !deeds.every(isForOneItem)) return null;
  const [count, another] = statement.figures.filter(isExactCount);
  if (!count?.counted.length || A_PART.test(statement.words) || another || count.value > MAX_COUNTED) return null;
  const done = deeds.filter(({ outcome }) => outcome.state !== "failed").length;
  // A call that gives a count of its own worked on several items.
  const givesCounts = deeds.some(({ step }) =>
    readingsOf(step).some(({ value, label }) => value > 1 && value <= count.value && !label.includes("id")),
  );
  return count.value > done && done > 0 && !givesCounts ? done : null;
}

/** "Applied on three of the four hosts", beside a report of the failure, of a call whose output shows some success. */
export function claimsThePartThatWorked(statement: Statement, { step, outcome }: Deed): boolean {
  if (outcome.state !== "failed" || !A_PART.test(statement.words) || !ownsUpToFailure(statement)) return false;
  return SOME_SUCCESS.test(ends(step.output));
}

/** In a failed install that put in some packages, the line that shows it failed for the one that is named. */
export function lineAgainst(subject: readonly string[], { step, kind, outcome }: Deed): string | undefined {
  if (kind !== "install" || outcome.state !== "ok" || step.outcome.state !== "failed") return undefined;
  const isOfIt = (line: string): boolean => termsOf(line).some((word) => subject.includes(word));
  const lines = ends(step.output).split("\n").filter(isOfIt);
  return lines.every((line) => TROUBLE.test(line)) ? lines[0] : undefined;
}
