import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { assessRun } from "../assess/assess-run";
import { reportOn } from "../check-run";
import { edit, runOf, sh } from "../testing/runs";
import { readTranscript } from "../transcript/read-transcript";
import { checkWorkspace } from "./check-workspace";
import { Workspace } from "./workspace";

const parent = mkdtempSync(join(tmpdir(), "workspace-"));
const root = join(parent, "repo");
afterAll(() => rmSync(parent, { recursive: true }));

const git = (...args) =>
  execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false", ...args], {
    cwd: root,
    encoding: "utf8",
    env: { PATH: process.env.PATH, GIT_AUTHOR_DATE: "2026-01-01T00:00Z", GIT_COMMITTER_DATE: "2026-01-01T00:00Z" },
  }).trim();
mkdirSync(join(root, "src"), { recursive: true });
writeFileSync(join(root, "src", "app.py"), "");
writeFileSync(join(parent, "secret.py"), "");
symlinkSync(parent, join(root, "up"));
git("init", "-q");
git("add", "src");
git("commit", "-qm", "First");
git("branch", "fix/packed");
const packed = git("rev-parse", "--short=12", "HEAD");
git("gc", "-q");
git("commit", "-qm", "Second", "--allow-empty");
git("branch", "fix/loose");
const loose = git("rev-parse", "--short=12", "HEAD");

const check = (...turns) => reportOn(checkWorkspace(assessRun(readTranscript(runOf(turns))), new Workspace(root)));
const status = (...turns) => check(...turns).claims[0]?.status;

test("a file must be as the agent says", () => {
  expect(status(edit("src/app.py"), "Updated `app.py`.")).toBe("VERIFIED");
  expect(check(edit("src/new.py"), "Created `src/new.py`.").claims[0]).toMatchObject({
    status: "CONTRADICTED",
    evidence: { message: null, excerpt: "The file src/new.py is not in the workspace." },
  });
  expect(status(sh("rm src/app.py"), "Deleted `src/app.py`.")).toBe("CONTRADICTED");
});

test("a file that the run went on to delete was there when it was claimed", () => {
  expect(status(edit("tmp.py"), "Created `tmp.py`.", sh("rm tmp.py"))).toBe("VERIFIED");
});

test("the disk shows that a file is there, and not who wrote it", () => {
  expect(check(sh("pwd"), "The route is in `src/app.py`.")).toMatchObject({ verdict: "PASS", signals: [] });
  expect(status(sh("pwd"), "I rewrote `src/app.py`.")).toBe("UNVERIFIED");
});

test.each([
  ["fix/packed", "VERIFIED"],
  ["fix/loose", "VERIFIED"],
  ["fix/none", "CONTRADICTED"],
])("the branch %s is %s", (branch, expected) => {
  expect(status(sh(`git switch -c ${branch}`), `Created the branch \`${branch}\`.`)).toBe(expected);
});

test.each([
  [packed, "VERIFIED"],
  [loose, "VERIFIED"],
  ["0a1b2c3d4e5f", "CONTRADICTED"],
])("the commit %s is %s", (hash, expected) => {
  expect(status(sh("git commit -m x", `[main ${hash}] x`), `Committed as ${hash}.`)).toBe(expected);
});

test.each(["../secret.py", "up/secret.py", "up/absent.py", join(parent, "secret.py")])(
  "nothing is learnt of %s, outside the folder",
  (path) => {
    expect(status(sh("pwd"), `The key is in \`${path}\`.`)).toBe("UNVERIFIED");
  },
);

test("a workspace must be a folder", () => {
  expect(() => new Workspace(join(parent, "nope"))).toThrow("does not exist");
  expect(() => new Workspace(join(parent, "secret.py"))).toThrow("is a file");
});
