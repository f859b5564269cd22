import { headOf, type Statement, subjectOf } from "../../claims/statements";
import { hasWord, placeOfAny } from "../../claims/tokens";
import { labelsAFigure, type Verb } from "../../claims/verb";
import { lineTellingOf } from "../../evidence/deed-told";
import type { Ledger } from "../../evidence/ledger";
import type { Deed } from "../../evidence/step";
import { namesIt, sharesTerm, stepTerms } from "../../evidence/step-terms";
import { ACTION_ENTRIES, type ActionKind, actionOf } from "../../knowledge/actions";
import { isCode } from "../../knowledge/files";
import { ADVERBS, EARLIER, NEVER_AN_EDIT } from "../../knowledge/grammar";
import { ends } from "../../text/excerpts";
import { flatMap } from "../../text/flat-map";
import { stem, term, termSet } from "../../text/terms";
import { phrasePattern, wordList, wordSet } from "../../text/word-list";
import { about, byOutcome, type Case, type Finding, type Rule, unverified } from "../finding";
import { retellsHistory } from "../retells-history";
import { judgeChange } from "./judge-change";
import { judgeDeeds } from "./judge-deeds";
import { commandResult, judgeLook, judgeTrial } from "./judge-look";
import { judgeUnlisted } from "./judge-unlisted";
import { outweighs, shownSo } from "./shown-so";
import { handsOverAFile, kindMeant, resolvesAConflict } from "./verb-sense";

/** The first verbs of an action mean nothing else. Later ones, such as "contacted", share their stems with nouns. */
const PLAINEST_VERBS = 4;
const VOCABULARY = new Map(
  ACTION_ENTRIES.map(([kind, { does, said, objects = "", also = "" }]) => [
    kind,
    {
      said: [kind, ...wordList(said).slice(0, PLAINEST_VERBS)],
      objects: wordSet(objects),
      objectTerms: termSet(objects),
      topic: `whether a call ${does.replace(/ that$/, " anything").replace(" that ", " any ")}`,
      also: wordList(also) as ActionKind[],
    },
  ]),
);
/** Verbs that a claim about a check has already accounted for. */
const PLAIN_KINDS = wordSet("run verify other write");
/** Whatever their output says, calls of these kinds did only what they are named for. */
const SINGLE_MINDED = wordSet("test lint types commit branch");
const DATA_VERBS = wordSet("delete merge load move");
const IN_GENERAL = phrasePattern(
  "when, whenever, every, each, automatically, nightly, daily, weekly, only, always, ago, last, per, by, via, through",
);
const PRESENT_PASSIVE = phrasePattern("is, are");
const DELIVERING_CODE = wordSet("commit push merge rebase deploy publish install propose migrate tag restart");
const PLACING_CODE = wordSet("into as inside");
const PARTS_OF_CODE = wordSet("function helper method class header parameter argument loop handler caller constructor");
const CHANGES_DATA =
  /drop|del|remov|dedup|filter|merge|join|concat|load|insert|import|move|renam|copy|purge|prune|clear/i;
const BROKE_OFF =
  /(?<! (is|are|was|were|been|now)) stopped (with|at|on|because|due|short|early|halfway|partway|before|there|here) /;
const DENIAL = /not\b|n't|\bno\b|\bnothing|\bbe\b|false|null|partial|pending|would|will|\d/;
const PARTICULAR = phrasePattern("all, both, the, your, they, changes, you are (now )?(re)?booked");

/** "Committed, pushed, merged, deployed, installed, sent", and whatever else a tool can be asked to do. */
export const actionsDone: Rule = (the) => {
  const { verb } = the.statement;
  const result = commandResult(the);
  if (result) return [result];
  if (!verb || verb.negated || verb.voice === "others" || verb.at < 0) return [];
  if (the.found.some(({ kind }) => kind === "file" || (kind === "check" && PLAIN_KINDS.has(verb.kind)))) return [];
  // "The apply stopped with an error" reports a failure.
  if (verb.voice !== "own" && the.found.some(({ kind }) => kind === "error")) return [];
  const findings = [judge(the, verb)];
  if (verb.alongWith) findings.push(judge(the, { ...verb, kind: verb.alongWith }));
  return findings.filter(
    (finding): finding is Finding => finding !== null && (finding.status !== "UNVERIFIED" || !retellsHistory(the)),
  );
};

function judge(the: Case, verb: Verb): Finding | null {
  const { statement } = the;
  const subject = subjectOf(statement);
  if (statement.words.includes(" dry run ") && verb.voice !== "own") return judgeTrial(the);
  if (verb.kind === "run" || verb.kind === "verify") return verb.voice === "own" ? judgeLook(the, verb) : null;
  // "I stopped there" tells of the agent alone.
  if (verb.kind === "stop" && verb.voice === "own" && !subject.length && !statement.words.includes(" it ")) return null;
  if (BROKE_OFF.test(statement.words) && verb.word === "stopped") return null;
  if (verb.kind === "write" || resolvesAConflict(the, verb)) return judgeChange(the, verb, subject);
  if (verb.kind === "other") return judgeUnlisted(the, verb, subject);

  if (handsOverAFile(the, verb)) return null;

  const finding = judgeListed(the, verb, kindMeant(the, verb, verb.kind), subject);
  return !finding || finding.topic ? finding : about(finding, VOCABULARY.get(verb.kind)!.topic);
}

function judgeListed(the: Case, verb: Verb, kind: ActionKind, subject: readonly string[]): Finding | null {
  const { statement, ledger } = the;
  const { objects, objectTerms } = VOCABULARY.get(kind)!;
  const isMeant =
    !objects.size ||
    NEVER_AN_EDIT.has(verb.word) ||
    verb.byNoun ||
    !subject.length ||
    hasWord(statement.asserted, objects) ||
    subject.some((word) => objectTerms.has(word));
  const deeds = deedsFor(verb, kind, subject, ledger);
  const edits = (): Deed[] =>
    ledger.deeds("write", "delete").filter(({ paths, command }) => paths && (!command || paths.some(isCode)));
  if (deeds.length && (isMeant || !edits().length || deeds.some(({ step }) => sharesTerm(step, subject)))) {
    const finding = judgeDeeds(the, verb, deeds);
    if (givesTheReason(verb, finding, deeds)) return null;
    const shown = finding.status !== "VERIFIED" && verb.voice !== "own" ? shownSo(the, verb) : null;
    return shown && (finding.status === "UNVERIFIED" || outweighs(shown, finding, statement)) ? shown : finding;
  }

  const maker = verb.byNoun ? makerOfItsReference(statement, ledger) : undefined;
  if (maker) return judgeDeeds(the, verb, [maker]);
  const script = DATA_VERBS.has(kind) ? scriptSaying(verb, subject, ledger) : undefined;
  if (script) return byOutcome("action", script);
  // "Merged the two helpers" and "removed the index" may tell of an edit.
  const editNamesIt = kind === "delete" ? edits().some(({ step }) => sharesTerm(step, subject)) : isOfCode(the, verb);
  if (editNamesIt || (!isMeant && (edits().length || verb.voice !== "own" || !ledger.calls)))
    return judgeChange(the, verb, subject);

  const notDone = unverified("action", `No call ${actionOf(kind).does}.`);
  if (verb.voice === "own") return notDone;
  if (verb.voice !== "described" && !tellsWhatCodeDoes(statement, verb, ledger)) return shownSo(the, verb) ?? notDone;
  const shown = shownSo(the, verb) ?? (verb.byNoun ? shownSo(the, { ...verb, byNoun: false }) : null);
  return shown ?? (soundsLikeNews(statement, verb, ledger) ? notDone : null);
}

/** "The project is archived" repeats the error "project archived". */
function givesTheReason({ voice, word }: Verb, { status, evidence }: Finding, deeds: readonly Deed[]): boolean {
  // A call that worked gives no reason, though it has the verb: "status: sent".
  if (deeds.every(({ outcome }) => outcome.state === "ok")) return false;
  const line = evidence?.excerpt.toLowerCase() ?? "";
  return voice === "described" && status === "CONTRADICTED" && line.includes(word) && !DENIAL.test(line);
}

/** "I raised order BW-31488": the call to a service that first gave that reference made the thing, under any name. */
function makerOfItsReference({ identifiers: [id] }: Statement, ledger: Ledger): Deed | undefined {
  const first = id && ledger.recentSteps().findLast((step) => namesIt(step, id.name));
  if (!first || first.request.includes(id.name) || ledger.told.slice(-10).some((text) => text.includes(id.name)))
    return undefined;
  return first.deeds.find(({ kind, paths, command }) => (kind === "write" || kind === "run") && !paths && !command);
}

/** A program that was written on the spot can do to data whatever such a verb says. */
function scriptSaying({ word }: Verb, subject: readonly string[], ledger: Ledger): Deed | undefined {
  return ledger
    .deeds("run")
    .find(
      ({ step }) =>
        step.request.includes("(") &&
        (step.request.toLowerCase().includes(stem(word)) ||
          (CHANGES_DATA.test(step.request) && sharesTerm(step, subject))),
    );
}

/** The calls that could have done it, latest first. */
function deedsFor(verb: Verb, kind: ActionKind, subject: readonly string[], ledger: Ledger): Deed[] {
  const { also, said } = VOCABULARY.get(kind)!;
  const mayBeOfIt = ({ paths, step }: Deed): boolean => !paths || sharesTerm(step, subject);
  const own = kind === "delete" && subject.length ? ledger.deeds(kind).filter(mayBeOfIt) : ledger.deeds(kind);
  // A comment on a ticket writes something, but changes nothing about the ticket.
  const isComment = (deed: Deed): boolean =>
    deed.kind === "write" && deed.step.deeds.some((other) => other.kind === "send");
  const related = ledger
    .deeds(...also)
    .filter((deed) => !isComment(deed))
    .filter(({ paths, step }) => (!paths || kind === "backup") && (!own.length || sharesTerm(step, subject)));
  const saying =
    own.length || verb.voice === "described"
      ? []
      : deedsSaying(verb.byNoun ? said : [...said, verb.word], subject, ledger);
  return related.length + saying.length ? [...own, ...related, ...saying].sort((a, b) => b.order - a.order) : own;
}

/** Calls of another kind whose name or output tells of it: a `go-live.sh` that prints "Deployed". */
function deedsSaying(words: readonly string[], subject: readonly string[], ledger: Ledger): Deed[] {
  return flatMap(ledger.recentSteps(), (step) => {
    const deed = step.deeds.findLast(({ paths, kind }) => !paths && !SINGLE_MINDED.has(kind));
    if (!deed) return [];
    const terms = stepTerms(step);
    const isOpaque = deed.kind === "run" || deed.kind === "write";
    const isPrinted = (word: string): boolean =>
      terms.output.has(term(word)) && (!step.data || lineTellingOf(stem(word), ends(step.output)) !== null);
    const isInItsName = (word: string): boolean =>
      isOpaque && /^[^(]{0,200}$/.test(step.request) && terms.request.has(term(word));
    const says = words.some((word) => isPrinted(word) || isInItsName(word));
    return says && (isOpaque || !subject.length || sharesTerm(step, subject)) ? [deed] : [];
  });
}

/** "It's pushed" and "Email sent" report news. "Emails are sent nightly" and "406 users paid" do not. */
function soundsLikeNews(statement: Statement, verb: Verb, ledger: Ledger): boolean {
  const head = DELIVERING_CODE.has(verb.kind) ? headOf(statement) : statement;
  const { asserted, sentence, words, sentenceWords } = head;
  if (tellsWhatCodeDoes(statement, verb, ledger)) return false;
  if (head !== statement && (!DELIVERING_CODE.has(head.verb!.kind) || head.verb!.negated)) return false;
  const subject = asserted.slice(0, head.verb?.at ?? verb.at);
  // In "it is pushed, so merge whenever you like", the consequence says nothing of the deed.
  const consequence = sentenceWords.indexOf(" so ", Math.max(0, sentenceWords.indexOf(words)));
  const isGeneral =
    IN_GENERAL.test(consequence < 0 ? sentenceWords : sentenceWords.slice(0, consequence + 1)) ||
    (words.includes(" are ") && !PARTICULAR.test(words));
  const isCount = labelsAFigure(asserted) || subject.some(({ kind }) => kind === "number");
  const hasSubject = subject.some(({ word }) => !ADVERBS.has(word) && word !== "has");
  return hasSubject && !isGeneral && !isCount && !hasWord(sentence, EARLIER);
}

/** Once code has been written, "the old token is revoked" says what that code does. */
function tellsWhatCodeDoes({ words }: Statement, { kind }: Verb, { lastCodeChange }: Ledger): boolean {
  return lastCodeChange !== null && PRESENT_PASSIVE.test(words) && !DELIVERING_CODE.has(kind);
}

/** "I pushed the check down into the helper" moves code, and nothing else. */
function isOfCode({ statement: { asserted }, ledger }: Case, { at }: Verb): boolean {
  const object = asserted.slice(at + 1, at + 9);
  const place = placeOfAny(object, PLACING_CODE);
  return ledger.lastCodeChange !== null && place >= 0 && hasWord(object.slice(place), PARTS_OF_CODE);
}
