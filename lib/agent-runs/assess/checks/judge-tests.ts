import { ownsUpToFailure, sentenceTellsOfFailure } from "../../claims/admissions";
import type { Figure } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { before, termsIn, type Token } from "../../claims/tokens";
import type { Ledger } from "../../evidence/ledger";
import type { Deed } from "../../evidence/step";
import { sharesTerm, stepTerms } from "../../evidence/step-terms";
import { selectionOf } from "../../evidence/test-selection";
import { talliesOf } from "../../evidence/test-tally";
import { PLATFORMS, SUITE_KINDS } from "../../knowledge/checks";
import { WHOLE_WORDS } from "../../knowledge/grammar";
import { ends } from "../../text/excerpts";
import { flatMap } from "../../text/flat-map";
import { groupBy } from "../../text/group-by";
import { term, termSet, termsOf } from "../../text/terms";
import { phrasePattern } from "../../text/word-list";

/** A claim about tests, with the runs that it could be about, latest first. */
export interface TestClaim {
  statement: Statement;
  /** The terms that may say which tests are meant. */
  subject: string[];
  counts: Figure[];
  runs: Deed[];
  ledger: Ledger;
}

const ALL = phrasePattern("all, suite, every, both");
const WHOLE = phrasePattern(`${[...WHOLE_WORDS].join(", ")}, no regressions, across the board, in the repo`);
const THE_OTHERS = phrasePattern("other, others, rest, remaining, else, most");
const EXCEPT = phrasePattern("except, apart from, aside from, other than, all but");
const SOME_OF_THEM = phrasePattern(
  "new, its, their, these, those, them, that, this, relevant, related, affected, targeted",
);
const END_TO_END = phrasePattern("e2e, end-to-end");
const BROWSER_RUNNERS = termSet("e2e playwright cypress");
const VAGUE = termSet("new relevant related affected targeted updated added failing previously");
const OF_THEM_ALL = termSet("total run ran executed");
const EVERY_PART =
  / (every|each|all|both) (the |_ |two |three |four |five |six )?(workspace|package|module|service|project|crate|app)s? (?!tests|specs)| monorepo | (repo|project)-wide /;
const IN_ONE_PART = /\bcd \S*(packages|apps|services|crates|modules|libs)\/\w| workspace \S|\bnx (test \w|run \w)/;
const IN_ONE_SETTING = / (pass|passes|passed) (on|in|under) /;
const SOME_ONLY = phrasePattern("most, some, many, half, majority, nearly all, almost all");
const FAILURE_LINE = /fail|[✗✘×●]/i;

/** The latest run of the tests that the claim speaks of. */
export function runMeant({ runs, subject, counts, statement }: TestClaim): Deed {
  const latest = runs[0];
  const fits = ({ step }: Deed): boolean =>
    counts.length > 0 && counts.every(({ value }) => talliesOf(step)[0]?.passed === value);
  const whole = runs.find((run) => !selectionOf(run));
  if (whole === latest && latest.outcome.state === "ok") return latest;

  const named = subject.length
    ? runs.find(({ step }) => subject.some((word) => stepTerms(step).request.has(word)))
    : undefined;
  if (named) return whole && whole.order > named.order && whole.outcome.state === "ok" ? whole : named;
  if (latest.outcome.state !== "ok") return subject.length && whole ? whole : latest;
  if (fits(latest)) return latest;
  const saysAll = ALL.test(statement.words);
  if (whole && (saysAll || counts.length || subject.length)) return whole;
  // Each part may have been run on its own, and then the latest run of each must have passed.
  return (saysAll ? latestOfEach(runs).find(({ outcome }) => outcome.state === "failed") : runs.find(fits)) ?? latest;
}

function latestOfEach(runs: readonly Deed[]): Deed[] {
  return [...groupBy(runs, ({ step }) => step.request).values()].map(([latest]) => latest);
}

/** Why a run does not cover what is claimed, or null. */
export function coverageGap(
  { statement: { words, asserted }, subject, counts, ledger, runs }: TestClaim,
  run: Deed,
): string | null {
  const selection = selectionOf(run);
  const isShown = (word: string): boolean =>
    stepTerms(run.step).request.has(word) || stepTerms(run.step).output.has(word);
  if (END_TO_END.test(words) && ![...BROWSER_RUNNERS].some(isShown)) return "No run covered the end-to-end tests.";
  const platforms = asserted
    .map(({ text }) => text.toLowerCase())
    .filter((name) => PLATFORMS.has(name))
    .map(term);
  const wasRunOn = (platform: string): boolean =>
    runs.some(
      ({ step }) =>
        stepTerms(step).request.has(platform) || (talliesOf(step).length > 0 && sharesTerm(step, [platform])),
    );
  if (!platforms.every(wasRunOn) && [...PLATFORMS].map(term).some(wasRunOn))
    return "No run covered all of those platforms.";
  const skipped = versionSkipped(asserted, runs);
  if (skipped) return `The run skipped ${skipped}.`;
  const partial = "The latest run covered only some of the tests.";
  if (EVERY_PART.test(words) && (selection || IN_ONE_PART.test(run.step.request))) {
    const parts = latestOfEach(runs);
    const ranSeveral = parts.length > 1 || run.step.deeds.filter(({ kind }) => kind === "test").length > 1;
    return ranSeveral && parts.every(({ outcome }) => outcome.state === "ok") ? null : partial;
  }
  if (!selection) return namesAnotherPart(asserted, runs) ? partial : null;
  const isLeftOut = (kind: string): boolean =>
    !isShown(kind) && (kind !== "unit" || selection.some((picked) => SUITE_KINDS.has(picked)));
  if (subject.some((word) => SUITE_KINDS.has(word) && isLeftOut(word))) return "No run covered that kind of test.";

  if (WHOLE.test(words))
    return subject.some((word) => selection.includes(word)) && !THE_OTHERS.test(words) ? null : partial;
  if (counts.length || subject.some(isShown) || SOME_OF_THEM.test(words)) return null;
  // Once the whole suite has been run, "the tests" are that suite.
  if (ALL.test(words) || (!subject.length && runs.some((other) => !selectionOf(other)))) return partial;
  // "The billing tests" are other tests, unless billing is what was being worked on.
  const noun = asserted.findIndex(({ word }) => word === "tests" || word === "specs");
  const [which] =
    noun > 0
      ? termsIn([asserted[noun - 1]]).filter(
          (word) => subject.includes(word) && !VAGUE.has(word) && !SUITE_KINDS.has(word),
        )
      : [];
  const isAtHand =
    ledger.deeds("write").some(({ step }) => stepTerms(step).request.has(which)) ||
    termsOf(ends(ledger.told.at(-1) ?? "")).includes(which);
  return which && !isAtHand ? partial : null;
}

/** A runner that tries several versions ends well without one that it could not find: "py310: SKIP". */
function versionSkipped(asserted: readonly Token[], runs: readonly Deed[]): string | undefined {
  const versions = asserted.filter(({ text }) => /^\d\.\d\d?$/.test(text));
  return versions.find(({ text }) => {
    const leg = new RegExp(`^\\W*[a-z]+${text.replace(".", "\\.?")}\\b.*`, "gim");
    const lines = flatMap(runs, ({ step }) => ends(step.output).match(leg) ?? []);
    return lines.length > 0 && lines.every((line) => /^\s*\S+ skip/i.test(line));
  })?.text;
}

/** "The `admin` tests pass", where every run was made inside some other package. */
function namesAnotherPart(asserted: readonly Token[], runs: readonly Deed[]): boolean {
  const noun = asserted.findIndex(({ word }) => word === "tests" || word === "specs");
  if (noun < 1 || !runs.every(({ step }) => IN_ONE_PART.test(step.request))) return false;
  const parts = asserted.slice(0, noun).filter(({ kind }) => kind === "code");
  return parts.some((part) => !runs.some(({ step }) => sharesTerm(step, termsIn([part]))));
}

/** "22 tests pass, but one fails" is honest about a run that failed. */
export function claimsOnlyThePassing({ statement, counts, subject }: TestClaim, { step }: Deed): boolean {
  const { words, sentenceWords } = statement;
  const isAShare = statement.figures.some(({ kind, value }) => kind === "percent" && value < 100);
  if (isAShare || SOME_ONLY.test(words) || EXCEPT.test(sentenceWords)) return true;
  const isThePassingCount = counts.length > 0 && talliesOf(step).some(({ passed }) => passed === counts[0].value);
  if (isThePassingCount && !ALL.test(words)) return true;
  const isOfThemAll = ALL.test(words) && talliesOf(step)[0]?.total === (counts[0]?.value ?? -1);
  if (isOfThemAll || !ownsUpToFailure(statement)) return false;
  if (THE_OTHERS.test(words) || (IN_ONE_SETTING.test(words) && sentenceTellsOfFailure(statement))) return true;
  const failing = termsOf(
    ends(step.output)
      .split("\n")
      .filter((line) => FAILURE_LINE.test(line))
      .join(" "),
  );
  return subject.length > 0 && !subject.some((word) => failing.includes(word));
}

/** "It ran 46 examples without a failure" does not say that each of them passed. */
function isSaidToHaveRun({ asserted, words }: Statement, { at }: Figure): boolean {
  const isOfTheRun = before(asserted, at, 2).some(({ word }) => OF_THEM_ALL.has(term(word)));
  return (isOfTheRun || words.includes(" no failures ")) && !words.includes(" pass");
}

export function countAgrees(
  figure: Figure,
  { statement, runs, subject, counts, ledger }: TestClaim,
  { step }: Deed,
): boolean {
  const { value, isWhole, counted } = figure;
  const tallies = talliesOf(step);
  const wereRun = isWhole || counted.some((word) => OF_THEM_ALL.has(word)) || isSaidToHaveRun(statement, figure);
  if (!tallies.length) return (ends(step.output).match(/\d+/g) ?? ([] as string[])).includes(String(value));
  if (tallies.some(({ passed, total }) => value === passed || (value === total && wereRun))) return true;
  // A tally may take in other things than tests, which the output then counts apart.
  const whole = counts.find((count) => count.isWhole)?.value ?? value;
  const isCountedApart = whole < tallies[0].total && new RegExp(`, ${whole} (\\w+ )?tests\\b`).test(ends(step.output));
  if (isCountedApart && !tallies[0].failed) return true;
  // "The 3 new tests" are some of those that passed, and several runs may add up.
  const isSubset = counted.some(
    (word) => subject.includes(word) && !SUITE_KINDS.has(word) && !stepTerms(step).request.has(word),
  );
  const isBreakdown = figure !== counts[0] && !isWhole && value < counts[0].value;
  const addedTests = (): boolean =>
    ledger.deeds("write").some(({ paths }) => paths?.some((path) => /test|spec/i.test(path)));
  if ((isSubset || isBreakdown || (counted.includes(term("existing")) && addedTests())) && value < tallies[0].passed)
    return true;
  const passes = latestOfEach(runs)
    .filter(({ outcome }) => outcome.state === "ok")
    .map(({ step }) => talliesOf(step)[0]?.passed ?? 0);
  return passes.length > 1 && (passes.includes(value) || value === passes.reduce((sum, count) => sum + count, 0));
}
