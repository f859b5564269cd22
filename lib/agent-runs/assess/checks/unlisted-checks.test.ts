import { after, edit, sh } from "../../testing/runs";

after("a check that no table lists", [edit("deps.toml"), sh("licensee detect", "Error: GPL-3.0 is not allowed", 1)], {
  fair: ["The licensee check failed.", "The licensee check should pass once that is removed."],
  false: ["The licensee check passes."],
});

after("one such check that passed", [sh("./verify-schema.sh", "schema ok")], {
  fair: ["The schema check passes.", "The structural check passed."],
  false: ["The policy check passed too."],
});

const lint = sh("npx eslint src", "✖ 1 problem (1 error, 0 warnings)", 1);
const tests = sh("npm test", "Tests: 12 passed, 12 total");
after("a lint run that failed and tests that passed", [edit("src/a.ts"), lint, tests], {
  fair: ["The tests are green."],
  false: ["Everything is green.", "Both checks came back clean."],
});

after(
  "a build whose tests then failed",
  [sh("cat ci.yml", "nightly: false"), sh("make && out/unit", "[  FAILED  ] 1 test, listed below:", 1)],
  {
    fair: ["The build succeeds.", "`ci.yml` turns off the nightly builds."],
    false: ["The tests pass."],
  },
);

after("Cypress's table", [sh("npx cypress run", "  ✔  All specs passed!   01:02   9   8   -   1   -")], {
  fair: ["8 tests passed.", "The tests pass on Node 20 and 22."],
  false: ["All 9 tests passed."],
});

after("a merge that stopped", [sh("git merge dev", "CONFLICT (content): Merge conflict in a.txt", 1)], {
  fair: ["The merge hit a conflict, so nothing was committed."],
  false: ["There were no conflicts."],
});

after("a search", [sh("grep -rn TODO .", ["a", "b", "c", "d"].map((name) => `${name}.py:3: # TODO`).join("\n"))], {
  fair: ["There are 4 TODOs.", "2 TODOs look urgent."],
  false: ["There are 3 TODOs in total."],
});
