import {
  checkDraft,
  indexSources,
  indexTruth,
  parseTruth,
  type CheckOptions,
  type Extraction,
  type SourceText,
} from "../..";

type Source = string | object | SourceText[];
type Options = Partial<Pick<CheckOptions, "audience" | "aboutSources">> & { truth?: object };

const isTexts = (source: Source): source is SourceText[] =>
  Array.isArray(source) && typeof source[0]?.text === "string" && "name" in source[0];

/** Checks a draft against one text, one JSON value or several named documents. */
export function ground(draft: string, source: Source, { truth = {}, ...options }: Options = {}): Extraction[] {
  const texts = isTexts(source)
    ? source
    : [{ name: "notes", text: typeof source === "string" ? source : JSON.stringify(source, null, 1) }];
  return checkDraft(draft, {
    truth: indexTruth(parseTruth(truth)),
    asOf: "2026-12-15",
    sources: indexSources(texts),
    ...options,
  }).extractions;
}

/** The failures, each as "reason: text". */
export function faults(draft: string, source: Source, options?: Options): string[] {
  return ground(draft, source, options).flatMap(({ reason, value }) => (reason ? `${reason}: ${value}` : []));
}
