import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "@/db/package-root";
import sample from "@/examples/ground-truth.json" with { type: "json" };
import { parseTruth, type TruthFile } from "@/lib/engine";

export const SAMPLE_TRUTH: TruthFile = parseTruth(sample);

export function isSample(file: TruthFile): boolean {
  return file.static.company_name?.value === SAMPLE_TRUTH.static.company_name.value;
}

/** The draft that shows a wrong figure, a goal stated as achieved and a leaked client name. */
export function readSampleDraft(): Promise<string> {
  return readFile(join(packageRoot(), "examples", "draft-with-errors.md"), "utf8");
}
