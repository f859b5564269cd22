import nlp from "compromise";
import { MAX_DRAFT_BYTES } from "@/lib/engine";
import type * as Library from "@/lib/library";
import { bundleIfNeeded } from "../package/bundle.mjs";
import { compare, reportRatio } from "../timing";
import { AS_OF, bytesOfProse, repeated, truth, withFacts, wordsOfProse } from "./engine/workload";

const MOST_MEGABYTES = 512;
const LINEAR = 13;

// The library as it ships: tsx names every closure as it is made, which would be timed too.
await bundleIfNeeded();
const { check }: typeof Library = await import(new URL("../../dist/index.js", import.meta.url).href);

const checking =
  (text: string, facts: object = truth) =>
  () =>
    check(text, { truth: facts, asOf: AS_OF });
const thousand = wordsOfProse(1000);

console.log(`1,000 words, with ${checking(thousand)().extractions.length} claims:`);
const first = await compare(
  { check: checking(thousand), compromise: () => nlp(thousand).numbers().get() },
  { rounds: 61, warmUp: 200 },
);
reportRatio("a whole check, against compromise extracting the numbers", first.check, first.compromise, 1 / 3);

const sizes = await compare(
  { 1: checking(thousand), 10: checking(wordsOfProse(10_000)), 100: checking(wordsOfProse(100_000)) },
  { rounds: 7, warmUp: 1 },
);
reportRatio("10,000 words against 1,000", sizes[10], sizes[1], LINEAR);
reportRatio("100,000 words against 10,000", sizes[100], sizes[10], LINEAR);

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
  const tenth = make(MAX_DRAFT_BYTES / 10 - 1);
  const times = await compare({ tenth: checking(tenth), whole: checking(tenth.repeat(10)) }, { rounds: 3, warmUp: 1 });
  reportRatio(name, times.whole, times.tenth, LINEAR);
  if (name !== "prose") continue;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(
    `${megabytes <= MOST_MEGABYTES ? "ok  " : "MISS"}  peak memory so far: ${megabytes.toFixed(0)} MB (at most ${MOST_MEGABYTES})`,
  );
  if (megabytes > MOST_MEGABYTES) process.exitCode = 1;
}

const large = withFacts(10_000);
const start = performance.now();
checking("One.", large)();
console.log(`Indexing 10,000 facts: ${(performance.now() - start).toFixed(0)} ms`);
const facts = await compare({ few: checking(thousand), many: checking(thousand, large) }, { rounds: 41, warmUp: 10 });
reportRatio("1,000 words against 10,000 facts and against 40", facts.many, facts.few, 3);
