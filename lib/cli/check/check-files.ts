import { InputError, labelledText, type Report } from "@/lib/engine";
import { readDraft, writeDraft, type DraftInput } from "../draft-input";
import { EXIT } from "../exit-status";
import { exitStatusOf } from "../model/model-outcome";
import { viewOn } from "../terminal";
import { about, STANDARD_INPUT } from "../user-input";
import { reportOn, settingOf, type CheckFlags, type CheckSetting } from "./checker";
import { fixDraft, type FixedDraft } from "./fix-draft";
import { formatChanges, formatReport } from "./format-report";

/** Checks each draft in turn, going on past a bad one, and gives the exit status. */
export async function checkFiles(files: string[], flags: CheckFlags): Promise<number> {
  const setting = await settingOf(flags, files);
  let status: number = EXIT.clear;
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    try {
      const report = await checkOne(await readDraft(file), setting, flags);
      status = Math.max(status, exitStatusOf(report));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
      status = EXIT.badInput;
    }
  }
  return status;
}

async function checkOne(draft: DraftInput, setting: CheckSetting, { fix, format }: CheckFlags): Promise<Report> {
  const check = (text: string): Promise<Report> =>
    reportOn(text, setting).catch((error: unknown) => Promise.reject(about(draft.name, error)));
  const result: FixedDraft = fix
    ? await fixDraft(draft.text, check)
    : { text: draft.text, report: await check(draft.text), changes: [] };

  // Labelled text, or fixed text from standard input, takes standard output, so its report moves aside. In JSON it is a field.
  const piped = fix && !draft.path;
  if (fix && !(piped && format !== "text")) await writeDraft(draft, result.text);
  if (format === "json") {
    const extras = { ...(draft.path && { file: draft.name }), ...(fix && { fixed: result.changes.length }) };
    console.log(JSON.stringify({ ...extras, ...result.report, ...(piped && { text: result.text }) }));
  } else {
    if (format === "labelled") process.stdout.write(labelledText(result.text, result.report).replace(/\n?$/, "\n"));
    const output = piped || format === "labelled" ? process.stderr : process.stdout;
    const view = viewOn(output, draft.name);
    output.write(formatChanges(result.changes, view) + formatReport(result.text, result.report, view));
  }
  return result.report;
}
