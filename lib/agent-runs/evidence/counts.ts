import { flatMap } from "../text/flat-map";
import { groupBy } from "../text/group-by";
import { term, termsOf } from "../text/terms";
import { changesFiles, noted, type Step } from "./step";

const FILE = term("file");
const CELL_BREAK = /\s*[,|\t]\s*|\s{2,}/;
const MAX_LISTING = 50_000;
const NOT_AN_ITEM = /^total \d|^\(\d+ rows?\)|^Found \d/;
const HEADER = /^[A-Z][A-Z -]+$|\||^[a-z_]+(,[a-z_]+)+$/;

export const itemsListed = noted(({ output }): readonly string[] =>
  output.split("\n").filter((line) => /\w/.test(line) && !NOT_AN_ITEM.test(line)),
);

const listingOf = noted((step) => {
  const lines = itemsListed(step);
  const first = lines.at(0) ?? "";
  const hasHeader = HEADER.test(first) || /^[-+ ]{3,}$/m.test(step.output);
  return { rows: lines.length - (hasHeader ? 1 : 0), first, isOneRow: lines.length === 1 && !/\d/.test(first) };
});

const filesListed = noted(
  (step) => new Set(flatMap(itemsListed(step), (line) => /^[^:\s]+(?=:)/.exec(line) ?? [])).size,
);
const termsOfLines = noted((step) => itemsListed(step).slice(0, 500).map(termsOf));

/** Whether a listing has so many lines, files, columns, or lines that hold one of some terms. */
export function listsSoMany(step: Step, count: number, terms: readonly string[]): boolean {
  if (count < 1 || step.data || step.output.length > MAX_LISTING || changesFiles(step)) return false;
  const { rows, first, isOneRow } = listingOf(step);
  if (rows === count) return true;
  if ((isOneRow || terms.includes("column")) && first.trim().split(CELL_BREAK).length === count) return true;
  if (itemsListed(step).length < count) return false;
  const linesWith = (word: string): number => termsOfLines(step).filter((words) => words.includes(word)).length;
  return (terms.includes(FILE) && filesListed(step) === count) || terms.some((word) => linesWith(word) === count);
}

interface Countable {
  way: string;
  /** Paths, or the place of a call. */
  things: readonly (string | number)[];
}

const countablesOf = noted(({ deeds, tool, order }): readonly Countable[] =>
  flatMap(deeds, ({ kind, paths, outcome: { state } }) =>
    [kind, `${kind} ${state}`, `${paths ? "files" : tool} ${state}`].map((way) => ({ way, things: paths ?? [order] })),
  ),
);

/** Whether so many calls of one kind worked or failed, or so many files were touched. */
export function didSoMany(steps: readonly Step[], count: number): boolean {
  return [...groupBy(flatMap(steps, countablesOf), ({ way }) => way).values()].some((group) => {
    const things = flatMap(group, ({ things }) => things);
    return things.length >= count && new Set(things).size === count;
  });
}
