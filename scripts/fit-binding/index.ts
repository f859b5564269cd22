import { writeFileSync } from "node:fs";
import { corpus } from "@/lib/engine/testing/corpus";
import { SIGNALS, type Example } from "./example";
import { readLabelled } from "./labelled";
import { optimise, scoresOf } from "./optimise";
import { spoiled } from "./spoiled";

const WEIGHTS_FILE = "lib/engine/bind/weights.ts";

const read = corpus.map(readLabelled);
const examples = [...read.flatMap((each) => each.examples), ...spoiled(read.flatMap((each) => each.solved))];
const weights = optimise(examples);

writeFileSync(
  WEIGHTS_FILE,
  `// Written by \`npm run fit\`, from the corpus.
import type { SignalName } from "./signals";

export const WEIGHTS: Record<SignalName, number> = {
${SIGNALS.map(({ name }, i) => `  ${name}: ${weights[i]},`).join("\n")}
};
`,
);

function isAnsweredRightly(example: Example): boolean {
  const scores = scoresOf(example, weights);
  return example.answers[scores.indexOf(Math.max(...scores))].isRight;
}

console.log(`Wrote ${WEIGHTS_FILE}. Of the choices that it was fitted on, it gets right:`);
for (const kind of new Set(examples.map((example) => example.kind))) {
  const ofKind = examples.filter((example) => example.kind === kind);
  console.log(`  ${kind}: ${ofKind.filter(isAnsweredRightly).length} of ${ofKind.length}`);
}
