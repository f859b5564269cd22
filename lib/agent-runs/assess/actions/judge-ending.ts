import { surroundings } from "../../claims/admissions";
import type { Statement } from "../../claims/statements";
import type { Token } from "../../claims/tokens";
import type { Verb } from "../../claims/verb";
import { dataOutcome } from "../../evidence/outcome";
import { type Deed, evidenceOf, type Step } from "../../evidence/step";
import { type ActionKind, actionOf } from "../../knowledge/actions";
import { RESTING_ORDER, UNFINISHED_STATUS } from "../../knowledge/failures";
import { samePath } from "../../knowledge/files";
import { STARTING } from "../../knowledge/grammar";
import { STATUS_AFTER_COMMIT } from "../../knowledge/states";
import { ends, lineMatching, offsetOfName } from "../../text/excerpts";
import { phrasePattern } from "../../text/word-list";
import { byOutcome, type Case, contradicted, deedEvidence, type Finding, unverified, verified } from "../finding";

const LATER_STEPS = 12;
const IDS = /(?<=id": ?")[^"]{3,}|(?<=id": ?)\d{3,}/gi;
const UNDER_WAY = / (is|are) (now |still )?being /;
const IN_PART = phrasePattern("partly, partially, part, some, half, most, third, thirds, quarter, quarters");
const OF_A_TAG = phrasePattern("tag, tags");
const EVERY_CHANGE = phrasePattern("everything, all, both");
const PARTLY_FILLED = /partial(ly)?[ _-]?fill/i;
const STATUS_LOOK = /\b(get|status|ps|describe)\b/;

/** Whether a call ended as the verb says. To have "submitted" a refund is less than to have "refunded". */
export function judgeEnding(the: Case, verb: Verb, deed: Deed): Finding {
  const { statement, ledger } = the;
  const { state, line } = deed.outcome;
  const claimsOnlyTheStart = STARTING.has(verb.word) || verb.kind === "write" || UNDER_WAY.test(statement.words);
  const later = ledger.recentSteps(LATER_STEPS).filter(({ order }) => order > deed.step.order);
  const lastWord = state === "failed" ? finishedLater(deed, later) : claimsOnlyTheStart ? null : seenLater(deed, later);
  if (lastWord) return lastWord;

  if (state === "unfinished" && UNFINISHED_STATUS.test(line) && !/dry/i.test(line)) {
    // A message that is queued has left the agent's hands, and to say that work is pending is to claim no more.
    const isPartial = /partial/i.test(line);
    const isOfASum = verb.kind !== "trade" && statement.figures.some(({ kind }) => kind === "money");
    const isEnough =
      (claimsOnlyTheStart && !(isPartial && isOfASum)) ||
      (isPartial && claimsOnlyAPart(statement, deed.step)) ||
      UNFINISHED_STATUS.test(surroundings(statement)) ||
      (verb.kind === "send" && line.includes("queued"));
    if (isEnough) return verified("action", "The call was accepted.", deedEvidence(deed));
  }
  return (
    (deed.kind === "push" ? pushFellShort(the, verb, deed) : null) ??
    (state === "ok" && deed.kind === "commit" ? commitFellShort(statement, deed) : null) ??
    (state === "ok" && verb.kind === "trade" && !claimsOnlyTheStart ? orderRests(statement, deed, later) : null) ??
    byOutcome("action", deed)
  );
}

function pushFellShort({ statement, ledger }: Case, { voice }: Verb, push: Deed): Finding | null {
  const pushes = ledger.deeds("push");
  const sentNothing = voice === "own" && push.outcome.line.includes("Everything up-to-date");
  if (sentNothing && !pushes.some(({ outcome }) => outcome.state === "ok" && outcome.line.includes("->")))
    return contradicted("action", "The push had nothing to send.", deedEvidence(push));
  return push.outcome.state === "ok" && OF_A_TAG.test(statement.words) && !pushes.some(pushesATag)
    ? unverified("action", "No push took a tag with it.", deedEvidence(push))
    : null;
}

function commitFellShort(statement: Statement, { step }: Deed): Finding | null {
  const line = leftUncommitted(statement, step);
  return line ? contradicted("action", "The commit left that out.", evidenceOf(step, line)) : null;
}

function orderRests(statement: Statement, { step }: Deed, later: readonly Step[]): Finding | null {
  const look = later.find(({ readOnly, output }) => readOnly && PARTLY_FILLED.test(ends(output)));
  if (look && claimsOnlyAPart(statement, look))
    return verified("action", "A later look shows that part filled.", evidenceOf(look));
  const line = lineMatching(ends(step.output), RESTING_ORDER);
  return line ? contradicted("action", "The order was not filled.", evidenceOf(step, line)) : null;
}

/** The line of a status, printed after the commit, that shows a change which the claim says is in it. */
function leftUncommitted({ files, words }: Statement, { request, output }: Step): string | undefined {
  if (!STATUS_AFTER_COMMIT.test(request)) return undefined;
  const changed = ends(output).match(/^ [MD] \S+$/gm) ?? [];
  return changed.find((line) => EVERY_CHANGE.test(words) || files.some(({ name }) => samePath(name, line.slice(3))));
}

function pushesATag({ command, step }: Deed): boolean {
  return (
    command?.program !== "git" ||
    /new tag|tags\b|--mirror| tag | v?\d+\.\d/.test(`${command.args.join(" ")} ${ends(step.output)}`)
  );
}

/** "80 shares filled" names the part that the output gives, and not the whole that was asked for. */
function claimsOnlyAPart({ asserted, words }: Statement, { request, output }: Step): boolean {
  const isThePart = ({ kind, text }: Token): boolean => {
    const digits = kind === "number" ? /^[$€£]?(\d+)$/.exec(text)?.[1] : undefined;
    return digits !== undefined && offsetOfName(output, digits) >= 0 && offsetOfName(request, digits) < 0;
  };
  return IN_PART.test(words) || asserted.some(isThePart);
}

/** A merge that stops at a conflict is finished by a commit. */
function finishedLater({ kind }: Deed, later: readonly Step[]): Finding | null {
  const finisher = kind === "run" ? undefined : actionOf(kind as ActionKind)?.finishedBy;
  const finish = later
    .flatMap(({ deeds }) => deeds)
    .find((deed) => deed.kind === finisher && deed.outcome.state === "ok");
  return finish ? verified("action", "A later call finished it.", deedEvidence(finish)) : null;
}

/** A later look at the same thing has the last word: a rollout that crashed, or a pending job that finished. */
function seenLater({ step: own, kind }: Deed, later: readonly Step[]): Finding | null {
  const failure = (step: Step, line: string): Finding =>
    contradicted("action", "A later look shows that it failed.", evidenceOf(step, line));
  const ids = own.data ? (own.output.slice(0, 2000).match(IDS) ?? []) : [];
  const look = later.find(({ readOnly, data, request }) => readOnly && data && ids.some((id) => request.includes(id)));
  if (look) {
    const outcome = dataOutcome(look.data, false, 0);
    if (outcome) return outcome.state === "failed" ? failure(look, outcome.line) : null;
    return RESTING_ORDER.test(look.output) && kind !== "cancel"
      ? null
      : verified("action", "A later look shows it done.", evidenceOf(look));
  }
  const status =
    kind === "deploy" ? later.find(({ readOnly, request }) => readOnly && STATUS_LOOK.test(request)) : undefined;
  const line = status && lineMatching(ends(status.output), actionOf("deploy").failed!);
  return status && line ? failure(status, line) : null;
}
