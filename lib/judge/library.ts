import { indexSources, type Settings, type SourceIndex, type SourceText } from "@/lib/engine";
import { joinPassages } from "@/lib/files/sources/passages/passage";
import { splitPassages } from "@/lib/files/sources/passages/split-passages";
import { copyTest } from "@/lib/files/sources/copy-test";
import { JUDGE_NAME } from "./judgement";

const JUDGEMENT = new RegExp(`^[\\s{"]*judge"?: ?"?${JUDGE_NAME}`);

/** The sources that a report is judged by: files in memory, or the dashboard's index. */
export interface Library {
  /** How many documents a search covers. */
  size: number;
  /** The files that a report can cite. */
  files: readonly string[];
  /** What the engine needs of the sources to check a text. */
  indexFor(text: string): Promise<SourceIndex | undefined>;
  /** Passages that may hold all the terms. It may give too many, since the judge reads each. */
  candidates(terms: readonly string[]): SourceText[] | AsyncIterable<SourceText>;
}

/** Documents in memory, less any that is a copy of the report or an earlier judgement, which repeats its claims. */
export function libraryOf(
  report: string,
  documents: readonly SourceText[],
  settings: Settings,
  files: readonly string[] = documents.map(({ name }) => name),
): Library {
  const isCopy = copyTest(report);
  const sources = documents.filter(({ text }) => !isCopy(text) && !JUDGEMENT.test(text));
  let index: SourceIndex | undefined;
  let passages: SourceText[] | undefined;
  const cut = (source: SourceText): SourceText[] =>
    Array.from(splitPassages(source.text), (passage) => ({ ...source, ...joinPassages([passage]) }));
  return {
    size: sources.length,
    files,
    indexFor: async () => (index ??= indexSources(sources, settings)),
    candidates: () => (passages ??= sources.flatMap(cut)),
  };
}
