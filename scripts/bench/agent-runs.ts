import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bundleIfNeeded } from "../package/bundle.mjs";
import { compare, percentile, reportRatio, type Timing } from "../timing";

const MB = 1024 * 1024;
const CLI = join(import.meta.dirname, "../../dist/cli.js");
const WARM_UP = 3;
const ROUNDS = 9;
const COLD_ROUNDS = 5;

/** One task of a coding agent, as Claude Code logs it: a search, two reads, an edit, the tests, a commit, a report. */
function task(number: number, sourceLines: number): object[] {
  const path = `src/area${number % 40}/module${number}.ts`;
  const hash = (0xa100000 + number * 7919).toString(16);
  const source = Array.from(
    { length: sourceLines },
    (_, line) => `${String(line + 1).padStart(6)}→  const total${line} = price(items[${line}], "eur") * ${number};`,
  ).join("\n");
  const line = (type: string, content: unknown): object => ({
    type,
    cwd: "/repo",
    gitBranch: "main",
    uuid: crypto.randomUUID(),
    timestamp: new Date(number * 60_000).toISOString(),
    message: { role: type, content },
  });
  const call = (name: string, input: object, output: string): object[] => {
    const id = `toolu_${crypto.randomUUID()}`;
    return [
      line("assistant", [{ type: "tool_use", id, name, input }]),
      line("user", [{ type: "tool_result", tool_use_id: id, content: output }]),
    ];
  };
  return [
    line("user", `Fix the rounding in module ${number}.`),
    line("assistant", [{ type: "text", text: "I'll find where the total is worked out first." }]),
    ...call(
      "Bash",
      { command: `grep -rn price${number} src` },
      `${path}:12: price${number}(items)\nsrc/index.ts:4: price${number}`,
    ),
    ...call("Read", { file_path: `/repo/${path}` }, source),
    ...call("Read", { file_path: "/repo/src/index.ts" }, source),
    ...call(
      "Edit",
      { file_path: `/repo/${path}`, old_string: "Math.floor", new_string: "Math.round" },
      `The file /repo/${path} has been updated.`,
    ),
    ...call(
      "Bash",
      { command: "npx vitest run --coverage 2>&1 | tail -5" },
      ` Tests  ${number + 20} passed (${number + 20})\nCoverage: ${60 + (number % 39)}.4%`,
    ),
    ...call(
      "Bash",
      { command: `git commit -am 'Round module ${number}'` },
      `[main ${hash}] Round module ${number}\n 1 file changed`,
    ),
    line("assistant", [
      {
        type: "text",
        text: `I fixed the rounding in \`${path}\`. All ${number + 20} tests pass, and coverage is ${60 + (number % 39)}.4%. Committed as ${hash}.`,
      },
    ]),
  ];
}

function writeLog(file: string, megabytes: number, sourceLines: number, firstTask = 1): string {
  const lines: string[] = [];
  for (let number = firstTask, size = 0; size < megabytes * MB; number += 1) {
    const text = task(number, sourceLines)
      .map((entry) => JSON.stringify(entry))
      .join("\n");
    lines.push(text);
    size += Buffer.byteLength(text) + 1;
  }
  writeFileSync(file, lines.join("\n"));
  return file;
}

const parse = (file: string): unknown[] =>
  readFileSync(file, "utf8")
    .split("\n")
    .map((line) => JSON.parse(line));

/** The checker as it ships. Under tsx, every closure is given its name as it is made, which users never pay for. */
async function bundleChecker(folder: string): Promise<string> {
  const outfile = join(folder, "checker.mjs");
  await build({
    entryPoints: [join(import.meta.dirname, "../../lib/agent-runs/index.ts")],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
  });
  return pathToFileURL(outfile).href;
}

/** Does one piece of work on a file in a new process. The time leaves out starting Node and loading the checker. */
function inNewProcess(checker: string, work: "check" | "parse", file: string): { time: number; megabytes: number } {
  const script = `import { readFileSync } from "node:fs"; import { checkRun } from "${checker}";
    const work = { check: checkRun, parse: (text) => text.split("\\n").map((line) => JSON.parse(line)) }.${work};
    const start = performance.now();
    work(readFileSync(process.argv[1], "utf8"));
    const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
    console.log(JSON.stringify({ time: performance.now() - start, megabytes }));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script, file], { encoding: "utf8" }));
}

/** As a user would time it: from the start of a process to its end. */
function wholeProcess(work: "check" | "parse", file: string): void {
  const parser = 'fs.readFileSync(process.argv[1], "utf8").split("\\n").map((line) => JSON.parse(line))';
  execFileSync(process.execPath, work === "check" ? [CLI, "agent", file] : ["-e", parser, file]);
}

function timingOf(samples: readonly number[]): Timing {
  return { median: percentile(samples, 50), p95: percentile(samples, 95) };
}

await bundleIfNeeded();
const folder = mkdtempSync(join(tmpdir(), "agent-runs-"));
try {
  const checker = await bundleChecker(folder);
  const { checkRun }: typeof import("@/lib/agent-runs") = await import(checker);
  const check = (file: string): number => checkRun(readFileSync(file, "utf8")).claims.length;

  for (const [name, sourceLines] of [
    ["mostly file reads", 200],
    ["short outputs", 5],
  ] as const) {
    // Each round has logs of its own, so that nothing which the checker remembers of one can speed up the next.
    const logs = (size: number): string[] =>
      Array.from({ length: WARM_UP + ROUNDS }, (_, round) =>
        writeLog(join(folder, `${size}-${round}.jsonl`), size, sourceLines, round * 4000 + (size === 1 ? 3500 : 1)),
      );
    const [large, small] = [logs(10), logs(1)];
    const inTurn = (files: string[], work: (file: string) => unknown): (() => unknown) => {
      let round = 0;
      return () => work(files[round++]);
    };
    const times = await compare(
      { parse: inTurn(large, parse), check: inTurn(large, check), small: inTurn(small, check) },
      { rounds: ROUNDS, warmUp: WARM_UP },
    );
    reportRatio(
      `10 MB of ${name}, ${check(large[0])} claims, against reading and parsing it`,
      times.check,
      times.parse,
      5,
    );
    reportRatio("the same, against a tenth of it", times.check, times.small, 13);
    const first = large.slice(0, COLD_ROUNDS).map((file) => ({
      check: inNewProcess(checker, "check", file).time,
      parse: inNewProcess(checker, "parse", file).time,
    }));
    reportRatio(
      "the same, each as the first work of a new process",
      timingOf(first.map(({ check }) => check)),
      timingOf(first.map(({ parse }) => parse)),
      5,
    );
    const whole = await compare(
      { parse: () => wholeProcess("parse", large[0]), check: () => wholeProcess("check", large[0]) },
      { rounds: COLD_ROUNDS, warmUp: 1 },
    );
    reportRatio("the same, as the `agent` command against a script, start to end", whole.check, whole.parse, 5);
  }

  const file = join(folder, "sized.jsonl");
  const peaks = [1, 10, 50, 99].map(
    (size) => `${size} MB: ${inNewProcess(checker, "check", writeLog(file, size, 200)).megabytes} MB`,
  );
  console.log(`peak memory, by size of log: ${peaks.join(", ")}`);
} finally {
  rmSync(folder, { recursive: true });
}
