import { shorten } from "../text/excerpts";
import { groupBy } from "../text/group-by";
import { termsOf } from "../text/terms";
import type { Reading } from "./readings";

export type Cells = Record<string, unknown>;

const MAX_COLUMNS = 30;
const MAX_GROUPS = 12;

/** The counts, sums and means that anyone would take from a list of records: of them all, and by each category. */
export function summarise(records: readonly Cells[], row: readonly string[]): Reading[] {
  if (records.length < 2) return [];
  const columns = Object.keys(records[0]).slice(0, MAX_COLUMNS);
  const numeric = columns.filter((column) =>
    records.every(
      (record) =>
        record[column] !== "" && typeof record[column] !== "boolean" && Number.isFinite(Number(record[column] ?? NaN)),
    ),
  );
  const sums = (group: readonly Cells[], row: readonly string[]): Reading[] =>
    numeric.flatMap((column): Reading[] => {
      const sum = group.reduce((total, record) => total + Number(record[column]), 0);
      const base = {
        unit: "",
        row,
        line: `${column} adds up to ${Number(sum.toFixed(4))} over ${group.length} rows`,
        derived: "sum" as const,
      };
      return [
        { ...base, value: sum, label: termsOf(`total ${column}`) },
        { ...base, value: sum / group.length, label: termsOf(`average ${column}`) },
      ];
    });

  const found: Reading[] = [
    { value: records.length, unit: "", label: ["row"], row, line: `${records.length} rows`, derived: "count" },
    ...sums(records, row),
  ];
  for (const column of columns.filter((column) => !numeric.includes(column))) {
    for (const [name, group] of groupsBy(records, column)) {
      const label = termsOf(name === "true" ? column : name);
      found.push({
        value: group.length,
        unit: "",
        label,
        row,
        line: `${group.length} of ${records.length} rows have ${column} ${shorten(name, 40)}`,
        derived: "count",
      });
      if (group.length > 1) found.push(...sums(group, [...label, ...row]));
    }
  }
  return found;
}

/** Nothing for a column of names or ids, where no two rows are alike. */
function groupsBy(records: readonly Cells[], column: string): [string, Cells[]][] {
  const labelled = records.filter(
    (record) => typeof record[column] === "string" || typeof record[column] === "boolean",
  );
  const groups = groupBy(labelled, (record) => String(record[column]));
  return groups.size > MAX_GROUPS || (groups.size === records.length && records.length > 2) ? [] : [...groups];
}
