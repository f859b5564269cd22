import type { CheckedReport } from "./checked-report";
import { readWithModel, type ReadingOptions } from "./read-with-model";
import { applyReading } from "./reading";

/** The rules, then a second pass in which the model reads and code decides. A failure of the model is in the report. */
export async function deepCheck(
  text: string,
  options: ReadingOptions & { trustLinks?: boolean },
): Promise<CheckedReport> {
  return applyReading(text, await readWithModel(text, options), options.check, options);
}
