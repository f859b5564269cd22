import { stat } from "node:fs/promises";
import type { Audience } from "@/lib/engine";
import { generateDraft, type Generation, type PieceKind, type Progress } from "@/lib/generate";
import { formatReport } from "../check/format-report";
import { readDraft } from "../draft-input";
import { EXIT } from "../exit-status";
import { loadTruth } from "../load-truth";
import { printable, viewOn } from "../terminal";
import { STANDARD_INPUT, userPath } from "../user-input";
import { modelNamed } from "./model-options";
import { exitStatusOf } from "./model-outcome";

export interface GenerateFlags {
  truth: string;
  kind: PieceKind;
  audience: Audience;
  asOf: string;
  deep?: boolean;
  model: string;
  format: "text" | "json";
}

export async function runGenerate(argument: string, flags: GenerateFlags): Promise<number> {
  const { kind, audience, asOf } = flags;
  const check = { truth: await loadTruth(flags.truth), audience, asOf };
  const model = await modelNamed(flags.model);
  const generation = await generateDraft(
    { brief: await readBrief(argument), kind },
    {
      model,
      checkFor: () => check,
      deep: flags.deep,
      onProgress: process.stderr.isTTY && flags.format === "text" ? liveView() : undefined,
    },
  );

  if (flags.format === "json") console.log(JSON.stringify(jsonOf(generation)));
  else printText(generation);

  const { report, error } = generation;
  if (error) console.error(report ? `The second attempt did not finish. ${error.message}` : error.message);
  return report && !error ? exitStatusOf(report) : EXIT.badInput;
}

async function readBrief(argument: string): Promise<string> {
  const isFile = await stat(userPath(argument)).then(
    (found) => found.isFile(),
    () => false,
  );
  return isFile || argument === STANDARD_INPUT ? (await readDraft(argument)).text : argument;
}

function jsonOf({ text, report, error }: Generation): object {
  return { ...(report ?? { pass: false, blocks_publish: true }), text, ...(error && { error: error.message }) };
}

/** Only a checked draft reaches standard output, so `> draft.md` never saves half of one. */
function printText({ text, report }: Generation): void {
  if (!report) {
    if (text) console.error(`Unfinished and unchecked:\n\n${safeForTerminal(text)}\n`);
    return;
  }
  console.log(safeForTerminal(text));
  const regenerated = report.regeneration_count ? "The first attempt failed its check, so this is the second.\n" : "";
  const view = viewOn(process.stderr, "draft");
  process.stderr.write(`\n${regenerated}${formatReport(text, report, view)}`);
}

function liveView(): (progress: Progress) => void {
  process.stderr.write("Writing (unchecked):\n\n");
  return (progress) => {
    if (progress.step === "text") process.stderr.write(safeForTerminal(progress.piece));
    else if (progress.step === "checking") process.stderr.write("\n\nChecking.\n\n");
    else process.stderr.write("That attempt failed. Writing once more (unchecked):\n\n");
  };
}

function safeForTerminal(text: string): string {
  return text.replace(/[^\n\t]+/g, printable);
}
