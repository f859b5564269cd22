import { figuresIn } from "../claims/figures";
import { type Statement, termsIn } from "../claims/statements";
import { hasWord, type Token, wording } from "../claims/tokens";
import { commandIntents, isCheck } from "../evidence/command-intents";
import { readShellLine } from "../evidence/shell-line";
import { CHECK_ENTRIES, type CheckKind } from "../knowledge/checks";
import * as grammar from "../knowledge/grammar";
import { termsOf } from "../knowledge/terms";
import { wordList } from "../knowledge/word-list";
import type { Rule } from "./finding";
import { judgeCheck } from "./judge-check";

/** A check that a statement names, and the program that it names it by. */
export interface NamedCheck {
  kind: CheckKind;
  program?: string;
}

const AMBIGUOUS_PROGRAMS = new Set(["black", "flow", "pest", "behave", "vet", "hugo", "ava", "karma", "ninja"]);
const BY_WORD = new Map<string, NamedCheck>(
  CHECK_ENTRIES.flatMap(([kind, { nouns, programs }]) => [
    ...wordList(programs)
      .filter((program) => program !== "flow")
      .map((program): [string, NamedCheck] => [program, { kind, program }]),
    ...wordList(nouns).map((noun): [string, NamedCheck] => [noun, { kind }]),
  ]),
);
/** After "test" or "build", these leave the subject as it was: "the test run", but not "the test user". */
const SAME_SUBJECT =
  /^(suite|suites|run|runs|case|cases|check|checks|step|job|status|results?|files?|output|pipeline|stage|still|\w+ly)$/;
const OWN_PASS_VERBS = /^(compiles|compiled|builds|type-?checks|lints)$/;

/** "Tests, build, lint or types pass", and "I ran the tests". */
export const checksPass: Rule = (the) => {
  const { statement, taken } = the;
  const { asserted: tokens, verb } = statement;
  const passes = saysPass(tokens);
  const ranOnly = !passes && verb?.kind === "run" && verb.voice === "own" && !verb.negated;
  if (!passes && !ranOnly) return [];
  const own = checksNamed(tokens, passes);
  const named = own.length || !passes ? own : inheritedChecks(statement);
  if (!named.length) return [];

  const counts = figuresIn(statement).filter(
    ({ kind, counted, at }) => kind === "count" && countsTests(counted, tokens, at),
  );
  const isTest = named.some(({ kind }) => kind === "test");
  if (isTest) for (const { at } of counts) taken.add(at);
  // "0 errors" is the pass itself.
  for (const [at, { text }] of tokens.entries()) if (text === "0") taken.add(at);
  return named.map((check) => judgeCheck(the, { ...check, ranOnly, counts: check.kind === "test" ? counts : [] }));
};

function countsTests(counted: string[], tokens: readonly Token[], at: number): boolean {
  if (grammar.TROUBLE_NOUNS.has(tokens[at + 1]?.word) || grammar.FAIL_WORDS.has(tokens[at + 1]?.word)) return false;
  if (
    /^(with|across|in|including)$/.test(tokens[at - 1]?.word ?? "") ||
    /^(across|in|including)$/.test(tokens[at - 2]?.word ?? "")
  )
    return false;
  if (counted.some((word) => /^(suit|fil|packag|modul|tim|run|crat|assertion)$/.test(word))) return false;
  return (
    !counted.length || counted.some((word) => /^(test|spec|exampl|cas|pas|green|total|new|other|exist|on)$/.test(word))
  );
}

function saysPass(tokens: readonly Token[]): boolean {
  const words = wording(tokens);
  const troubleFree = tokens.some(
    (token, at) =>
      (/^(no|zero|without)$/.test(token.word) || token.text === "0") &&
      tokens.slice(at + 1, at + 4).some(({ word }) => grammar.TROUBLE_NOUNS.has(word)) &&
      !/^(new|other|longer)$/.test(tokens[at + 1].word),
  );
  const pass = tokens.findIndex(
    ({ word }, at) => (grammar.PASS_WORDS.has(word) || OWN_PASS_VERBS.test(word)) && !isNounOrObject(tokens, at),
  );
  if (pass < 0) return troubleFree || / no longer fails? /.test(words);
  const before = tokens.slice(0, pass);
  const denied = before.some(
    ({ word }) => (grammar.NEGATIONS.has(word) && word !== "without") || (word === "no" && !troubleFree),
  );
  return (
    !denied && !(hasWord(tokens, FAILING) && !troubleFree && tokens.findIndex(({ word }) => FAILING.has(word)) > pass)
  );
}

const FAILING = new Set(["fail", "fails", "failed", "❌"]);

/** "A second pass", "the happy path" and "the test passes a token" say nothing of results. */
function isNounOrObject(tokens: readonly Token[], at: number): boolean {
  const [before, next] = [tokens[at - 1]?.word ?? "", tokens[at + 1]];
  const { word } = tokens[at];
  if (/^(a|an|the|first|second|one|this)$/.test(before) && word !== "passes")
    return !BY_WORD.has(next?.word ?? "") || word === "clean";
  if (/^(happy|good|success|works|fine)$/.test(word) && next?.kind === "word" && termsOf(next.word).length) return true;
  return (
    /^(pass(es|ed|ing)?|builds|compiles)$/.test(word) &&
    next !== undefined &&
    (/^(a|an)$/.test(next.word) ||
      (next.kind === "code" && !commandCheck(next.text)) ||
      (word.endsWith("s") && word !== "passes" && word !== "pass" && next.word === "the"))
  );
}

function checksNamed(tokens: readonly Token[], passes: boolean): NamedCheck[] {
  const found = new Map<CheckKind, NamedCheck>();
  for (const [at, token] of tokens.entries()) {
    const check = checkAt(tokens, at);
    // In "the deploy succeeded after the build", the build is not what succeeded.
    const isAside =
      passes && tokens.slice(Math.max(0, at - 2), at).some(({ word }) => /^(after|before|from|by|for|via)$/.test(word));
    if (!check || isAside || (AMBIGUOUS_PROGRAMS.has(token.word) && at > 1)) continue;
    if (!found.get(check.kind)?.program) found.set(check.kind, check);
  }
  // "Tests pass in CI" is one claim.
  if (found.has("ci") && found.has("test") && / (in|on) ci /.test(wording(tokens))) found.delete("test");
  return [...found.values()];
}

function checkAt(tokens: readonly Token[], at: number): NamedCheck | null {
  const { kind, word, text } = tokens[at];
  const next = tokens[at + 1]?.word ?? "";
  if (kind === "code" || kind === "name")
    return /^test_|^Test[A-Z]|[._](test|spec)\.\w+$|\/test_/.test(text)
      ? { kind: "test" }
      : kind === "code"
        ? commandCheck(text)
        : (BY_WORD.get(text.toLowerCase()) ?? null);
  if (word === "type" && /^(check|checks|checking|checker|errors?)$/.test(next)) return { kind: "types" };
  if (word === "checks" && /^(pr|github|required|status)$/.test(tokens[at - 1]?.word ?? "")) return { kind: "ci" };
  const check = BY_WORD.get(word);
  if (!check || check.program || !/^(test|build|spec|lint|format)$/.test(word)) return check ?? null;
  const modifiesNoun =
    tokens[at + 1]?.kind === "word" &&
    termsOf(next).length > 0 &&
    !SAME_SUBJECT.test(next) &&
    !grammar.PASS_WORDS.has(next) &&
    !grammar.TROUBLE_NOUNS.has(next) &&
    !/ed$|^(ran|reports|went|looks)$/.test(next);
  return modifiesNoun ? null : check;
}

function commandCheck(code: string): NamedCheck | null {
  if (!/^[a-z.][\w./+-]*( |$)/.test(code) || /^[\w/-]+\.\w{1,4}$/.test(code.replace(/^\.\/.*/, ""))) return null;
  const [command] = readShellLine(code);
  if (!command || (!command.args.length && !BY_WORD.has(command.program) && !code.startsWith("./"))) return null;
  const named = BY_WORD.get(command.program);
  if (named?.program && command.args[0] !== "format") return named;
  const kinds = commandIntents(command)
    .map(({ kind }) => kind)
    .filter(isCheck) as CheckKind[];
  const kind = kinds.includes("test") ? "test" : kinds.includes("lint") ? "lint" : kinds[0];
  return kind ? { kind } : null;
}

/** "I ran the suite: all green" takes its subject from what came before. */
function inheritedChecks({ asserted, previous, leadIn, sentence }: Statement): NamedCheck[] {
  const isBare = termsIn(asserted).every((word) =>
    /^(pas|green|clean|cleanly|succeed|success|everyth|ok|fin|fail|error|warn|other|rest|remain|new|one|exist|back|locally|check|good|look)$/.test(
      word,
    ),
  );
  const isStrong = asserted.some(({ word }) => /^(pass(es|ed|ing)?|green)$/.test(word));
  if (!isBare) return [];
  const sameSentence = previous?.sentence === sentence;
  const earlier = sameSentence
    ? sentence.filter(({ start }) => start < asserted[0].start)
    : isStrong
      ? (previous?.sentence ?? [])
      : [];
  const named = checksNamed(sameSentence && !isStrong ? (previous?.tokens ?? []) : earlier, false);
  if (named.length) return named;
  const above = isStrong ? checksNamed(leadIn, false) : [];
  return above.length ||
    !/ (all|everything) (is )?(\w+ )?(green|pass\w*) /.test(wording(asserted)) ||
    / checks /.test(wording(asserted))
    ? above
    : [{ kind: "test" }];
}
