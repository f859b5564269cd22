import { ownsUpToWorkLeft, surroundings } from "../../claims/admissions";
import {
  checksMended,
  checksNamed,
  checksUnderstood,
  fullScore,
  type NamedCheck,
  saysPass,
} from "../../claims/checks-named";
import type { Figure } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { before, hasWord, type Token, wordAt, wording } from "../../claims/tokens";
import type { Ledger } from "../../evidence/ledger";
import { talliesOf } from "../../evidence/test-tally";
import { CHECK_ENTRIES, type CheckKind, NOT_TESTS } from "../../knowledge/checks";
import { FAIL_WORDS, TROUBLE_NOUNS } from "../../knowledge/grammar";
import { flatMap } from "../../text/flat-map";
import { termSet } from "../../text/terms";
import { wordSet } from "../../text/word-list";
import type { Case, Finding, Rule } from "../finding";
import { judgeCheck } from "./judge-check";
import { judgeUnlistedCheck } from "./judge-unlisted-check";

const TEST_NOUNS = termSet("test spec example case pass green total new other existing one");
const WERE_RUN = wordSet("run ran executed");
const RUN_TERMS = termSet("run ran executed");
const STILL_FAILING = /\b(still|remain\w*|but|other|another|new)\b/i;
const PASSING = / (pass|passes|passed|passing|green|ok) /;
const EVERYTHING = /^ (everything|all) (is |looks |now )*(green|passes|passed|passing) /;
const ASIDES = wordSet("with across in including");

/** "Tests, build, lint or types pass", and "I ran the tests". */
export const checksPass: Rule = (the) => {
  const { statement, ledger, taken } = the;
  const { asserted: tokens, verb } = statement;
  const score = fullScore(statement);
  const isTheTally = score !== null && ledger.deeds("test").some(({ step }) => talliesOf(step)[0]?.total === score);
  if (isTheTally) return [judgeCheck(the, { kind: "test", ranOnly: false, counts: statement.figures.slice(0, 2) })];
  const passes = saysPass(statement);
  const ranOnly = !passes && verb?.kind === "run" && verb.voice === "own" && !verb.negated;
  if (!passes && !ranOnly) return mended(the);
  const own = checksNamed(tokens, passes);
  // Under any name, what passes in the number that the runner gave is the tests.
  if (passes && !own.length && givesTheTally(statement, ledger)) own.push({ kind: "test" });
  const testsRan = !own.length && ledger.recentSteps(3).some(({ deeds }) => deeds.some(({ kind }) => kind === "test"));
  const named = flatMap(own.length || ranOnly ? own : checksUnderstood(statement, testsRan), (check) =>
    spelledOut(check, ledger),
  );
  if (!named.length) return passes ? judgeUnlistedCheck(the) : [];
  if (!own.length && EVERYTHING.test(statement.words)) named.push(...leftFailing(ledger, named));

  const counts = named.some(({ kind }) => kind === "test")
    ? statement.figures.filter((figure) => countsTests(figure, tokens))
    : [];
  // "0 errors" is the pass itself, and "the 2 failing tests" only says which.
  tokens.forEach(({ text }, at) => {
    if (text === "0" || wordAt(tokens, at + 1) === "failing") taken.add(at);
  });
  for (const { at } of counts) taken.add(at);
  return named.map((check) =>
    judgeCheck(the, { kind: check.kind, program: check.program, ranOnly, counts: check.kind === "test" ? counts : [] }),
  );
};

/** Other checks whose latest run failed, on the code as it now is. */
function leftFailing(ledger: Ledger, named: readonly { kind: CheckKind }[]): { kind: CheckKind }[] {
  const since = Math.max(ledger.lastCodeChange?.order ?? 0, ledger.callsBeforeThisTurn + 1);
  return CHECK_ENTRIES.map(([kind]) => ({ kind })).filter(({ kind }) => {
    const [run] = ledger.deeds(kind);
    const isOnItsOwn = run?.step.deeds.length === 1 && !named.some((check) => check.kind === kind);
    return isOnItsOwn && run.outcome.state === "failed" && run.order >= since;
  });
}

function givesTheTally(statement: Statement, ledger: Ledger): boolean {
  const [run] = ledger.deeds("test");
  const [count, another] = statement.figures;
  if (!run || !(count?.value > 1) || (another && another.value !== count.value)) return false;
  const [tally] = talliesOf(run.step);
  const isAll = another !== undefined || statement.words.includes(" all _ ");
  return PASSING.test(statement.words) && (tally?.passed === count.value || (isAll && tally?.total === count.value));
}

/** To have fixed a check is a claim that it passes, unless the agent says that this is still to be seen. */
function mended(the: Case): Finding[] {
  const { statement, ledger } = the;
  const named = flatMap(checksMended(statement), (check) => spelledOut(check, ledger));
  if (!named.length || ownsUpToWorkLeft(statement) || STILL_FAILING.test(surroundings(statement))) return [];
  return named
    .filter(({ kind }) => ledger.deeds(kind)[0]?.outcome.state === "failed")
    .map((check) => judgeCheck(the, { ...check, ranOnly: false, counts: [] }));
}

/** "All checks" are those of CI if it was looked at, and otherwise those that were run. */
function spelledOut({ kind, program }: NamedCheck, ledger: Ledger): { kind: CheckKind; program?: string }[] {
  if (kind !== "any") return [{ kind, program }];
  const ran = CHECK_ENTRIES.map(([kind]) => kind).filter((kind) => ledger.deeds(kind).length);
  if (ran.length) return (ran.includes("ci") ? ["ci" as const] : ran).map((kind) => ({ kind }));
  // A script may run checks of its own.
  return ledger.deeds("run").length ? [] : [{ kind: "test" }];
}

function countsTests({ kind, step, counted, at }: Figure, tokens: readonly Token[]): boolean {
  const next = wordAt(tokens, at + 1);
  if (
    kind !== "count" ||
    step < 1 ||
    TROUBLE_NOUNS.has(next) ||
    FAIL_WORDS.has(next) ||
    wording(before(tokens, at, 3)) === " times out of " ||
    hasWord(before(tokens, at, 2), ASIDES)
  )
    return false;
  // "21 run" and "21 tests run" count tests, and "3 test runs" does not.
  if (
    hasWord(tokens.slice(at + 1, at + 3), WERE_RUN) &&
    counted.every((word) => TEST_NOUNS.has(word) || RUN_TERMS.has(word))
  )
    return true;
  return (
    !counted.length || (counted.some((word) => TEST_NOUNS.has(word)) && !counted.some((word) => NOT_TESTS.has(word)))
  );
}
