import { checkDraft, indexSources, indexTruth, InputError, parseTruth } from "@/lib/engine";
import type { Audience, Report } from "@/lib/engine/report/report";
import { readGivenSources } from "@/lib/files/sources/given-sources";
import { perObject } from "./per-object";
import { localToday, readAudience, readDay } from "./read-options";

/** A document that can support or contradict a claim. */
export interface Source {
  name: string;
  text: string;
  /** An external draft may not rest on it. */
  internal?: boolean;
}

export interface CheckOptions {
  /** The ground-truth file, parsed. Pass the same object each time, and it is indexed only when it has changed. */
  truth: object;
  sources?: readonly Source[];
  /** By default, "external". */
  audience?: Audience;
  /** The day to treat as today, as YYYY-MM-DD. By default, this machine's date. */
  asOf?: string;
}

const NO_TRUTH = {};

const indexed = perObject((truth) => {
  const index = indexTruth(parseTruth(truth));
  const { settings } = index.file;
  return { index, sourcesOf: perObject((sources) => indexSources(readGivenSources(sources), settings)) };
});

/**
 * Checks every figure, name and quote in a draft against the fact that it is about. For bad input it throws an error
 * named "InputError", or "LimitError" past a limit.
 */
export function check(text: string, options: CheckOptions): Report {
  const { truth, sources, audience, asOf }: Partial<CheckOptions> = options ?? {};
  if (typeof text !== "string") throw new InputError("The draft must be a string.");
  const given = truth ?? (sources && NO_TRUTH);
  if (typeof given !== "object" || given === null) {
    throw new InputError('"truth" must be the ground-truth file as an object, such as JSON.parse gives.');
  }
  const { index, sourcesOf } = indexed(given);
  return checkDraft(text, {
    truth: index,
    sources: sources == null ? undefined : sourcesOf(sources),
    audience: readAudience(audience ?? "external"),
    asOf: asOf == null ? localToday() : readDay(asOf, "asOf"),
  });
}
