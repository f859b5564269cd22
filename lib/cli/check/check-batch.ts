import { indexSources, indexTruth, InputError, parseTruth, type TruthIndex } from "@/lib/engine";
import { readGivenSources } from "@/lib/files/sources/given-sources";
import { readAudience, readDay } from "@/lib/library/read-options";
import { runBatch } from "../run-batch";
import { about } from "../user-input";
import { reportOn, settingOf, type CheckFlags } from "./checker";

const INDEXES_KEPT = 8;

/** Checks each request of standard input. What a request leaves out comes from the flags. */
export async function checkBatch(flags: CheckFlags): Promise<number> {
  const defaults = await settingOf(flags);
  const indexOf = cachedIndexer();
  return runBatch(({ text, truth, sources, audience, as_of }) => {
    if (typeof text !== "string") throw new InputError('a request needs "text": the draft, as a string.');
    const index = truth == null ? defaults.truth : indexOf(truth);
    return reportOn(text, {
      ...defaults,
      truth: index,
      ...(sources != null && { sources: indexSources(readGivenSources(sources), index.file.settings) }),
      ...(audience != null && { audience: readAudience(audience) }),
      ...(as_of != null && { asOf: readDay(as_of, "as_of") }),
    });
  });
}

/** A batch tends to repeat a few ground truths, and indexing one costs more than a check. */
function cachedIndexer(): (truth: unknown) => TruthIndex {
  let recent: { json: string; index: TruthIndex }[] = [];
  return (truth) => {
    const json = JSON.stringify(truth);
    const entry = recent.find((known) => known.json === json) ?? { json, index: readTruthField(truth) };
    recent = [entry, ...recent.filter((known) => known !== entry)].slice(0, INDEXES_KEPT);
    return entry.index;
  };
}

function readTruthField(truth: unknown): TruthIndex {
  try {
    return indexTruth(parseTruth(truth));
  } catch (error) {
    throw about('"truth"', error);
  }
}
