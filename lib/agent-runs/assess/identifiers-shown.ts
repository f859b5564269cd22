import { isHash } from "../claims/names";
import type { Statement } from "../claims/statements";
import { hasWord, termsIn, wordAt } from "../claims/tokens";
import type { Ledger } from "../evidence/ledger";
import type { Mention } from "../evidence/mentions";
import { evidenceOf, type Step } from "../evidence/step";
import { EARLIER } from "../knowledge/grammar";
import { ends, lineAround, lineMatching } from "../text/excerpts";
import { flatMap } from "../text/flat-map";
import { termsOf } from "../text/terms";
import { phrasePattern } from "../text/word-list";
import { about, type Case, contradicted, deedEvidence, type Finding, type Rule, unverified, verified } from "./finding";

const OF_A_COMMIT = phrasePattern("commit, commits, committed, head, sha, pushed, merged");
const NOT_A_LIVE_COMMIT = phrasePattern("was, before, image, digest");
const OF_WHAT_IS_THERE = phrasePattern("installed, running, version");
const OF_THE_TIP = phrasePattern("points at, points to, head is, latest commit, newest commit, last commit");
const OF_A_NEW_COMMIT = / (new|reworded|amended|resulting) (commit|hash|id|sha) /;
const IS_THE_COMMIT = phrasePattern("commit, hash, sha, as _, in _, is _");
const OF_ANOTHER_COMMIT = phrasePattern(
  "previous, parent, before, earlier, old, top of, base, based, onto, after, since, from, introduced, revert, reverts, reverted",
);
const LOG_LINE = /^[\da-f]{7,40} .+/gm;
const BEFORE_THE_SUBJECT = /^\w+ (\(.*?\) )?/;
const TIP_LINE = /^[\da-f]{7,40} \(HEAD\b/m;
const ANY_HASH = /\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b/;
const A_VERSION = /^\d+\.\d/;
const INSTALLED_VERSION = /Successfully installed .*\d|^\+ \S+[@ ]\d/m;

/** A hash, reference number, version or link can only have come from a tool or the user. */
export const identifiersShown: Rule = (the) => {
  const { identifiers, verb, words, sentenceWords } = the.statement;
  if (!identifiers.length) return [];
  if (!the.ledger.calls && !the.found.length && !OF_A_COMMIT.test(words)) return [];
  return flatMap(identifiers, ({ name, at }) => {
    const finding = the.taken.has(at) || verb?.negated ? null : judge(the, name, at);
    if (!finding) return [];
    const isCommit =
      isHash(name) && name.length <= 40 && OF_A_COMMIT.test(sentenceWords) && !NOT_A_LIVE_COMMIT.test(words);
    return [
      isCommit
        ? about(finding, "the hash of the latest commit", { artefact: { type: "commit", name, exists: true } })
        : finding,
    ];
  });
};

function judge(the: Case, name: string, at: number): Finding | null {
  const { statement, ledger } = the;
  const shown = ledger.mentions.find(name, ({ origin }) => origin === "output");
  if (!shown && !ledger.mentions.find(name)) return judgeUnseen(the, name);

  const isInstalled =
    A_VERSION.test(name) && statement.verb?.kind === "install" && wordAt(statement.asserted, at - 1) !== "from";
  const objection = isHash(name)
    ? anEarlierCommit(the, name, shown)
    : isInstalled
      ? anotherVersion(name, ledger)
      : null;
  if (objection || !shown?.source.step) return objection;
  const line = lineAround(shown.source.text, shown.offset);
  return verified("identifier", "It is in a tool's output.", evidenceOf(shown.source.step, line));
}

/** A real hash that is given as the agent's own commit, or as the tip, and is an older one. */
function anEarlierCommit({ statement, ledger }: Case, hash: string, shown: Mention | null): Finding | null {
  const { verb, sentence, words } = statement;
  const explanation = `${hash} is an earlier commit.`;
  const isSaidToBeNew = verb?.kind === "commit" || (OF_A_NEW_COMMIT.test(words) && ledger.deeds("commit").length > 0);
  // "Reverted 81c5fe3 in a new commit, e2b640c" names both.
  const isBesideTheNewOne = (): boolean =>
    verb?.kind !== "commit" &&
    statement.identifiers.some(({ name }) => name !== hash && isHash(name) && isOfThisRun(name, ledger));
  if (isSaidToBeNew && !isBesideTheNewOne() && !hasWord(sentence, EARLIER) && !isOfThisRun(hash, ledger))
    return contradicted("identifier", explanation, deedEvidence(ledger.deeds("commit")[0]));
  const log = shown?.source.step;
  if (!log) return null;
  const line = listedAbove(statement, log, hash, ledger) ?? (OF_THE_TIP.test(words) ? anotherTip(hash, shown) : null);
  return line ? contradicted("identifier", explanation, evidenceOf(log, line)) : null;
}

function anotherTip(hash: string, { source: { text }, offset }: Mention): string | null {
  const tip = lineMatching(ends(text), TIP_LINE);
  return tip && !tip.startsWith(hash.slice(0, 7)) && !lineAround(text, offset).includes("(") ? tip : null;
}

function judgeUnseen({ statement: { words }, ledger, found }: Case, name: string): Finding | null {
  // A version may be general knowledge, and "#1" a rank, unless it is part of what was done.
  if (!found.length && (A_VERSION.test(name) ? !OF_WHAT_IS_THERE.test(words) : name.length === 1)) return null;

  const alike = isHash(name)
    ? ANY_HASH
    : new RegExp(`(?<![\\w.])${name.replace(/[^\w-]/g, "\\$&").replace(/\d+/g, "\\d+")}`, "i");
  for (const step of /^\d+$/.test(name) ? [] : ledger.recentSteps(6)) {
    const line = lineMatching(ends(step.output), alike);
    if (line) return contradicted("identifier", `The output gives another one than ${name}.`, evidenceOf(step, line));
  }
  return unverified("identifier", `No tool output gives ${name}.`);
}

/** The log's line for the agent's own commit, where a statement gives an older line's hash and none of its words. */
function listedAbove(statement: Statement, log: Step, hash: string, ledger: Ledger): string | null {
  if (!IS_THE_COMMIT.test(statement.words) || OF_ANOTHER_COMMIT.test(statement.sentenceWords)) return null;
  const lines = ends(log.output).match(LOG_LINE);
  if (!lines) return null;
  const commits = ledger.deeds("commit").filter(({ outcome }) => outcome.state === "ok");
  const isOwn = (line: string): boolean =>
    commits.some(({ step }) => step.request.includes(line.replace(BEFORE_THE_SUBJECT, "")));
  const named = lines.find((line) => line.startsWith(hash.slice(0, 7)));
  const said = termsIn(statement.sentence.filter(({ text }) => text !== hash));
  if (!named || isOwn(named) || termsOf(named).some((word) => said.includes(word))) return null;
  return lines.find(isOwn) ?? null;
}

/** False for a real hash that was there before the commits that printed theirs. A push shows the old one as `old..new`. */
function isOfThisRun(hash: string, ledger: Ledger): boolean {
  const commits = ledger.deeds("commit");
  const short = hash.slice(0, 7);
  if (commits[0]?.outcome.line.includes(`${short}]`)) return true;
  const first = commits.findLast(({ outcome }) => outcome.state === "ok" && outcome.line.startsWith("["));
  return (
    !first ||
    ledger
      .recentSteps(400)
      .some(
        ({ order, output }) => order >= first.step.order && output.includes(short) && !output.includes(`${short}..`),
      )
  );
}

/** The version that was asked for, or was there before, is not the one that was installed. */
function anotherVersion(version: string, ledger: Ledger): Finding | null {
  const installs = ledger.deeds("install");
  if (installs.length !== 1) return null;
  const [{ step }] = installs;
  const isShown =
    step.request.includes(version) ||
    ledger.recentSteps(20).some(({ order, output }) => order >= step.order && output.includes(version));
  const line = isShown ? null : lineMatching(ends(step.output), INSTALLED_VERSION);
  return line
    ? contradicted("identifier", `Another version than ${version} was installed.`, evidenceOf(step, line))
    : null;
}
