import { writeFileSync } from "node:fs";
import { SENTENCE_KINDS } from "@/lib/engine/sources/bind/prose/signals";
import { sourceCorpus } from "@/lib/engine/sources/testing/corpus";
import { corpus } from "@/lib/engine/testing/corpus";
import { signalsOf, type Example } from "./example";
import { FACT_CHOICE } from "./facts/example";
import { readLabelled } from "./facts/labelled";
import { spoiled } from "./facts/spoiled";
import { optimise, scoresOf } from "./optimise";
import { PROSE_CHOICE } from "./prose/example";
import { proseExamples } from "./prose/labelled";

/** Fits the weights, and says how many of the examples they get right. */
function fitted(examples: readonly Example[], signals: readonly { sign: number }[]): number[] {
  const weights = optimise(
    examples,
    signals.map(({ sign }) => sign),
  );
  const isAnsweredRightly = (example: Example): boolean => {
    const scores = scoresOf(example, weights);
    return example.answers[scores.indexOf(Math.max(...scores))].isRight;
  };
  for (const kind of new Set(examples.map((example) => example.kind))) {
    const ofKind = examples.filter((example) => example.kind === kind);
    console.log(`  ${kind}: ${ofKind.filter(isAnsweredRightly).length} of ${ofKind.length}`);
  }
  return weights;
}

function write(file: string, type: string, entries: readonly string[]): void {
  writeFileSync(
    file,
    `// Written by \`npm run fit\`, from the corpus.
import type { SignalName } from "./signals";

export const WEIGHTS: Record<SignalName, ${type}> = {
${entries.map((entry) => `  ${entry},`).join("\n")}
};
`,
  );
  console.log(`Wrote ${file}.`);
}

function fitFacts(): void {
  const signals = signalsOf(FACT_CHOICE);
  const read = corpus.map(readLabelled);
  const examples = [...read.flatMap((each) => each.examples), ...spoiled(read.flatMap((each) => each.solved))];
  const weights = fitted(examples, signals);
  const entries = signals.map(({ name }, at) => `${name}: ${weights[at]}`);
  write("lib/engine/bind/weights.ts", "number", entries);
}

function fitProse(): void {
  const signals = signalsOf(PROSE_CHOICE);
  const weights = fitted(
    proseExamples(sourceCorpus),
    SENTENCE_KINDS.flatMap(() => signals),
  );
  const entries = signals.map(({ name }, at) => {
    let sum = 0;
    const byKind = SENTENCE_KINDS.map((_, kind) => Number((sum += weights[at + kind * signals.length]).toFixed(2)));
    return `${name}: [${byKind.join(", ")}]`;
  });
  write("lib/engine/sources/bind/prose/weights.ts", "number[]", entries);
}

const FITS: Record<string, () => void> = { facts: fitFacts, prose: fitProse };
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FITS);
for (const name of asked) {
  if (!Object.hasOwn(FITS, name)) throw new Error(`There is nothing to fit called "${name}". Give "facts" or "prose".`);
  console.log(`Of the choices that the weights for ${name} are fitted on, they get right:`);
  FITS[name]();
}
