import { execFileSync } from "node:child_process";
import path from "node:path";
import { checkDraft, indexTruth, MAX_DRAFT_BYTES, type TruthFile } from "@/lib/engine";
import { bundleIfNeeded } from "../package/bundle.mjs";
import { percentile, reportRatio, type Timing } from "../timing";
import { AS_OF, bytesOfProse, repeated, truth, withFacts, wordsOfProse } from "./engine/workload";

const MOST_MEGABYTES = 512;
const LINEAR = 13;

/** A check by the library as it ships. With no ground truth, compromise extracts the numbers. */
interface Case {
  text: string;
  truth?: TruthFile;
}

/** In a new process, so that the peak memory is that of these cases alone. */
function time(cases: Case[], rounds: number): { samples: number[][]; megabytes: number } {
  const script = path.join(import.meta.dirname, "engine/time-cases.mjs");
  const input = JSON.stringify({ cases, rounds, asOf: AS_OF });
  return JSON.parse(execFileSync(process.execPath, [script], { input, encoding: "utf8" }));
}

function timingsOf(samples: number[][], warmUp: number, rounds: number = Infinity): Timing[] {
  return samples
    .map((all) => all.slice(warmUp, warmUp + rounds))
    .map((timed) => ({ median: percentile(timed, 50), p95: percentile(timed, 95) }));
}

function reportMemory(what: string, megabytes: number): void {
  const fits = megabytes <= MOST_MEGABYTES;
  console.log(
    `${fits ? "ok  " : "MISS"}    peak memory of ${what}: ${megabytes.toFixed(0)} MB (at most ${MOST_MEGABYTES})`,
  );
  if (!fits) process.exitCode = 1;
}

await bundleIfNeeded();
const thousand = { text: wordsOfProse(1000), truth };

const { extractions } = checkDraft(thousand.text, { truth: indexTruth(truth), asOf: AS_OF });
console.log(`1,000 words, with ${extractions.length} claims:`);
const { samples } = time([thousand, { text: thousand.text }], 261);
const [warm, compromise] = timingsOf(samples, 200);
reportRatio("a whole check, against compromise extracting the numbers", warm, compromise, 1 / 3);
const [early, earlyCompromise] = timingsOf(samples, 3, 21);
console.log(`      after only 3 rounds of warming up: ${(early.median / earlyCompromise.median).toFixed(2)}x`);

const sizes = [1000, 10_000, 100_000].map((words) => ({ text: wordsOfProse(words), truth }));
const [small, medium, large] = timingsOf(time(sizes, 8).samples, 1);
reportRatio("10,000 words against 1,000", medium, small, LINEAR);
reportRatio("100,000 words against 10,000", large, medium, LINEAR);

const SHAPES: Record<string, (bytes: number) => string> = {
  prose: bytesOfProse,
  "prose on a single line": (bytes) => bytesOfProse(bytes).replaceAll("\n", " "),
  "one run of digits": (bytes) => repeated("7", bytes),
  "separate numbers": (bytes) => repeated("41 7 2,300 ", bytes),
  brackets: (bytes) => repeated("[(", bytes),
  "quotation marks": (bytes) => repeated("\"“”'", bytes),
};
console.log("1 MB against a tenth of that:");
for (const [name, make] of Object.entries(SHAPES)) {
  const text = make(MAX_DRAFT_BYTES / 10 - 1);
  const cases = [text, text.repeat(10)].map((each) => ({ text: each, truth }));
  const { samples, megabytes } = time(cases, 4);
  const [tenth, whole] = timingsOf(samples, 1);
  reportRatio(name, whole, tenth, LINEAR);
  reportMemory("one check", time(cases.slice(1), 1).megabytes);
  // A report of 286,000 findings takes 160 MB, and Node lets a few dropped ones pile up before it collects them.
  if (name === "separate numbers") console.log(`        peak memory of all the rounds: ${megabytes.toFixed(0)} MB`);
  else reportMemory("all the rounds", megabytes);
}

const byFacts = time([thousand, { ...thousand, truth: withFacts(10_000) }], 51).samples;
console.log(`Indexing 10,000 facts, with the first check: ${byFacts[1][0].toFixed(0)} ms`);
const [few, many] = timingsOf(byFacts, 10);
reportRatio("1,000 words against 10,000 facts and against 40", many, few, 3);
