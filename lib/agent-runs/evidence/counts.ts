import { term, termsOf } from "../text/terms";
import { changesFiles, noted, type Step } from "./step";

const MAX_LISTING = 50_000;
const NOT_AN_ITEM = /^total \d|^\(\d+ rows?\)|^Found \d/;
const HEADER = /^[A-Z][A-Z -]+$|\||^[a-z_]+(,[a-z_]+)+$/;

export const itemsListed = noted(({ output }): readonly string[] =>
  output.split("\n").filter((line) => /\w/.test(line) && !NOT_AN_ITEM.test(line)),
);

const listingOf = noted((step) => {
  const lines = itemsListed(step);
  const [first = ""] = lines;
  const hasHeader = HEADER.test(first) || /^[-+ ]{3,}$/m.test(step.output);
  return {
    rows: lines.length - (hasHeader ? 1 : 0),
    files: new Set(lines.flatMap((line) => /^[^:\s]+(?=:)/.exec(line) ?? [])).size,
    columns: first.trim().split(/\s*[,|\t]\s*|\s{2,}/).length,
    isOneRow: lines.length === 1 && !/\d/.test(first),
    lineTerms: lines.slice(0, 500).map(termsOf),
  };
});

/** What could be counted in a listing: its lines, its files, its columns, or the lines that hold one of some terms. */
export function countsOfLines(step: Step, terms: readonly string[]): number[] {
  if (step.data || step.output.length > MAX_LISTING || changesFiles(step)) return [];
  const { rows, files, columns, isOneRow, lineTerms } = listingOf(step);
  return [
    rows,
    terms.includes(term("file")) ? files : 0,
    ...terms.map((word) => lineTerms.filter((words) => words.includes(word)).length),
    isOneRow || terms.includes("column") ? columns : 0,
  ].filter((count) => count > 0);
}

/** How many calls of each kind worked or failed, and how many files were touched. */
export function countsOfCalls(steps: readonly Step[]): number[] {
  const groups = new Map<string, Set<string>>();
  for (const { kind, paths, outcome, step } of steps.flatMap(({ deeds }) => deeds)) {
    for (const key of [kind, `${kind} ${outcome.state}`, `${paths ? "files" : step.tool} ${outcome.state}`]) {
      const group = groups.get(key) ?? new Set();
      for (const name of paths ?? [String(step.order)]) group.add(name);
      groups.set(key, group);
    }
  }
  return [...groups.values()].map(({ size }) => size);
}
