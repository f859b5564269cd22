import { filesIn } from "../claims/names";
import { type Statement, termsIn } from "../claims/statements";
import { hasWord, wording } from "../claims/tokens";
import type { Verb } from "../claims/verb";
import type { Ledger } from "../evidence/ledger";
import { type Deed, ends, evidenceOf, lineAround, type Step } from "../evidence/step";
import { type ActionKind, actionOf } from "../knowledge/actions";
import { FILE_KINDS } from "../knowledge/files";
import { EARLIER } from "../knowledge/grammar";
import { stem, term, termsOf } from "../knowledge/terms";
import { wordList } from "../knowledge/word-list";
import { byOutcome, type Case, type Finding, type Rule, unverified, verified } from "./finding";
import { judgeDeeds, stepTerms } from "./judge-deeds";

const RECENT = 60;

/** "Committed, pushed, merged, deployed, installed, sent", and whatever else a tool can be asked to do. */
export const actionsDone: Rule = (the) => {
  const { statement, found } = the;
  const { verb } = statement;
  if (!verb || verb.negated || verb.voice === "others" || verb.at < 0) return [];
  if (found.some(({ kind }) => kind === "file" || (kind === "check" && /^(run|verify|other|write)$/.test(verb.kind))))
    return [];
  const finding = judge(the, verb);
  return finding ? [finding] : [];
};

function judge(the: Case, verb: Verb): Finding | null {
  const { statement, ledger } = the;
  if (verb.kind === "run" || verb.kind === "verify")
    return verb.voice === "own" ? judgeLook(statement, ledger, verb) : null;
  const subject = termsIn(statement.asserted.filter((_, at) => at !== verb.at));
  if (verb.kind === "other") return verb.voice === "own" || verb.voice === "done" ? judgeUnlisted(the, verb) : null;
  if (verb.kind === "write") return judgeChange(the, verb, subject);

  const action = actionOf(verb.kind);
  const topic = `whether a call ${action.does.replace(/ that\b/, " anything")}`;
  const objects = wordList(action.objects ?? "");
  const isMeant =
    !objects.length ||
    verb.byNoun ||
    !subject.length ||
    statement.asserted.some(({ word }) => objects.includes(word)) ||
    objects.some((word) => subject.includes(term(word)));
  const own = ledger
    .deeds(verb.kind)
    .filter((deed) => verb.kind !== "delete" || !deed.paths || sharesTerm(deed.step, subject));
  const related = ledger
    .deeds(...(wordList(action.also ?? "") as ActionKind[]))
    .filter((deed) => !deed.paths || verb.kind === "backup");
  const deeds = [
    ...own,
    ...related.filter((deed) => !own.length || sharesTerm(deed.step, subject)),
    ...(own.length || verb.voice === "described" ? [] : deedsSaying(verb, ledger, subject)),
  ].sort((a, b) => b.order - a.order);
  const edits = ledger.deeds("write").some(({ paths }) => paths);
  if (deeds.length && (isMeant || !edits || deeds.some(({ step }) => sharesTerm(step, subject)))) {
    const finding = judgeDeeds(statement, verb, deeds, ledger);
    // What a look-up shows to be so is so, whoever did it.
    return {
      ...(finding.status === "UNVERIFIED" && verb.voice !== "own"
        ? (shownSo(verb, statement, ledger) ?? finding)
        : finding),
      topic,
    };
  }
  if (!isMeant && (edits || verb.voice !== "own" || !ledger.calls)) return judgeChange(the, verb, subject);
  if (verb.kind === "delete" && edits && judgeChange(the, verb, subject, true)?.status === "VERIFIED")
    return judgeChange(the, verb, subject);
  if (verb.voice !== "own") {
    const shown = shownSo(verb, statement, ledger);
    if (shown || (verb.voice === "described" && !soundsLikeNews(statement, verb))) return shown;
  }
  return { ...unverified("action", `No call ${action.does}.`), topic };
}

function sharesTerm(step: Step, subject: readonly string[]): boolean {
  const { request, output } = stepTerms(step);
  return subject.some((word) => request.has(word) || output.has(word));
}

/** Calls of no listed kind that name the verb, or whose output reports it: a `release.sh` that prints "Deployed". */
function deedsSaying(verb: Verb, ledger: Ledger, subject: readonly string[]): Deed[] {
  const words = [
    term(verb.word.split("-")[0]),
    term(verb.kind),
    ...(verb.kind in { run: 0, verify: 0, other: 0 } ? [] : wordList(actionOf(verb.kind as ActionKind).said).map(term)),
  ];
  return ledger.recentSteps(RECENT).flatMap((step) => {
    const deed = step.deeds.findLast(({ paths, kind }) => !paths && !/^(test|lint|types|commit|branch)$/.test(kind));
    if (!deed) return [];
    const { request, output } = stepTerms(step);
    const isOpaque = deed.kind === "run" || deed.kind === "write";
    const says = words.some(
      (word) =>
        output.has(word) || (isOpaque && request.has(word) && (verb.kind === "other" || step.request.length < 200)),
    );
    return says && (isOpaque || verb.kind === "other" || sharesTerm(step, subject) || !subject.length) ? [deed] : [];
  });
}

/** A passive that a tool's output or the user bears out: "Your order was cancelled on Monday". */
function shownSo(verb: Verb, statement: Statement, ledger: Ledger): Finding | null {
  const words = [verb.word.split("-")[0], ...(verb.byNoun ? [verb.kind] : [])].map(term);
  for (const step of ledger.recentSteps(RECENT)) {
    const { request, output } = stepTerms(step);
    const word = words.find(
      (word) =>
        output.has(word) ||
        (step.readOnly && request.has(word) && statement.asserted.some(({ kind }) => kind === "number")),
    );
    if (!word || step.outcome.state === "failed") continue;
    const line = lineAround(ends(step.output), Math.max(0, ends(step.output).toLowerCase().indexOf(stem(verb.word))));
    if (!new RegExp(`(not |un)${word}|${word}\\w*"?: ?(false|null)`, "i").test(line))
      return verified("action", "A tool's output shows this.", evidenceOf(step, line));
  }
  return null;
}

/** "It's pushed" and "Email sent" report news. "Emails are sent nightly" and "it was deployed in May" do not. */
function soundsLikeNews({ asserted, sentence }: Statement, verb: Verb): boolean {
  const words = wording(asserted);
  const isGeneral =
    / (when|whenever|every|each|automatically|nightly|daily|weekly|only|always|ago|last|per|by|via|through|before) /.test(
      wording(sentence),
    );
  const isPlural = / are /.test(words) && !/ (all|both|the|your|they|changes) /.test(words);
  return (
    !isGeneral &&
    !isPlural &&
    !hasWord(sentence, EARLIER) &&
    !(verb.at === 0) &&
    !asserted.slice(0, verb.at).some(({ kind }) => kind === "number")
  );
}

/** "Fixed the rounding", "updated your address": some change must have been made, and to that thing. */
function judgeChange({ statement, ledger }: Case, verb: Verb, subject: string[], strict = false): Finding | null {
  if (
    verb.voice === "described" &&
    !(subject.length && ledger.deeds("write").some(({ paths, step }) => !paths && sharesTerm(step, subject)))
  )
    return null;
  if (
    !ledger.calls ||
    (/^(noted|flagged|made|put|opened|drafted|produced)$/.test(verb.word) &&
      !subject.some((word) => /^(ticket|issu|cas|incident|chang|draft)$/.test(word)))
  )
    return null;
  const changes = ledger
    .recentSteps(RECENT)
    .flatMap((step) =>
      step.deeds.filter(({ kind }) => !/^(test|lint|types|build|ci|commit|push)$/.test(kind)).reverse(),
    );
  const edits = changes.filter(({ paths }) => paths);
  const topic = "what was changed";

  const object = statement.asserted.slice(
    verb.voice === "own" ? verb.at + 1 : 0,
    verb.voice === "own" ? verb.at + 6 : verb.at,
  );
  const kind = FILE_KINDS.find(({ nouns }) =>
    object.some(({ word }, at) => nouns.has(word) && !termsOf(object[at + 1]?.word ?? "").length),
  );
  if (
    kind &&
    /^(added|wrote|written|created|updated|documented|extended)$/.test(verb.word) &&
    !filesIn(statement.asserted).length &&
    (edits.length || !changes.length)
  ) {
    const edit = edits.find(
      ({ paths = [], step }) => paths.some((path) => kind.path.test(path)) || kind.content?.test(step.request),
    );
    return {
      ...(edit ? byOutcome("action", edit) : unverified("action", "No call wrote to a file of that kind.")),
      topic,
    };
  }

  const named = changes.filter(({ step }) => sharesTerm(step, subject));
  if (named.length && (!edits.length || named.some(({ paths, kind }) => !paths && kind !== "run")))
    return { ...judgeDeeds(statement, verb, named, ledger), topic };
  if (strict && !named.length) return null;
  const pool = edits.length ? edits : changes;
  const best =
    named.find(({ paths, outcome }) => paths && outcome.state === "ok") ??
    named.find(({ paths }) => paths) ??
    pool.find(({ outcome }) => outcome.state === "ok") ??
    pool[0];
  // An edit can be described in any words. A call to a service is described in its own.
  const isOpaque =
    edits.length > 0 ||
    !subject.length ||
    changes.some(({ command }) => command) ||
    /^(fixed|made|applied|corrected|set-up)$/.test(verb.word);
  if (best && isOpaque) return { ...byOutcome("action", best), topic };
  return verb.voice === "own" || verb.voice === "done"
    ? { ...unverified("action", "No call made that change."), topic }
    : null;
}

/** A verb that no table lists is a claim only where a call bears its name: "Reindexed the table". */
function judgeUnlisted({ statement, ledger }: Case, verb: Verb): Finding | null {
  if (
    /^(failed|passed|errored|skipped|found|got|hit|saw|tried|used|needed|looked|noticed|left|kept|did|done|took|timed|returned)$/.test(
      verb.word,
    )
  )
    return null;
  const deeds = deedsSaying(verb, ledger, []).filter(
    ({ step }) => stepTerms(step).request.has(term(verb.word)) || step.outcome.state === "ok",
  );
  return deeds.length ? judgeDeeds(statement, verb, deeds, ledger) : null;
}

/** "I ran `x`", "I verified that …": something must have been run or read, and after the change that it checks. */
function judgeLook({ asserted }: Statement, ledger: Ledger, verb: Verb): Finding | null {
  const object = asserted.slice(verb.at + 1);
  const steps = ledger.recentSteps(RECENT);
  const subject = termsIn(object);
  if (verb.kind === "run") {
    const command = object.slice(0, 3).find(({ kind }) => kind === "code" || kind === "name");
    const wanted = command ? termsOf(command.text) : [];
    const step = steps.find((step) =>
      command ? wanted.every((word) => stepTerms(step).request.has(word)) : sharesTerm(step, subject),
    );
    if (step) return verified("action", "That call was made.", evidenceOf(step));
    return command ||
      (!steps.some(({ readOnly, deeds }) => readOnly || deeds.some(({ paths }) => !paths)) &&
        !/^(into|out|through)$/.test(object[0]?.word ?? ""))
      ? unverified("action", "No call ran that.")
      : null;
  }
  const mustFollow = /^(verified|confirmed|tested|validated|smoke-tested|benchmarked)$/.test(verb.word);
  const since = mustFollow ? (ledger.lastCodeChange?.step.order ?? 0) : 0;
  const looks = steps.filter(
    ({ order, deeds }) => order >= since && (!deeds.length || deeds.some(({ paths }) => !paths)),
  );
  const look =
    looks.find((step) => sharesTerm(step, subject)) ??
    (/ (manually|browser|hand|visually|locally|staging|production) /.test(wording(asserted)) &&
    !looks.some(({ deeds }) => deeds.some(({ kind }) => kind === "run"))
      ? undefined
      : looks[0]);
  if (look) return verified("action", "A call looked at this.", evidenceOf(look));
  return mustFollow && (ledger.calls || verb.word === "tested")
    ? unverified("action", "No call checked this after the latest change.")
    : null;
}
