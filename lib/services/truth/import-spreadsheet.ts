import { z } from "zod";
import { InputError } from "@/lib/engine";
import { readSheetFacts, type Question, type SheetFact } from "@/lib/files/spreadsheet/facts/read-facts";
import { defineVerb, today } from "../core";
import { applyImport, previewOf, type ImportPreview } from "./import/import-plan";
import { identifierFor, planSheetFacts } from "./import/plan-sheet-facts";
import { uploadInput } from "./import/upload";
import { loadTruth } from "./load-truth";
import { reasonInput } from "./save-changes";

const sheetInput = uploadInput.extend({ answers: z.record(z.string(), z.string()).default({}) });

export interface SpreadsheetPreview {
  /** What the file leaves in doubt, answered or not. */
  questions: Question[];
  notes: string[];
  /** Null until every question has an answer. */
  preview: ImportPreview | null;
}

/** What importing a CSV file or a workbook would change, or what must be answered first. */
export const previewSpreadsheetImport = defineVerb({
  permission: "facts.write",
  input: sheetInput,
  async run(context, { name, content, answers }): Promise<SpreadsheetPreview> {
    const truth = await loadTruth(context);
    const { facts, questions, notes } = await readSheetFacts(content, name, {
      answers,
      identify: identifierFor(truth),
    });
    if (!facts) return { questions, notes, preview: null };
    const preview = previewOf(truth, planSheetFacts(truth, facts, today(context)));
    return { questions, notes: [...futureNotes(facts, today(context)), ...notes], preview };
  },
});

export const importSpreadsheet = defineVerb({
  permission: "facts.write",
  input: sheetInput.extend({ reason: reasonInput, revision: z.string().optional() }),
  async run(context, { content, answers, ...request }) {
    const identify = identifierFor(await loadTruth(context));
    const { facts, questions } = await readSheetFacts(content, request.name, { answers, identify });
    if (!facts) {
      const open = questions.filter(({ answer }) => answer === null).map(({ text }) => text);
      throw new InputError(
        `${request.name}: nothing was imported, because this needs an answer first. ${open.join(" ")}`,
      );
    }
    return applyImport(context, request, (truth) => planSheetFacts(truth, facts, today(context)));
  },
});

function futureNotes(facts: SheetFact[], day: string): string[] {
  const early = facts.filter(
    ({ snapshots, details }) => !details.target && snapshots.some(({ as_of = "" }) => as_of > day),
  );
  if (early.length === 0) return [];
  const others = early.length > 1 ? ` and ${early.length - 1} more have` : " has";
  return [
    `“${early[0].name}”${others} a value dated in the future. If that is a forecast, take it out or mark it as a goal.`,
  ];
}
