import type { Audience } from "@/lib/engine";
import { askQuestion, HEADINGS, withheldNote, type Answer, type Asked } from "@/lib/generate";
import { hasModelKey } from "@/lib/model";
import { readDraft } from "../draft-input";
import { EXIT } from "../exit-status";
import { loadTruth } from "../load-truth";
import { printable } from "../terminal";
import { STANDARD_INPUT } from "../user-input";
import { modelNamed } from "./model-options";

export interface AskFlags {
  truth?: string;
  audience: Audience;
  asOf: string;
  model: string;
  format: "text" | "json";
}

export async function runAsk(words: string[], flags: AskFlags): Promise<number> {
  const truth = await loadTruth(flags.truth);
  const check = { truth, audience: flags.audience, asOf: flags.asOf };
  const given = words.join(" ") || STANDARD_INPUT;
  const question = given === STANDARD_INPUT ? (await readDraft(STANDARD_INPUT)).text : given;
  const model = hasModelKey() ? await modelNamed(flags.model) : null;
  const asked = await askQuestion(question, { model, checkFor: () => check });

  console.log(flags.format === "json" ? JSON.stringify(asked) : formatAsked(asked));
  if (asked.problem) console.error(asked.problem);
  return model && asked.problem ? EXIT.badInput : EXIT.clear;
}

function formatAsked({ risk, reasons, corrections, answer, facts, internal_facts }: Asked): string {
  const factLines = facts.map(
    ({ name, value, when, stale }) => `${name}: ${value}${when ? ` (${when})` : ""}${stale ? ", stale" : ""}`,
  );
  if (internal_facts > 0)
    factLines.push(`Internal facts left out: ${internal_facts}. Add --audience internal to use them.`);
  const blocks = [
    [`Risk: ${risk}. ${reasons.join(" ")}`],
    section("The ground truth contradicts the question", corrections),
    ...(answer ? answerBlocks(answer) : []),
    section("Facts that bear on it", factLines),
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join("\n"))
    .join("\n\n");
}

function answerBlocks({ form, label, warning, statements, open_points, next_step, withheld }: Answer): string[][] {
  const headings = HEADINGS[form];
  const said = section(
    headings.statements,
    statements.flatMap(({ text, label, label_reason, verify_with }) => [
      `[${label}] ${text}`,
      `  ${label_reason}${verify_with && verify_with !== next_step ? ` To verify: ${verify_with}` : ""}`,
    ]),
  );
  const open = section(headings.open_points, open_points);
  return [
    form === "standard" ? [] : [`[${label}] ${headings.form}. ${warning ?? ""}`.trim()],
    ...(form === "dont_know" ? [open, said] : [said, open]),
    section(headings.next_step, next_step ? [next_step] : []),
    [withheldNote(withheld) ?? []].flat(),
  ];
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${heading}:`, ...lines.map((line) => `  ${line}`)] : [];
}
