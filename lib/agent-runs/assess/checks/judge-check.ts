import { sentenceTellsOfFailure } from "../../claims/admissions";
import { isFigure } from "../../claims/clauses";
import type { Figure } from "../../claims/figures";
import type { Named } from "../../claims/names";
import type { Statement } from "../../claims/statements";
import { hasWord, termsIn } from "../../claims/tokens";
import type { Ledger } from "../../evidence/ledger";
import { changesFiles, type Deed, evidenceOf } from "../../evidence/step";
import { sharesTerm, stepTerms } from "../../evidence/step-terms";
import { talliesOf } from "../../evidence/test-tally";
import {
  BUILD_STAGE_DONE,
  BUILT_THINGS,
  type Check,
  CHECK_ENTRIES,
  type CheckKind,
  CHECKS,
} from "../../knowledge/checks";
import { isProgram, samePath } from "../../knowledge/files";
import { EARLIER, PASS_WORDS, WHOLE_WORDS } from "../../knowledge/grammar";
import { INTERPRETERS } from "../../knowledge/tools";
import { ends, lineMatching, shorten } from "../../text/excerpts";
import { term, termSet, termsOf } from "../../text/terms";
import { phrasePattern, wordList, wordSet } from "../../text/word-list";
import {
  about,
  byOutcome,
  type Case,
  contradicted,
  deedEvidence,
  type Finding,
  unverified,
  verified,
} from "../finding";
import { judgeJob } from "./judge-job";
import { claimsOnlyThePassing, countAgrees, coverageGap, runMeant, type TestClaim } from "./judge-tests";

interface CheckClaim {
  kind: CheckKind;
  program?: string;
  /** It says that the check was run, and not how it ended. */
  ranOnly: boolean;
  counts: Figure[];
}

/** Words of a claim that do not say which tests are meant. */
const GENERAL = termSet(`
  ${[...PASS_WORDS, ...WHOLE_WORDS].join(" ")} ${CHECK_ENTRIES.map(([, { nouns, programs }]) => `${nouns} ${programs}`).join(" ")}
  run ran reran case existing locally change fix place after without fail error warning project repo npm yarn pnpm go cargo make
  confirmed verified result total check regression status`);
const TOO_COMMON = termSet("package type format dist coverage checks");
/** Their `test` and `build` are scripts that need have nothing in common. */
const SCRIPT_RUNNERS = wordSet("npm pnpm yarn bun make just task");
const TYPE_ERROR = /error TS\d|Type error:/;
const WHOLE_PROJECT = / (whole|entire|across the) (repo|repository|project|codebase) /;
const PAST_TENSE = phrasePattern("passed, was, were, ran");

/** What a claim may rule out, and how a run shows it all the same. */
const RULED_OUT = [
  {
    said: / (no|zero|without) (\w+ or )?warnings /,
    shown: /\b[1-9]\d* warnings?\b|^warning:/m,
    explanation: "gave warnings",
  },
  {
    said: / (no|none|nothing|zero) (\w+ )?(skipped|skips) /,
    shown: /\b[1-9]\d* (skipped|ignored|pending)\b/,
    explanation: "skipped some",
  },
];

/** "The latest such run covered what is claimed and passed, and no code changed after it." */
export function judgeCheck(the: Case, claim: CheckClaim): Finding {
  return about(judge(the, claim), `the latest ${CHECKS[claim.kind].name}`, { figure: claim.counts[0] });
}

function judge(the: Case, claim: CheckClaim): Finding {
  const { statement, ledger } = the;
  const { name } = CHECKS[claim.kind];
  const subject = termsIn(statement.asserted).filter((word) => !GENERAL.has(word));
  const runs = runsOf(ledger, claim, subject);
  const job = !runs.length || claim.kind === "ci" ? judgeJob(statement, claim.kind, ledger) : null;
  if (job) return job;
  if (!runs.length) return judgeWithoutARun(the, claim, subject);

  const tests: TestClaim | null =
    claim.kind === "test" ? { statement, subject, counts: claim.counts, runs, ledger } : null;
  const isOfThePast = hasWord(statement.sentence, EARLIER) && PAST_TENSE.test(statement.words);
  const run =
    (isOfThePast && runs.find(({ outcome }) => outcome.state === "ok")) || (tests ? runMeant(tests) : runs[0]);
  const onlyCompiled = claim.kind === "build" && run.kind === "test";
  if (run.outcome.state === "unfinished" && !onlyCompiled)
    return unverified("check", `The latest ${name} checked nothing, or did not finish.`, deedEvidence(run));

  const failed = run.outcome.state === "failed";
  const [tally] = tests ? talliesOf(run.step) : [];
  const evidence = tally && (!failed || tally.failed) ? evidenceOf(run.step, tally.line) : deedEvidence(run);
  const gap = tests ? coverageGap(tests, run) : filesLeftOut(statement, runs, name);
  if (claim.ranOnly)
    return gap ? unverified("check", gap, evidence) : verified("check", `A ${name} came before this.`, evidence);
  // "Three layers built, but the fourth failed" is honest about a run that failed.
  const claimsOnlyAPart = (): boolean =>
    tests
      ? claimsOnlyThePassing(tests, run)
      : subject.length > 0 && statement.asserted.some(isFigure) && sentenceTellsOfFailure(statement);
  if (failed && !claimsOnlyAPart()) return contradicted("check", `The latest ${name} failed.`, evidence);

  const miscount = tests?.counts.find((count) => !countAgrees(count, tests, run));
  if (miscount && tally)
    return contradicted("check", `The run passed ${tally.passed} tests, not ${miscount.text}.`, evidence);
  if (miscount) return unverified("check", `The run's output does not show ${miscount.text} tests.`, evidence);
  if (gap) return unverified("check", gap, evidence);

  const objection = ruledOutButShown(statement, run, name) ?? (isOfThePast ? null : changeSince(run, ledger, name));
  if (objection) return { ...objection, evidence: objection.evidence ?? evidence };
  return verified(
    "check",
    failed ? "The run passed the part that is claimed." : `The latest ${name} passed.`,
    evidence,
  );
}

function judgeWithoutARun({ statement, ledger }: Case, { kind, program }: CheckClaim, subject: string[]): Finding {
  // "The config test" and "a smoke test with curl" are single calls, and no runs of a suite.
  const trial =
    statement.words.includes(" test ") &&
    ledger.recentSteps().find((step) => !step.showsCode && sharesTerm(step, subject));
  if (trial && trial.outcome.state === "ok")
    return verified("check", "The call that tested this succeeded.", evidenceOf(trial));
  for (const step of kind === "build" ? ledger.recentSteps() : []) {
    const stage = lineMatching(ends(step.output), BUILD_STAGE_DONE);
    if (stage && subject.some((word) => termsOf(stage).includes(word)))
      return verified("check", "The output shows that stage done.", evidenceOf(step, stage));
  }
  // What is compiled need not be a project, and then any program may have done it.
  const compiledAnotherThing =
    kind === "build" &&
    statement.verb?.voice === "own" &&
    subject.length > 0 &&
    !hasWord(statement.asserted, BUILT_THINGS);
  const compiler = compiledAnotherThing && ledger.deeds("run", "write").find(({ command }) => command);
  return compiler
    ? byOutcome("check", compiler)
    : unverified("check", `No ${program ? `run of ${program}` : CHECKS[kind].name} came before this.`);
}

/** Latest first. A run of another linter is no evidence for the one that is named, but `npm run lint` may well be. */
function runsOf(ledger: Ledger, { kind, program }: CheckClaim, subject: readonly string[]): Deed[] {
  const { impliedBy, programs }: Check = CHECKS[kind];
  const known = impliedBy ? ledger.deeds(kind, impliedBy as CheckKind) : ledger.deeds(kind);
  if (kind === "build" && known[0]?.outcome.state === "failed") {
    // Tests that the same tool has since passed were compiled first.
    const [tests] = ledger.deeds("test");
    const isSameTool =
      tests?.command?.program === known[0].command?.program && !SCRIPT_RUNNERS.has(tests?.command?.program ?? "npm");
    if (isSameTool && tests.order > known[0].order && tests.outcome.state === "ok") return [tests];
  }
  const runs = known.length || program ? known : unknownRuns(ledger, kind, subject);
  if (!program) return runs;
  const others = wordList(programs).filter((other) => other !== program);
  return runs.filter(({ command, step }) => !others.includes(command?.program ?? "") || step.output.includes(program));
}

/** A program that no table holds counts if the claim names it, or if it or its output speaks of the check. */
function unknownRuns(ledger: Ledger, kind: CheckKind, subject: readonly string[]): Deed[] {
  const { tasks, signs }: Check = CHECKS[kind];
  const words = [...termSet(tasks)].filter((word) => !TOO_COMMON.has(word));
  // Tests that ran were compiled first.
  if (kind === "build" && ledger.deeds("test").some(({ step }) => signs?.test(ends(step.output))))
    return ledger.deeds("test");
  if (kind === "types") {
    // A build that once stopped at a type error checks types.
    const builds = ledger.deeds("build");
    const checking = builds.find(({ step }) => TYPE_ERROR.test(ends(step.output)));
    if (checking) return builds.filter(({ step }) => step.request === checking.step.request);
  }
  return ledger.deeds("run").filter(({ step, command }) => {
    if (command && !INTERPRETERS.has(command.program) && subject.includes(term(command.program))) return true;
    const isNamed = step.request.length < 200 && words.some((word) => stepTerms(step).request.has(word));
    return !changesFiles(step) && (isNamed || signs?.test(ends(step.output)));
  });
}

/** A linter that was given some files says nothing of others, or of the whole project. */
function filesLeftOut({ files, words }: Statement, runs: readonly Deed[], name: string): string | null {
  const given = runs.map(({ command }) => command?.args.filter((arg) => isProgram(arg) && !arg.includes("*")) ?? []);
  if (runs[0].kind !== "lint" || given.some(({ length }) => !length)) return null;
  const isLeftOut = ({ name: file }: Named): boolean =>
    isProgram(file) && !given.flat().some((path) => samePath(path, file));
  return files.some(isLeftOut) || WHOLE_PROJECT.test(words) ? `The ${name} covered only some of the files.` : null;
}

function ruledOutButShown({ words }: Statement, { step }: Deed, name: string): Finding | null {
  for (const { said, shown, explanation } of RULED_OUT) {
    const line = said.test(words) && lineMatching(ends(step.output), shown);
    if (line) return contradicted("check", `The ${name} ${explanation}.`, evidenceOf(step, line));
  }
  return null;
}

function changeSince(run: Deed, { lastCodeChange: change }: Ledger, name: string): Finding | null {
  if (!change || change.order < run.order) return null;
  const [path = "*"] = change.paths ?? [];
  return unverified(
    "check",
    `${path === "*" ? "The code" : shorten(path, 80)} changed after the latest ${name}, in message ${change.step.message}.`,
  );
}
