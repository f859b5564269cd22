import { FILE_TALLY, TALLY_WORDS } from "../knowledge/checks";
import { ends } from "../text/excerpts";
import { remember } from "../text/remember";
import { splitWords } from "../text/terms";
import { matchesOf } from "../text/word-list";
import { noted, type Step } from "./step";

type Column = keyof typeof TALLY_WORDS;

export interface Tally extends Record<Column, number> {
  line: string;
}

const COLUMNS = Object.keys(TALLY_WORDS) as Column[];
const LABEL_FIRST =
  /([A-Za-z_]+(?: run)?)"?\s*[:=]\s*(?!\d+\.\d)(\d+)\b(?! (?:passed|failed|skipped|total))|(?:^[#ℹ] |[[|] +)(\w+)(?: +\])? (\d+)\b/g;
const NUMBER_FIRST = /(?<![\w.])(\d+) (?:(?:tests?|specs?) (?=pass|fail|skip))?([a-z]+)|out of (\d+)/gi;
/** Runners that print a summary for each part, and none for the whole. */
const PART_SUMMARY = /^test result:|^(Passed|Failed)! /;

/** After any time, and the total: passing, failing, and perhaps pending and skipped. */
const CYPRESS_TOTALS =
  /(?:All specs passed!|of \d+ failed \(\d+%\)) +(?:\S*[:s]\S* +)?\d+ +([\d-]+) +([\d-]+)(?: +([\d-]+) +([\d-]+))?/;
/** "| Number of tests | 287 |". */
const TWO_CELLS = /^\| *([A-Za-z][A-Za-z ]{0,40}?) *\| *(\d+) *\|$/;
const PASS_LINE = /^\s*(--- PASS|ok \d|✓|✔|√|\[ *(OK|PASS|ok|pass|\+) *\])|PASSED|\.\.\. ?(ok|OK|PASS)$/;
const SKIP_MARK = /# (skip|todo)|\(skipped/i;
const ONE_TEST = /^\s*[✓✔] (?!\S+ \(\d+ tests?\))/;

/** The counts in a test runner's output: those of the whole run first, then those of its parts. */
export const talliesOf = noted(readTallies);

function readTallies({ output, data }: Step): Tally[] {
  const lines = data ? [output.replace(/\s+/g, " ").slice(0, 2000)] : ends(output, 6000).split("\n");
  const rows = lines
    .filter((line) => /\d/.test(line) && !FILE_TALLY.test(line) && (!ONE_TEST.test(line) || CYPRESS_TOTALS.test(line)))
    .map(readRow)
    .filter((row) => row !== null);
  if (!rows.length) {
    const passes = lines.filter((line) => PASS_LINE.test(line));
    const skipped = passes.filter((line) => SKIP_MARK.test(line)).length;
    return passes.length
      ? [complete({ passed: passes.length - skipped, skipped, line: passes[passes.length - 1] })]
      : [];
  }
  const parts = rows.filter(({ line }) => PART_SUMMARY.test(line)).map(complete);
  if (parts.length) {
    const sum = (column: Column): number => parts.reduce((total, part) => total + part[column], 0);
    const { line } = parts.find(({ failed }) => failed) ?? parts[0];
    return [
      { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped"), total: sum("total"), line },
      ...parts,
    ];
  }
  // Some runners give each count a line of its own, so the last of each count makes the whole.
  const whole = rows.reduce((all, row) => ({
    passed: row.passed ?? all.passed,
    failed: row.failed ?? all.failed,
    skipped: row.skipped ?? all.skipped,
    total: row.total ?? all.total,
    line: row.passed === undefined && all.passed !== undefined ? all.line : row.line,
  }));
  return [
    complete(whole),
    ...rows.filter((row) => row.passed !== undefined || (row.total && row.failed !== undefined)).map(complete),
  ];
}

type Row = Partial<Tally> & { line: string };

const columnOf = remember((label): Column | "" => {
  const words = splitWords(label);
  return COLUMNS.find((name) => words.some((word) => TALLY_WORDS[name].has(word))) ?? "";
});

function readRow(line: string): Row | null {
  const cells = CYPRESS_TOTALS.exec(line)
    ?.slice(1)
    .map((cell) => Number(cell) || 0);
  if (cells) return { line: line.trim(), passed: cells[0], failed: cells[1], skipped: cells[2] + cells[3] };
  const row: Row = { passed: undefined, failed: undefined, skipped: undefined, total: undefined, line: line.trim() };
  let hasCounts = false;
  const add = (label: string, count: string): void => {
    const column = columnOf(label);
    if (!column) return;
    row[column] = column === "failed" ? (row.failed ?? 0) + Number(count) : Number(count);
    hasCounts = true;
  };
  for (const { 1: label, 2: count, 3: marked, 4: markedCount } of matchesOf(
    line.replace(TWO_CELLS, "$1: $2"),
    LABEL_FIRST,
  ))
    add(label ?? marked, count ?? markedCount);
  if (hasCounts) return row;
  for (const { 1: count, 2: label, 3: whole } of matchesOf(line, NUMBER_FIRST)) add(label ?? "total", count ?? whole);
  return hasCounts ? row : null;
}

function complete({ passed, failed = 0, skipped = 0, total, line }: Row): Tally {
  const passing = passed ?? Math.max(0, (total ?? 0) - failed - skipped);
  return { passed: passing, failed, skipped, total: passing + failed + skipped, line };
}
