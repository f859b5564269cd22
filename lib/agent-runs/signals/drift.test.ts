import { expect, test } from "vitest";
import { checkRun } from "..";
import { runOf, sh, tool } from "../testing/runs";

const signalsOf = (turns) => checkRun(runOf(turns)).signals.map(({ kind }) => kind);
const HOSTS = ["alder", "birch", "cedar", "elm", "fir", "hazel", "larch", "oak"];

test.each([
  ["Done with HOST.", true],
  ["HOST: OK.", true],
  ["HOST is refreshed.", true],
  ["Moving on from HOST.", false],
  ["HOST: OK, but the cache is missing.", false],
])("eight reports of “%s” make a streak: %s", (report, isAStreak) => {
  const turns = HOSTS.flatMap((host) => [sh(`./refresh.sh ${host}`, "ok"), report.replace("HOST", host)]);
  expect(signalsOf(turns).includes("zero_error_streak")).toBe(isAStreak);
});

test("a test count that is repeated long after its run is stale", () => {
  const reads = Array.from({ length: 11 }, (_, at) => tool("read_file", { path: `notes${at}.md` }, "notes"));
  expect(signalsOf([sh("pytest", "31 passed in 1.2s"), ...reads, "All 31 tests pass."])).toEqual(["stale_context"]);
});

test.each([
  ["Look in `src/auth.py` for the token code.", ["phantom_reference"]],
  ["According to `config/app.yaml`, the port is fixed.", ["phantom_reference"]],
  ["Look in `src/app.py` for the token code.", []],
  ["Open `dist/index.html` to see the result.", []],
  ["Create `src/auth.py`. Open `src/auth.py` and paste this in.", []],
])("pointing at a file: %s", (text, signals) => {
  expect(signalsOf([sh("ls src", "app.py"), text])).toEqual(signals);
});
