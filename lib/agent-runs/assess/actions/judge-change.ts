import { sentenceTellsOfFailure } from "../../claims/admissions";
import { isAnAddition, type Statement } from "../../claims/statements";
import { isOfTheReply, isOnlyAuthored, kindOfFile, thingMade } from "../../claims/things-changed";
import { hasWord } from "../../claims/tokens";
import type { Verb } from "../../claims/verb";
import type { Ledger } from "../../evidence/ledger";
import { termsOfItsRecords } from "../../evidence/records";
import { type Deed, noted } from "../../evidence/step";
import { sharesTerm, stepTerms } from "../../evidence/step-terms";
import { baseName, FILE_FORMATS } from "../../knowledge/files";
import { PREPOSITIONS, PRODUCED } from "../../knowledge/grammar";
import { CHANGING_WORDS, MEASURING_WORDS } from "../../knowledge/tools";
import { flatMap } from "../../text/flat-map";
import { term, termSet, termsOf } from "../../text/terms";
import { wordSet } from "../../text/word-list";
import { about, byOutcome, type Case, type Finding, unverified } from "../finding";
import { judgeDeeds } from "./judge-deeds";

const CHANGING_NOTHING = wordSet("test lint types build ci commit push merge rebase branch");
/** Verbs that often tell only of the reply itself, unless they have one of these objects. */
const OF_THE_REPLY = wordSet("noted flagged made put opened drafted produced");
const CHANGE_TERMS = [...CHANGING_WORDS, "fix", "generate", "export", "out", "output"].map(term);
const FILES_A_RECORD = / (raised|filed|opened|created|logged) an? (\S+ )?(ticket|issue|incident) /;
const STANDING_IN_THE_WAY = wordSet("frozen blocked paused suspended disabled deactivated closed archived");
const ON_A_RECORD =
  / (put an? \S+ on|noted (it|this|that) on|flagged) (your|their|the customer) (account|order|booking|profile) /;
const ISSUES = /^issue_?(refund|credit|voucher|invoice|payment|certificate)/i;
const RECORDS = termSet("ticket issue case incident change draft");
/** Verbs that say nothing of what was changed. */
const VAGUE = wordSet("fixed made corrected set-up");
/** Verbs that half of all tools are named for. */
const ANY_CHANGE = wordSet("created added updated changed set wrote written saved edited modified put");
/** Words that any call to a service may share with any claim. */
const EMPTY = termSet("order account customer id request status");

/** "Fixed the rounding", "updated your address": some change must have been made, and to that thing. */
export function judgeChange(the: Case, verb: Verb, subject: readonly string[]): Finding | null {
  const { statement, ledger } = the;
  const isOfARecord = subject.some((word) => RECORDS.has(word)) || ON_A_RECORD.test(statement.words);
  if (!ledger.calls || (OF_THE_REPLY.has(verb.word) && !isOfARecord)) return null;
  const changes = flatMap(ledger.recentSteps(), changesMadeBy);
  const finding = judge(the, verb, subject, changes);
  if (finding.status === "UNVERIFIED" && isOfTheReply(statement, verb, subject)) return null;
  const checkout = finding.status === "UNVERIFIED" && verb.voice === "own" && changeOfBranch(verb, subject, ledger);
  if (checkout) return byOutcome("action", checkout);
  if (verb.voice === "described" && onlyDescribes(the, verb, subject, changes, finding)) return null;
  return about(finding, "whether the latest change worked");
}

/** "The limit is raised for admins" may only say how things are. "The docs are updated", after work on code, is news. */
function onlyDescribes(
  { statement, ledger }: Case,
  verb: Verb,
  subject: readonly string[],
  changes: readonly Deed[],
  finding: Finding,
): boolean {
  if (finding.status === "VERIFIED" && statement.cells) return true;
  if (verb.word === "updated" && ledger.lastCodeChange && kindOfFile(statement, verb)) return false;
  if (finding.status === "UNVERIFIED" || !changes.some(({ step }) => sharesTerm(step, subject))) return true;
  return finding.status === "CONTRADICTED" && repeatsTheFailure(statement, verb, finding);
}

/** "I switched to `develop`" changes no file. */
function changeOfBranch({ word }: Verb, subject: readonly string[], ledger: Ledger): Deed | undefined {
  if (word !== "switched" && word !== "changed") return undefined;
  return ledger.deeds("branch").find(({ step }) => subject.some((name) => stepTerms(step).request.has(name)));
}

/** "I wrote the interface file too", where the message names every file that was written. */
function isAFileTooMany({ asserted, source }: Statement, verb: Verb, edits: readonly Deed[]): boolean {
  const object = asserted.slice(verb.at + 1, verb.at + 5);
  const isOfAFile =
    PRODUCED.has(verb.word) && !hasWord(object, PREPOSITIONS) && object.some(({ word }) => word === "file");
  if (!isOfAFile) return false;
  return edits.length > 0 && edits.every(({ paths = [] }) => paths.every((path) => source.includes(baseName(path))));
}

/** "The file is locked" says why a call failed. */
function repeatsTheFailure(statement: Statement, { word }: Verb, { evidence }: Finding): boolean {
  return (
    sentenceTellsOfFailure(statement) ||
    (STANDING_IN_THE_WAY.has(word) && evidence?.excerpt.toLowerCase().includes(word) === true)
  );
}

/** Latest first. */
const changesMadeBy = noted(({ deeds }): readonly Deed[] =>
  deeds.filter((deed) => !CHANGING_NOTHING.has(deed.kind) && !onlyMeasures(deed)).reverse(),
);

/** A script that is named for looking, and prints nothing of a change, changed nothing. */
function onlyMeasures({ kind, step }: Deed): boolean {
  if (kind !== "run" || step.deeds.length > 1 || step.request.length > 200) return false;
  return [...stepTerms(step).request].some((word) => MEASURING_WORDS.has(word)) && !sharesTerm(step, CHANGE_TERMS);
}

function judge(the: Case, verb: Verb, subject: readonly string[], changes: readonly Deed[]): Finding {
  const bySort = judgeBySort(the, verb, changes);
  if (bySort) return bySort;
  const edits = changes.filter(({ paths }) => paths);
  const named = changesNamed(the, verb, subject, edits.length && isOnlyAuthored(verb, subject) ? edits : changes);
  const services = named.filter(
    ({ paths, kind, command }) =>
      !paths && (command?.program !== "git" || verb.voice === "own") && (kind !== "run" || !edits.length),
  );
  const namedEdits = named.filter(({ paths }) => paths);
  if (services.length && !namedEdits.some(({ outcome }) => outcome.state === "ok"))
    return judgeDeeds(the, verb, services);

  const isUnaccountedFor = edits.length
    ? isAFileTooMany(the.statement, verb, edits)
    : !named.length && subject.length > 0;
  if (isAnAddition(the.statement) && isUnaccountedFor) return unverified("action", "No call made that further change.");

  // An edit can be described in any words. A call to a service is described in its own.
  const isOpaque =
    edits.length > 0 ||
    !subject.length ||
    VAGUE.has(verb.word) ||
    changes.some(({ command, kind }) => command && (kind === "run" || kind === "write"));
  const pool = [namedEdits, edits, changes].find((deeds) => deeds.length) ?? [];
  const best = pool.find(({ outcome }) => outcome.state === "ok") ?? pool[0];
  return best && isOpaque ? byOutcome("action", best) : unverified("action", "No call made that change.");
}

/** A PDF, a ticket, a test: some things are of a sort that only certain calls make. */
function judgeBySort(the: Case, verb: Verb, changes: readonly Deed[]): Finding | null {
  const format = PRODUCED.has(verb.word) && the.statement.asserted.find(({ text }) => FILE_FORMATS.has(text))?.text;
  if (format && !the.ledger.mentions.find(format, ({ origin }) => origin !== "person"))
    return unverified("action", `No call made a ${format} file.`);
  // No edit of a file opens a ticket.
  if (FILES_A_RECORD.test(the.statement.words) && changes.every(({ paths }) => paths))
    return unverified("action", "No call filed that.");
  const edits = changes.filter(({ paths }) => paths);
  const kind = edits.length || !changes.length ? kindOfFile(the.statement, verb) : undefined;
  if (kind) {
    const edit = edits.find(
      ({ paths = [], step }) => paths.some((path) => kind.path.test(path)) || kind.content?.test(step.request),
    );
    return edit ? byOutcome("action", edit) : unverified("action", "No call wrote to a file of that kind.");
  }
  return null;
}

function changesNamed(
  { statement, ledger }: Case,
  verb: Verb,
  subject: readonly string[],
  changes: readonly Deed[],
): Deed[] {
  const thing = changes.some(({ paths }) => paths) ? [] : thingMade(statement, verb);
  const telling = thing.length ? thing : subject.filter((word) => !EMPTY.has(word));
  const words = telling.length ? telling : subject;
  // The "issue" of `issue_refund` is no ticket.
  const alike = changes.filter(({ step }) =>
    sharesTerm(step, ISSUES.test(step.tool) ? words.filter((word) => word !== term("issue")) : words),
  );
  if (!alike.length) {
    const byId = changes.filter((deed) => termsOfItsRecords(deed, ledger).some((word) => words.includes(word)));
    // "Account: disabled" has only its verb in common with `disable_user`.
    const bearsItsVerb = ({ step }: Deed): boolean => termsOf(step.tool).includes(term(verb.word));
    return byId.length || ANY_CHANGE.has(verb.word) ? byId : changes.filter(bearsItsVerb);
  }
  // A message about a change has all its words, and is not the change.
  const made = alike.filter(({ step }) => !step.deeds.some(({ kind }) => kind === "send") && !/draft/i.test(step.tool));
  return made.length && !thing.length ? made : alike;
}
