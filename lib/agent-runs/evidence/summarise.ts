import { shorten } from "../text/excerpts";
import { groupBy } from "../text/group-by";
import { termsOf } from "../text/terms";
import type { Reading } from "./readings";

export type Cells = Record<string, unknown>;

const MAX_COLUMNS = 30;
const MAX_GROUPS = 12;
const MAX_PRICED = 30;
const QUANTITY_COLUMN = /^(qty|quantity|units|shares|hours|nights|seats|on_hand)$/i;
const PRICE_COLUMN = /price|cost|rate|^(last|mark|entry)/i;

/** The counts, sums and means that anyone would take from a list of records: of them all, and by each category. */
export function summarise(records: readonly Cells[], row: readonly string[]): Reading[] {
  if (records.length < 2) return lineTotals(records, row);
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
    ...lineTotals(records, row),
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

/** Of records with a quantity and prices: what each comes to, what it has gained, and the totals of those. */
function lineTotals(records: readonly Cells[], row: readonly string[]): Reading[] {
  const columns = Object.keys(records[0] ?? {}).filter((column) => Number.isFinite(Number(records[0][column] ?? NaN)));
  const quantity = columns.find((column) => QUANTITY_COLUMN.test(column));
  if (!quantity || records.length > MAX_PRICED) return [];
  const prices = columns.filter((column) => column !== quantity && PRICE_COLUMN.test(column)).slice(0, 2);
  const amounts = prices.map((price) => ({ name: price, of: (record: Cells) => Number(record[price]) }));
  if (prices.length === 2) {
    const of = (record: Cells): number => Math.abs(Number(record[prices[1]]) - Number(record[prices[0]]));
    amounts.push({ name: `the change from ${prices[0]} to ${prices[1]}`, of });
  }
  return amounts.flatMap(({ name, of }) => {
    const reading = (value: number, row: readonly string[]): Reading => {
      const line = `${quantity} times ${name} is ${Number(value.toFixed(4))}`;
      return { value, unit: "", label: [], row, line, derived: "product" };
    };
    const namesOf = (record: Cells): string[] =>
      Object.values(record).flatMap((cell) => (typeof cell === "string" ? termsOf(cell) : []));
    const each = records.map((record) => reading(Number(record[quantity]) * of(record), namesOf(record)));
    return [
      ...each,
      reading(
        each.reduce((sum, { value }) => sum + value, 0),
        row,
      ),
    ];
  });
}

/** Nothing for a column of names or ids, where no two rows are alike. */
function groupsBy(records: readonly Cells[], column: string): [string, Cells[]][] {
  const labelled = records.filter(
    (record) => typeof record[column] === "string" || typeof record[column] === "boolean",
  );
  const groups = groupBy(labelled, (record) => String(record[column]));
  return groups.size > MAX_GROUPS || (groups.size === records.length && records.length > 2) ? [] : [...groups];
}
