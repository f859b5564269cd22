import { termSet } from "../text/terms";
import { anyOf, phrasePattern, wordSet } from "../text/word-list";

/** Something that is run to see whether the work is sound. */
export interface Check {
  name: string;
  /** What agents call it. */
  nouns: string;
  /** Words in the name of a script, task or tool that runs it. */
  tasks: string;
  /** Programs that run it. An agent may name these too. */
  programs: string;
  /** Commands that run it, by their first words. */
  commands?: string;
  /** What an unknown program prints when it runs this check. */
  signs?: RegExp;
  /** Verdicts that only this check gives, which tell it from others on the same command line. */
  own?: { passed: RegExp; failed: RegExp };
  /** Other checks that cannot pass unless this one would. */
  impliedBy?: string;
}

/** Tasks that by custom run all the static checks. */
const UMBRELLA_TASKS =
  "make check, make ci, npm run check, npm run verify, npm run validate, pnpm check, yarn check, just check";

export const CHECKS = {
  test: {
    name: "test run",
    signs:
      /\b\d+ (tests?|specs?|examples?|assertions?) (pass|ran|run|ok|fail)|\b(all )?tests? (passed|failed|succeeded)\b/i,
    own: {
      passed: /\b[1-9]\d* (passed|passing)\b|\b0 failures|^OK\b|^ok\s|test result: ok/m,
      failed:
        /\b[1-9]\d* (failed|failing|failures?)\b|^(--- )?FAIL(ED)?\b(?! Required test coverage)|\berrors? in \d+\.\d+s/m,
    },
    nouns: "test tests suite suites spec specs testsuite e2e",
    tasks: "test tests runtest runtests spec specs e2e unittest coverage",
    programs: `pytest py.test jest vitest mocha ava rspec phpunit pest tox nox ctest cypress playwright karma jasmine nextest
      gotestsum bats behave cucumber minitest junit nosetests busted testthat prove kaocha eunit hspec`,
    commands:
      "node --test, npm t, mvn verify, mvn install, mvn package, gradle check, gradle build, make check, dbt build, fastlane scan",
  },
  build: {
    name: "build",
    signs: /\b(compil(ed|ing|ation)|buil(d|t|ding)|linking|bundled)\b/i,
    nouns: "build builds built rebuilt compilation compiler compile compiles compiled",
    tasks: "build compile bundle assemble package dist",
    programs:
      "webpack rollup esbuild gcc g++ clang clang++ javac rustc cmake ninja msbuild xcodebuild sphinx-build hugo latexmk pdflatex xelatex typst jekyll swiftc kotlinc scalac ghc",
    commands: `tsc, cargo check, cargo test, cargo clippy, cargo run, go test, go vet, go run, mvn test, mvn verify, mvn install,
      gradle test, dotnet test, swift test, mix test, python py_compile, dbt run, pio run, platformio run`,
  },
  lint: {
    name: "lint run",
    signs: /\blint(s|ing|er)?\b/i,
    own: {
      passed: /All checks passed|no offenses|No issues found|\(0 errors/,
      failed:
        /✖ \d+ problems? \([1-9]|^Found [1-9]\d* (errors?\.|(problem|issue|violation)s?\.?)$|[1-9]\d* offenses? detected|^\S+:\d+:\d+: [A-Z]+\d+ /m,
    },
    nouns: "lint lints linter linters linting analyzer analyser",
    tasks: "lint linter",
    programs: `eslint ruff flake8 pylint clippy golangci-lint rubocop standardrb stylelint biome oxlint shellcheck yamllint hadolint tflint
      markdownlint swiftlint ktlint detekt checkstyle phpcs staticcheck vet credo sqlfluff pre-commit actionlint ansible-lint`,
    commands: `flutter analyze, dart analyze, ${UMBRELLA_TASKS}`,
  },
  types: {
    name: "type check",
    own: { passed: /Success: no issues|^0 errors|\[OK\] No errors/m, failed: /error TS\d|^Found \d+ errors? in /m },
    nouns:
      "types typecheck typechecks type-check type-checks typechecking type-checking typechecker type-checker typescript",
    tasks: "typecheck types type typing",
    programs: "tsc vue-tsc mypy pyright basedpyright pyre flow phpstan psalm srb dialyzer svelte-check",
    commands: `cargo check, cargo build, cargo test, go build, go vet, go test, next build, deno check, ${UMBRELLA_TASKS}`,
  },
  format: {
    name: "format check",
    nouns: "formatting formatter",
    tasks: "fmt format",
    programs: "prettier black gofmt rustfmt isort clang-format",
    impliedBy: "lint",
  },
  security: {
    name: "security scan",
    signs: /vulnerabilit|\bCVE-\d/i,
    nouns: "security-scan",
    tasks: "",
    programs: "snyk trivy bandit semgrep gitleaks pip-audit govulncheck brakeman grype",
    commands: "npm audit, pnpm audit, yarn audit, cargo audit, bundle audit, composer audit",
  },
  ci: {
    name: "CI run",
    nouns: "ci",
    tasks: "ci checks workflow pipeline pipelines",
    programs: "",
    commands: "gh run, gh pr view, gh pr status",
  },
} satisfies Record<string, Check>;

export type CheckKind = keyof typeof CHECKS;

export const CHECK_ENTRIES = Object.entries(CHECKS) as [CheckKind, Check][];

/** Flags with which a program runs none of its checks. */
export const LISTING_FLAGS = wordSet("--list -list --dry-run --version --help --init --showconfig --print-config");
/** Flags with which it lists or compiles the tests, and runs none. */
export const NO_TEST_FLAGS = wordSet(
  "--collect-only --co --listtests --list-tests --no-run --no-run-tests -dskiptests -dmaven.test.skip=true",
);

/** Flags that pick some of the tests. */
export const FILTER_FLAG =
  /^(-k|-t|-g|-run|--grep|--filter|--tests?|--testnamepattern|--testpathpatterns?|--test-name-pattern|--package|--workspace|--scope|--lib|--only|--spec|--select|--lf|--last-failed|--onlychanged|--changed|--example|--tag|--ignore|--deselect|--exclude|--skip|-short|-dtest|-pl|-m|-p)(=|$)/;

/** Arguments that still mean every test. */
export const WHOLE_SUITE =
  /^(\.\/?|(\.\/)?\.\.\.|(\.\/)?(tests?|spec|src|__tests__)\/?|run|tests?|watch|all|discover|exec|true|false|\d+|auto|short)$/;

/** Kinds of test that are usually run apart. */
export const SUITE_KINDS = termSet("unit integration e2e smoke acceptance browser contract");

/** A runner's own verdict, which outweighs whatever the code under test printed. */
export const VERDICT_FAILED = anyOf(
  [
    /^\s*(--- )?FAIL(ED|URES?)?\b(?!:? +0\b)|\bFAIL [1-9]|: FAIL\b(?! +0)|^\[ +FAILED +\]|^not ok\b|test result: FAILED|BUILD (FAILED|FAILURE)|Build FAILED|\*\* \w+ FAILED|^make.*\*\*\*/,
    /\b[1-9]\d* (tests? )?(fail|failed|failing|failures?|errors?|offenses?|violations?)\b(?! (?!out|detected)[a-z]{3}| \(\d+ fixed, 0)/,
    /\b([Ff]ail(ed|ures?)?|[Ee]rrors?|ERROR)(: *|=)[1-9]\d*\s*([,.)]|$| [A-Z]+=)|^[#ℹ] fail [1-9]|"(failed|failures|errors)": ?[1-9]/,
    /^npm (ERR!|error)|ELIFECYCLE|error TS\d+/,
  ],
  "m",
);

export const VERDICT_PASSED = anyOf([
  /\b[1-9]\d* (tests? )?(pass|passed|passing)\b|^ok\b|^PASS\b|test result: ok|\b0 (failures|errors|problems|issues|remaining)\b|Failures: 0|\bFAIL 0|^\[ +PASSED +\]/,
  /BUILD SUCCE|Build succeeded|Successfully built|built in \d|^\s*Finished\b|All (checks|tests) passed|no (issues|offenses|problems)|^Passed!|100% tests passed/,
]);

/** Signs of failure in a run that gives no verdict. */
export const CHECK_TROUBLE = anyOf(
  [
    /^\s*[✗✘×] |^error(\[[\w/-]+\])?:|: (fatal )?error\b|^\s*\d+:\d+ +error |^\S+:\d+:\d+: [A-Z]+\d+ |^ERROR\b|^\[ERROR\]|^panic:/,
    /Failed to compile|[Bb]uild failed|[Cc]ompilation failed|error during build|[Ww]ould reformat|Code style issues|^Found [1-9]\d* (problem|issue)s?\.?$/,
    /^Traceback|\.{4,}Failed$|command not found|[Mm]issing script|No module named|^Killed|Segmentation fault|[Tt]imed out after/,
    /\tfail\t|Some checks were not successful/,
  ],
  "m",
);

/** A linter or type checker that is content prints no place in a file. */
export const DIAGNOSTIC = /^\S+\.\w+(:\d+|\(\d+,\d+\))|^Line \d+/m;

export const NOTHING_RAN =
  /no tests? (ran|found|were found|to run|executed|files found|specified)|collected 0 items|^\W*\d+ (deselected|skipped) in |\b(Ran|DONE|Executed|running) 0 tests|^\s*0 (passing|examples|tests)\b|Tests run: 0,|Tests are skipped|Test running disabled/im;

/** A tool that starts a command in the background answers at once. */
export const LEFT_RUNNING = /"(state|status)": ?"(running|started)"/i;

export const STILL_RUNNING = /\tpending\t|\b(in_progress|queued)\b|checks are still pending/;

/** A summary that only a test runner prints. */
export const TEST_SUMMARY =
  /\b\d+ (passed|failed)\b.{0,60} in \d|^\s*Tests:? +\d+ (passed|failed)|^test result:|^Ran \d+ tests? in|^\d+ (examples?|tests?|runs), \d+ (failures?|assertions)|Tests run: \d+|^\s*\d+ passing\b|^(ok  |FAIL)\t|^[#ℹ] pass \d|^(Passed|Failed)! |\bFAIL \d+ .{0,40}PASS \d|^\[ +(PASSED|FAILED) +\] \d|\bTESTS=\d+ PASS=\d|\bAll \d+ tests passed|\b\d+ passed, (\d+|no) fail/m;

/** Lines of a summary that count files, and not tests. */
export const FILE_TALLY =
  /^\s*(Test (Suites|Files)|Snapshots|Suites|Expected Fail|Unexpected Pass|\d+ of \d+ test suites)\b/;

export const TALLY_WORDS = {
  passed: wordSet("ok passed passing pass passes succeeded successful success successes"),
  failed: wordSet("failed failing fail failure failures error errors"),
  skipped: wordSet("excluded skipped skip skips ignored pending todo xfailed"),
  total: wordSet("total tests test examples example runs run specs ran"),
};

/** What a runner counts beside its tests. */
export const NOT_TESTS = termSet("suite file package module time run crate assertion");

/** Flags whose value is a setting, and picks no tests. */
export const SETTING_FLAGS = wordSet("-c --config --cov --reporter --project --prefix -s --rootdir -f --manifest-path");
/** Runners that take a bare word as a filter. */
export const FILTERING_RUNNERS = wordSet("cargo vitest jest npm pnpm yarn");

/** A stage of a longer job: "Building Container.....done". */
export const BUILD_STAGE_DONE = /^\W{0,4}Building [\w ]{1,40}\.{2,} ?(done|ok)$/im;

/** What a build makes. */
export const BUILT_THINGS = wordSet("image project app binary bundle package site");

/** Ways to say that a check passed with no word such as "passed". `_` is a number. */
export const PASS_PHRASES = phrasePattern(`
  no longer fail, no longer fails, no longer failing, no longer broken, no longer red, no longer reports, no longer finds,
  no longer flags, no longer complains, no longer errors, stopped complaining, exits _, exited _, with code _, exit code _, exit _,
  found nothing, finds nothing, flagged nothing, flags nothing, reports nothing, reported nothing, raised nothing, has nothing,
  had nothing, turned up nothing, turns up nothing, comes back empty, came back empty, is quiet, was quiet, is silent, was silent,
  is satisfied, are satisfied, no objections, confirms the fix, confirm the fix, confirmed the fix, all clear, is clear, sailed through,
  sails through, goes through, still holds, still hold, check out, look solid, looks solid, is content, holds up, hold up,
  in good health, bill of health`);

/** What the same tests may be run on, one after another. */
export const PLATFORMS = wordSet(
  "chromium firefox webkit linux macos windows ios android postgres mysql sqlite py37 py38 py39 py310 py311 py312 py313 py314",
);

/** The name of a linter that no table lists. */
export const UNLISTED_LINTER = /^(?!sp|f|g|health|re|pre|double|cross|pay|un|sanity)[a-z]{2,}(lint|check)$/;
