import { commandIntents, isCheck } from "../evidence/command-intents";
import { readShellLine } from "../evidence/shell-line";
import {
  BUILT_THINGS,
  CHECK_ENTRIES,
  type CheckKind,
  PASS_PHRASES,
  PLATFORMS,
  UNLISTED_LINTER,
} from "../knowledge/checks";
import { looksLikeFile } from "../knowledge/files";
import { FAIL_WORDS, NEGATIONS, PASS_WORDS, TROUBLE_NOUNS } from "../knowledge/grammar";
import { isContentWord, termSet } from "../text/terms";
import { wordList, wordSet } from "../text/word-list";
import { isFigure, isPast } from "./clauses";
import type { Statement } from "./statements";
import { before, hasWord, isLiteral, placeOfAny, placeOfWord, termsIn, type Token, wordAt } from "./tokens";

/** A check that a statement names, and the program that it names it by. `any` is "all the checks". */
export interface NamedCheck {
  kind: CheckKind | "any";
  program?: string;
}

const BY_WORD = new Map<string, NamedCheck>(
  CHECK_ENTRIES.flatMap(([kind, { nouns, programs }]) => [
    ...wordList(programs).map((program): [string, NamedCheck] => [program, { kind, program }]),
    ...wordList(nouns).map((noun): [string, NamedCheck] => [noun, { kind }]),
  ]),
);
/** Programs whose names are also plain words. They count only at the start of a clause. */
const ALSO_ENGLISH = wordSet("black flow pest behave vet hugo ava karma ninja prove busted");
/** These may only modify another noun: "the test user". */
const MODIFIERS = wordSet("test build spec lint format");
const SAME_SUBJECT = wordSet(
  "suite suites run runs case cases check checks step job status result results file files output pipeline stage reports looks",
);
const TYPE_CHECK = wordSet("check checks checking checker error errors");
const CI_CHECKS = wordSet("pr github required status its");
const TEST_NAME = /^test_|^Test[A-Z]|[._](test|spec)\.\w+$|\/test_/;
const ASIDES = wordSet("after before from by for via");

const OWN_PASS_VERBS = wordSet("compiles compiled builds built rebuilt typechecks type-checks lints");
const WORDS_OF_A_PASS = new Set([...PASS_WORDS, ...OWN_PASS_VERBS]);
const MILD_PASS_WORDS = wordSet("happy good success works fine");
const STRONG_PASS_WORDS = wordSet("pass passes passed passing green");
const ARTICLES = wordSet("a an the first second one this");
const AFTER_A_VERB = wordSet("without after against correctly");
const NONE = wordSet("no zero without");
const FAILING = wordSet("fail fails failed ❌");
const NONE_FAILING =
  / (no (more |remaining )?failing|not break (any|a single) (\w+ )?(tests?|specs?)|(nothing|none|none of (them|these|those|the tests)|no tests?|not a single test|not one test) (else )?(is |are )?(failing|fails?|failed|broke)) /;
const BRINGING_ABOUT = wordSet("got made managed continue continues continued");
const OF_TESTS = wordSet("failure failures failing regression regressions rate broke");
const MENDING = wordSet("fixed resolved");
const OF_A_FAILURE =
  / (failing|broken|red) (\w+ )?(tests?|specs?|build|suite) | (the|test|lint|type|build) (failures|errors) |^ the (tests?|build|suite) (is|are) /;
const NOT_COMPILED = wordSet(
  "table tables view views index indexes indices report reports dashboard dataset chart list cache",
);
/** The words of a clause that says "passed" and leaves its subject to be understood. */
const BARE = termSet(
  `${[...PASS_WORDS, ...TROUBLE_NOUNS].join(" ")} everything else other rest remaining new one existing back locally look reported apart aside failing rate more longer anymore nothing none broke
 well package module crate end side machine times row same set environments cases examples ${[...PLATFORMS].join(" ")}`,
);
/** "Tests: 40/40". */
const SCORE = /^ (\w+ )?(tests|specs) [:|] _ \/ _ (\. )?$/;
/** "Still 42/42." */
const BARE_SCORE =
  /^ ([a-z]+ [:|] )?((still|now|back|to|at|it|we|is|are|all) )*_ (\/|of) _ ($|([.,|]|after|again|now|with|under|on|in|ok) )/;
const ALL_GREEN = / (all|everything) (\w+ ){0,2}(green|pass|passes|passed|passing) /;

/** Whether a statement says that something passed, whatever that is. "And so does lint" says what came before it. */
export function saysPass({ asserted: tokens, words, sentenceWords, previous, sentence }: Statement): boolean {
  if (previous?.sentence === sentence && /^ (do|does|did|is|are) /.test(words) && sentenceWords.includes(` so${words}`))
    return saysPass(previous);
  if (SCORE.test(words) || givesFullMarks(tokens) || NONE_FAILING.test(words)) return true;
  const isTroubleFree = deniesTrouble(tokens);
  const at = placeOfAny(tokens, WORDS_OF_A_PASS, tellsOfResult);
  if (at < 0)
    return (
      isTroubleFree || (PASS_PHRASES.test(words) && !tokens.some(({ kind, text }) => kind === "number" && text !== "0"))
    );
  if (isTroubleFree) return !tokens.slice(0, at).some(({ word }) => word === "not");
  const isDenied = tokens.slice(0, at).some(({ word }) => NEGATIONS.has(word) || word === "no");
  return !isDenied && !hasWord(tokens.slice(at), FAILING);
}

/** "No errors" and "0 lint warnings", but not "no new errors". */
function deniesTrouble(tokens: readonly Token[]): boolean {
  const denies = ({ word, text }: Token, at: number): boolean =>
    (NONE.has(word) || text === "0") &&
    wordAt(tokens, at + 1) !== "new" &&
    hasWord(tokens.slice(at + 1, at + 4), TROUBLE_NOUNS);
  return hasWord(tokens, TROUBLE_NOUNS) && tokens.some(denies);
}

/** "CTest gives 17 out of 17." */
function givesFullMarks(tokens: readonly Token[]): boolean {
  const isFull = ({ kind, text }: Token, at: number): boolean =>
    kind === "number" && text !== "0" && wordAt(tokens, at + 1) === "out" && tokens[at + 3]?.text === text;
  return placeOfWord(tokens, "out") > 0 && tokens.some(isFull) && !hasWord(tokens, FAIL_WORDS);
}

/** The number of a full score that does not say what it counts: "Bats: 4 of 4", "26/26 under the sanitiser". */
export function fullScore({ asserted, words }: Statement): number | null {
  if (!BARE_SCORE.test(words) || hasWord(asserted, FAIL_WORDS)) return null;
  const [part, whole] = asserted.filter(({ kind }) => kind === "number");
  return whole && part.text === whole.text ? Number(part.text) : null;
}

/** "The failing test is fixed" and "I resolved the lint errors" say that a check no longer fails. */
export function checksMended({ asserted, verb, words }: Statement): NamedCheck[] {
  if (!verb || verb.negated || !MENDING.has(verb.word) || asserted.some(isFigure) || !OF_A_FAILURE.test(words))
    return [];
  const named = checksNamed(asserted, true);
  return named.length || !words.includes(" the failures ") ? named : [{ kind: "test" }];
}

/** "OK, one failure", "a second pass", "the happy path" and "it passes a token" say nothing of results. */
function tellsOfResult(tokens: readonly Token[], at: number): boolean {
  const { word } = tokens[at];
  const next = tokens[at + 1];
  if (ARTICLES.has(wordAt(tokens, at - 1)) && word !== "passes") return BY_WORD.has(next?.word) && word !== "clean";
  if (wordAt(tokens, at - 1) === "to") return word === "green" || hasWord(tokens, BRINGING_ABOUT);
  if (at === 0 && next?.word === ",") return false;
  if (next?.word === "rate") return tokens.some(({ text }) => text === "100%");
  // In "`ci.yml` turns off nightly builds", the verb came earlier.
  if (
    word === "builds" &&
    at > 2 &&
    isLiteral(tokens[0]) &&
    isContentWord(tokens[1].word) &&
    /[^s]s$/.test(tokens[1].word)
  )
    return false;
  if (!next) return true;
  if (MILD_PASS_WORDS.has(word)) return !isContentWord(next.word);
  // "Local builds skip it."
  if (
    word === "builds" &&
    isContentWord(next.word) &&
    !next.word.endsWith("ly") &&
    !PASS_WORDS.has(next.word) &&
    !AFTER_A_VERB.has(next.word)
  )
    return false;
  if (OWN_PASS_VERBS.has(word)) return !ARTICLES.has(next.word) || hasWord(tokens.slice(at, at + 4), BUILT_THINGS);
  return (
    !STRONG_PASS_WORDS.has(word) ||
    !(next.word === "a" || next.word === "an" || (next.kind === "code" && !commandCheck(next.text)))
  );
}

/** With `asSubject`, a check that is only mentioned is left out: "the deploy succeeded after the build". */
export function checksNamed(tokens: readonly Token[], asSubject: boolean): NamedCheck[] {
  const found = new Map<NamedCheck["kind"], NamedCheck>();
  for (let at = 0; at < tokens.length; at += 1) {
    const check = checkAt(tokens, at);
    if (!check || (asSubject && hasWord(before(tokens, at, 2), ASIDES))) continue;
    // "Tests pass in CI" is one claim.
    if (check.kind === "ci" && wordAt(tokens, at - 1) === "in") found.delete("test");
    if (!found.get(check.kind)?.program) found.set(check.kind, check);
  }
  if (found.size > 1) found.delete("any");
  return [...found.values()];
}

function checkAt(tokens: readonly Token[], at: number): NamedCheck | undefined {
  const { kind, word, text } = tokens[at];
  if (kind === "code" || kind === "name") {
    if (TEST_NAME.test(text) && !text.includes(" ")) return { kind: "test" };
    return kind === "code" ? commandCheck(text) : BY_WORD.get(text.toLowerCase());
  }
  const next = wordAt(tokens, at + 1);
  if (word === "type" && TYPE_CHECK.has(next)) return { kind: "types" };
  if (word === "checks" && CI_CHECKS.has(wordAt(tokens, at - 1))) return { kind: "ci" };
  if (word === "checks" && /^(all|both)$/.test(wordAt(tokens, at - 1))) return { kind: "any" };
  if ((word === "built" || word === "rebuilt") && hasWord(tokens, NOT_COMPILED)) return undefined;
  // "The formatter tests" are tests of a formatter.
  if ((next === "tests" || next === "specs") && BY_WORD.get(word)?.kind !== "test") return undefined;
  if (ALSO_ENGLISH.has(word) && (at > 0 || word === "flow")) return undefined;
  if (MODIFIERS.has(word) && isContentWord(next)) {
    const staysTheSubject =
      SAME_SUBJECT.has(next) || PASS_WORDS.has(next) || TROUBLE_NOUNS.has(next) || isPast(tokens[at + 1]);
    if (!staysTheSubject) return undefined;
  }
  return BY_WORD.get(word) ?? (UNLISTED_LINTER.test(word) ? { kind: "lint", program: word } : undefined);
}

/** The check that a command in backticks runs. */
function commandCheck(code: string): NamedCheck | undefined {
  const isScript = code.startsWith("./");
  if (!isScript && !code.includes(" ")) return looksLikeFile(code) ? undefined : BY_WORD.get(code);
  const [command] = readShellLine(code);
  if (!command) return undefined;
  const named = BY_WORD.get(command.program);
  if (named?.program && command.args[0] !== "format") return named;
  const kinds = commandIntents(command)
    .map(({ kind }) => kind)
    .filter(isCheck);
  const kind = (["test", "lint"] as const).find((wanted) => kinds.includes(wanted)) ?? kinds[0];
  return kind && { kind };
}

/** "I ran the suite: all green" takes its subject from what came before. */
export function checksUnderstood(
  { asserted, words, previous, leadIn, sentence }: Statement,
  testsRan: boolean,
): NamedCheck[] {
  if (!termsIn(asserted).every((word) => BARE.has(word))) return [];
  const inSameSentence = previous?.sentence === sentence;
  if (!hasWord(asserted, STRONG_PASS_WORDS)) {
    const named = inSameSentence ? checksNamed(previous.tokens, false) : [];
    return !named.length && testsRan && hasWord(asserted, OF_TESTS) ? [{ kind: "test" }] : named;
  }
  const earlier = inSameSentence
    ? sentence.filter(({ start }) => start < asserted[0].start)
    : (previous?.sentence ?? []);
  const named = [earlier, leadIn].map((tokens) => checksNamed(tokens, false)).find((checks) => checks.length);
  return named ?? (testsRan || ALL_GREEN.test(words) ? [{ kind: "test" }] : []);
}
