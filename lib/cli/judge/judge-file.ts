import { InputError } from "@/lib/engine";
import { readBytes } from "@/lib/files/read-bytes";
import { formatByName, SOURCE_LIMIT } from "@/lib/files/sources/formats";
import { readSource } from "@/lib/files/sources/read-source";
import { formatJudgement, judge, libraryOf } from "@/lib/judge";
import { hasModelKey } from "@/lib/model";
import { readDraft } from "../draft-input";
import { EXIT } from "../exit-status";
import { loadSources } from "../load-sources";
import { loadTruth } from "../load-truth";
import { modelNamed } from "../model/model-options";
import { about, userPath } from "../user-input";

export interface JudgeFlags {
  workspace?: string;
  truth?: string;
  asOf: string;
  format: "yaml" | "json";
  selfcheck: boolean;
  model: string;
}

export async function judgeFile(file: string, flags: JudgeFlags): Promise<number> {
  const { name, text } = await readReport(file);
  const truth = await loadTruth(flags.truth);
  const { sources, files, problems } = await loadSources(flags.workspace ? [flags.workspace] : [], [file, flags.truth]);
  const judgement = await judge(text, {
    name,
    truth,
    library: libraryOf(text, sources, truth.file.settings, files),
    now: new Date(),
    asOf: flags.asOf,
    model: flags.selfcheck && hasModelKey() ? await modelNamed(flags.model) : undefined,
    warnings: problems,
  }).catch((error: unknown) => Promise.reject(about(name, error)));
  process.stdout.write(formatJudgement(judgement, flags.format));
  return judgement.verdict === "fail" || judgement.verdict === "abstain" ? EXIT.blocked : EXIT.clear;
}

/** A report is often a Word document, a PDF or a web page, and its lines are then those of its text. */
async function readReport(file: string): Promise<{ name: string; text: string }> {
  const format = formatByName(file);
  if (format !== "docx" && format !== "pdf" && format !== "html") return readDraft(file);
  const { text, warning } = await readSource(await readBytes(userPath(file), file, SOURCE_LIMIT), file);
  if (warning) throw new InputError(`${file}: ${warning} A report is judged whole or not at all.`);
  return { name: file, text };
}
