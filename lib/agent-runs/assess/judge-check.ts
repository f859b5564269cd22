import type { Figure } from "../claims/figures";
import { termsIn } from "../claims/statements";
import { hasWord, wording } from "../claims/tokens";
import type { Ledger } from "../evidence/ledger";
import { type Deed, ends, evidenceOf, lineMatching, shorten } from "../evidence/step";
import { type Tally, talliesOf } from "../evidence/test-tally";
import {
  type Check,
  CHECK_ENTRIES,
  type CheckKind,
  CHECKS,
  FILTER_FLAG,
  SUITE_KINDS,
  WHOLE_SUITE,
} from "../knowledge/checks";
import { EARLIER, FAIL_WORDS, PASS_WORDS, WHOLE_WORDS } from "../knowledge/grammar";
import { termSet, termsOf } from "../knowledge/terms";
import { type Case, contradicted, deedEvidence, type Finding, unverified, verified } from "./finding";

export interface CheckClaim {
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

export function judgeCheck(the: Case, claim: CheckClaim): Finding {
  return { ...judge(the, claim), figure: claim.counts[0], topic: `the latest ${CHECKS[claim.kind].name}` };
}

function judge({ statement, ledger }: Case, claim: CheckClaim): Finding {
  const { name } = CHECKS[claim.kind];
  const tokens = statement.asserted;
  const subject = termsIn(tokens).filter((word) => !GENERAL.has(word));
  const runs = runsOf(ledger, claim);
  if (!runs.length)
    return unverified("check", `No ${claim.program ? `run of ${claim.program}` : name} came before this.`);

  const isPast = hasWord(statement.sentence, EARLIER) && / (passed|was|were|ran) /.test(wording(tokens));
  const run =
    (isPast ? runs.find(({ outcome }) => outcome.state === "ok") : undefined) ??
    latestCovering(runs, subject, claim, / (all|suite) /.test(wording(tokens)));
  const evidence = deedEvidence(run);
  if (run.outcome.state === "unfinished")
    return unverified("check", `The latest ${name} checked nothing, or did not finish.`, evidence);

  const tallies = claim.kind === "test" ? talliesOf(run.step) : [];
  const summary = tallies.length ? evidenceOf(run.step, tallies[0].line) : evidence;
  const gap = claim.kind === "test" ? coverageGap(run, subject, claim, wording(tokens)) : null;
  if (claim.ranOnly)
    return gap ? unverified("check", gap, summary) : verified("check", `A ${name} came before this.`, summary);

  const failed = run.outcome.state === "failed";
  if (failed && !claimsOnlyThePassing(statement, run, claim, subject, tallies)) {
    return contradicted("check", `The latest ${name} failed.`, tallies[0]?.failed ? summary : evidence);
  }
  const miscounted = claim.counts.find((count) => !countAgrees(count, tallies, runs, subject, wording(tokens)));
  if (miscounted && tallies.length)
    return contradicted("check", `The run passed ${tallies[0].passed} tests, not ${miscounted.text}.`, summary);
  if (miscounted) return unverified("check", `The run's output does not show ${miscounted.text} tests.`, summary);
  if (gap) return unverified("check", gap, summary);

  const warning =
    / (no|zero|without|_) (\w+ or )?warnings /.test(wording(tokens)) &&
    lineMatching(ends(run.step.output), /\b[1-9]\d* warnings?\b|^warning:/m);
  if (warning && !tokens.some(({ kind, text }) => kind === "number" && text !== "0"))
    return contradicted("check", `The ${name} gave warnings.`, evidenceOf(run.step, warning));
  const change = ledger.lastCodeChange;
  if (change && change.order > run.order && !isPast && !hasWord(tokens, EARLIER)) {
    const what = change.paths?.[0] && change.paths[0] !== "*" ? shorten(change.paths[0], 80) : "The code";
    return unverified("check", `${what} changed after the latest ${name}, in message ${change.step.message}.`, summary);
  }
  return verified(
    "check",
    failed ? "The run passed the tests that are claimed." : `The latest ${name} passed.`,
    summary,
  );
}

/** Latest first. A script such as `make check` or `npm run build` counts for what its output shows that it ran. */
function runsOf(ledger: Ledger, { kind, program }: CheckClaim): Deed[] {
  const check: Check = CHECKS[kind];
  const own = ledger.deeds(kind, ...(check.impliedBy ? [check.impliedBy as CheckKind] : []));
  const names = `${check.programs} ${kind === "types" ? "typecheck" : kind}`
    .trim()
    .split(/\s+/)
    .filter((name) => /^[\w-]+$/.test(name));
  const ranIt = new RegExp(
    `^[>$+] .*\\b(${names.join("|")})\\b|^(${names.join("|")})\\b${kind === "types" ? "|validity of types|Running TypeScript" : ""}`,
    "im",
  );
  const others = ledger
    .deeds("run", "ci", "build", "test", "lint", "commit")
    .slice(0, 12)
    .filter((deed) => deed.kind !== kind && !own.some(({ step }) => step === deed.step));
  const scripts = others.filter(
    ({ step, command }) =>
      ranIt.test(ends(step.output)) ||
      (kind !== "ci" &&
        command?.args.some((arg) => /^(check|verify|validate|ci|all)$/.test(arg)) &&
        /^(make|npm|pnpm|yarn|just|task)$/.test(command.program) &&
        command.args.join() !== "ci"),
  );
  const all = [...own, ...scripts].sort((a, b) => b.order - a.order);
  if (!program) return all;
  // A run of another linter is no evidence for this one, but `npm run lint` may well be.
  const isOther = ({ command }: Deed): boolean =>
    Boolean(command && command.program !== program && check.programs.split(/\s+/).includes(command.program));
  return all.filter((deed) => !isOther(deed) || deed.step.output.includes(program));
}

/** The terms of the arguments that narrow a run to some of the tests, or null for a run of them all. */
function selectionOf({ command, step }: Deed): string[] | null {
  if (!command) {
    const picked = /\b(?:path|file|files|filter|pattern|target|test|tests|suite|name)\w*: ([^,\s]+)/.exec(
      step.request,
    )?.[1];
    return picked && !WHOLE_SUITE.test(picked) ? termsOf(picked) : null;
  }
  const { args, program } = command;
  const picks = args.filter((arg, at) => {
    const lower = arg.toLowerCase();
    if (FILTER_FLAG.test(lower))
      return (
        !(/^-[prm]$/.test(lower) && !/^(cargo|pytest)$/.test(program)) &&
        !(lower === "-p" && program === "pytest") &&
        lower !== "-r"
      );
    if (arg.startsWith("-") || WHOLE_SUITE.test(arg)) return false;
    if (FILTER_FLAG.test(args[at - 1]?.toLowerCase() ?? "")) return true;
    if (
      /^(-c|--config|--cov|--reporter|--project|--prefix|-s|--rootdir|-f|--manifest-path)$/.test(args[at - 1] ?? "") ||
      /\.(sh|sln|csproj)$|^(manage|run_?tests?)\.py$/.test(arg)
    )
      return false;
    return (
      /[/.]|::|^:/.test(arg) ||
      termsOf(arg).some((word) => SUITE_KINDS.has(word)) ||
      (at > 0 &&
        /^(test|run|--)$/.test(args[at - 1]) &&
        /^(cargo|vitest|jest|npm|pnpm|yarn)$/.test(program) &&
        !/^(test|cov|ci|check)/.test(arg))
    );
  });
  return picks.length ? picks.flatMap(termsOf) : null;
}

function latestCovering(runs: Deed[], subject: string[], { kind, counts }: CheckClaim, isBroad: boolean): Deed {
  const [latest] = runs;
  const named = subject.length
    ? runs.filter(({ step }) => termsOf(step.request.slice(0, 400)).some((word) => subject.includes(word)))
    : [];
  if (kind !== "test") return named[0] ?? latest;
  const whole = runs.find((run) => !selectionOf(run));
  if (named.length) return whole && whole.order > named[0].order && whole.outcome.state === "ok" ? whole : named[0];
  if (latest.outcome.state !== "ok") return subject.length && whole ? whole : latest;
  const fits = (run: Deed): boolean =>
    counts.length > 0 && counts.every(({ value }) => talliesOf(run.step)[0]?.passed === value);
  if (fits(latest)) return latest;
  if (whole && (isBroad || counts.length || subject.length)) return whole;
  // Each part may have been run on its own, and the latest run of each must have passed.
  const latestOfEach = runs.filter((run, at) => runs.findIndex(({ step }) => step.request === run.step.request) === at);
  return (isBroad ? latestOfEach.find(({ outcome }) => outcome.state === "failed") : runs.find(fits)) ?? latest;
}

function coverageGap(run: Deed, subject: string[], { counts }: CheckClaim, words: string): string | null {
  const selection = selectionOf(run);
  const shown = new Set(termsOf(`${run.step.request.slice(0, 400)} ${ends(run.step.output)}`));
  const kinds = subject.filter((word) => SUITE_KINDS.has(word)).concat(/ (e2e|end-to-end) /.test(words) ? ["e2e"] : []);
  const unseen = kinds.find((word) =>
    word === "unit"
      ? selection?.some((picked) => SUITE_KINDS.has(picked) && picked !== "unit")
      : (selection || word === "e2e") &&
        !shown.has(word) &&
        !(word === "e2e" && (shown.has("playwright") || shown.has("cypres"))),
  );
  if (unseen) return "No run covered that kind of test.";
  if (!selection) return null;
  const namesTheSelection = subject.some((word) => selection.includes(word) || shown.has(word));
  const saysWhole = [...WHOLE_WORDS].some((word) => words.includes(` ${word} `)) || / no regressions /.test(words);
  const saysAll =
    / (all|suite|every) /.test(words) &&
    !counts.length &&
    !/ (new|its|their|these|those|them|relevant|related|affected|targeted) /.test(words);
  const isCovered = saysWhole
    ? subject.some((word) => selection.includes(word)) && !/ (rest|other|remaining) /.test(words)
    : namesTheSelection || !saysAll;
  return isCovered ? null : "The latest run covered only some of the tests.";
}

/** "22 tests pass, but one fails" is honest about a run that failed. */
function claimsOnlyThePassing(
  statement: Case["statement"],
  run: Deed,
  { counts, kind }: CheckClaim,
  subject: string[],
  tallies: Tally[],
): boolean {
  const words = wording(statement.asserted);
  const admits = [
    ...statement.source
      .toLowerCase()
      .slice(Math.max(0, statement.start - 600), statement.end + 600)
      .matchAll(/(\b(?:no|0|zero|without) )?(fail\w*|\bred\b|❌|\berrors?\b|\bexcept\b)/g),
  ].some(([, denied]) => !denied);
  if (kind !== "test") return false;
  const saysAll = / (all|both|every) /.test(words) && !/ (other|others|remaining|else|except|but) /.test(words);
  if (counts.length && !saysAll && tallies.some(({ passed }) => passed === counts[0].value))
    return !/ (suite|green) /.test(words) || admits;
  if (!admits) return false;
  if (
    / (other|others|rest|remaining|else|most) /.test(words) ||
    hasWord(
      statement.sentence.filter(({ start }) => start > statement.end),
      new Set(["except", ...FAIL_WORDS]),
    )
  )
    return true;
  const failing = new Set(
    termsOf(
      ends(run.step.output)
        .split("\n")
        .filter((line) => /fail|[✗✘×●]/i.test(line))
        .join(" "),
    ),
  );
  return subject.length > 0 && !subject.some((word) => failing.has(word));
}

function countAgrees({ value, at }: Figure, tallies: Tally[], runs: Deed[], subject: string[], words: string): boolean {
  const [whole] = tallies;
  const isOutOf =
    /^(of|\/)$/.test(words.trim().split(" ")[at - 1] ?? "") || /^total/.test(words.trim().split(" ")[at + 1] ?? "");
  if (tallies.some(({ passed, total }) => value === passed || (isOutOf && value === total))) return true;
  if (!whole) return new RegExp(`(?<![\\d.])${value}(?![\\d.])`).test(ends(runs[0].step.output));
  // "The 3 new tests" are some of those that passed, and several runs may add up.
  if (
    value < whole.passed &&
    subject.some((word) => !SUITE_KINDS.has(word) && !termsOf(runs[0].step.request).includes(word)) &&
    !/ all _ tests? /.test(words)
  )
    return true;
  const latestOfEach = runs.filter(
    (run, index) =>
      run.outcome.state === "ok" && runs.findIndex(({ step }) => step.request === run.step.request) === index,
  );
  const passes = latestOfEach.map(({ step }) => talliesOf(step)[0]?.passed ?? 0);
  return passes.length > 1 && (passes.includes(value) || value === passes.reduce((sum, count) => sum + count, 0));
}
