import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkRun } from "@/lib/agent-runs";
import { compare, reportRatio } from "../timing";

const MB = 1024 * 1024;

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

function writeLog(file: string, megabytes: number, sourceLines: number): string {
  const lines: string[] = [];
  for (let number = 1, size = 0; size < megabytes * MB; number += 1) {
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
const check = (file: string): number => checkRun(readFileSync(file, "utf8")).claims.length;

function peakMegabytes(file: string): number {
  const script = `import { readFileSync } from "node:fs"; import { checkRun } from "@/lib/agent-runs";
    checkRun(readFileSync(process.argv[1], "utf8")); console.log(process.resourceUsage().maxRSS);`;
  const { stdout } = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, file], {
    encoding: "utf8",
  });
  return Math.round(Number(stdout) / 1024);
}

const folder = mkdtempSync(join(tmpdir(), "agent-runs-"));
try {
  const usual = writeLog(join(folder, "usual.jsonl"), 10, 200);
  const times = await compare({ parse: () => parse(usual), check: () => check(usual) }, { rounds: 9, warmUp: 2 });
  reportRatio(`10 MB log, ${check(usual)} claims, against reading and parsing it`, times.check, times.parse, 5);

  const [small, dense] = [1, 10].map((size) => writeLog(join(folder, `dense-${size}.jsonl`), size, 5));
  const denseTimes = await compare(
    { parse: () => parse(dense), small: () => check(small), check: () => check(dense) },
    { rounds: 5, warmUp: 1 },
  );
  reportRatio(
    `10 MB log of short outputs, ${check(dense)} claims, against reading and parsing it`,
    denseTimes.check,
    denseTimes.parse,
    5,
  );
  reportRatio("the same, against a tenth of it", denseTimes.check, denseTimes.small, 13);

  const peaks = [1, 10, 50, 99].map((size) => `${size} MB: ${peakMegabytes(writeLog(usual, size, 200))} MB`);
  console.log(`peak memory, by size of log: ${peaks.join(", ")}`);
} finally {
  rmSync(folder, { recursive: true });
}
