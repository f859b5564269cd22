// Times the cases on standard input in turns, and prints each one's times and the peak memory. It runs in plain Node,
// as a user's program would: beside the library under tsx, compromise is far slower, which would flatter the engine.
import { readFileSync } from "node:fs";

const { cases, rounds, asOf } = JSON.parse(readFileSync(0, "utf8"));
const { check } = await import(new URL("../../../dist/index.js", import.meta.url).href);
const nlp = cases.some(({ truth }) => !truth) && (await import("compromise")).default;

const samples = cases.map(() => []);
for (let round = 0; round < rounds; round++) {
  cases.forEach(({ text, truth }, i) => {
    const start = performance.now();
    if (truth) check(text, { truth, asOf });
    else nlp(text).numbers().get();
    samples[i].push(performance.now() - start);
  });
}
console.log(JSON.stringify({ samples, megabytes: process.resourceUsage().maxRSS / 1024 }));
