import { shorten, toFourPlaces } from "../text/excerpts";
import { flatMap } from "../text/flat-map";
import { groupBy } from "../text/group-by";
import { termsOf } from "../text/terms";
import { newReading, type Reading } from "./reading";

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
    flatMap(numeric, (column) => {
      const sum = group.reduce((total, record) => total + Number(record[column]), 0);
      const line = `${column} adds up to ${toFourPlaces(sum)} over ${group.length} rows`;
      return [
        newReading({ value: sum, label: termsOf(`total ${column}`), row, line, derived: "sum" }),
        newReading({ value: sum / group.length, label: termsOf(`average ${column}`), row, line, derived: "sum" }),
      ];
    });

  const found: Reading[] = [
    newReading({ value: records.length, label: ["row"], row, line: `${records.length} rows`, derived: "count" }),
    ...sums(records, row),
    ...lineTotals(records, row),
  ];
  for (const column of columns.filter((column) => !numeric.includes(column))) {
    for (const [name, group] of groupsBy(records, column)) {
      const label = termsOf(name === "true" ? column : name);
      found.push(
        newReading({
          value: group.length,
          label,
          row,
          line: `${group.length} of ${records.length} rows have ${column} ${shorten(name, 40)}`,
          derived: "count",
        }),
      );
      if (group.length > 1) found.push(...sums(group, [...label, ...row]));
    }
  }
  return found;
}

/** Of records with a quantity and prices: what each comes to, what it has gained, and the totals of those. */
function lineTotals(records: readonly Cells[], row: readonly string[]): Reading[] {
  const columns = Object.keys(records[0] ?? {});
  const isANumber = (column: string): boolean => Number.isFinite(Number(records[0][column] ?? NaN));
  const quantity = columns.find((column) => QUANTITY_COLUMN.test(column) && isANumber(column));
  if (!quantity || records.length > MAX_PRICED) return [];
  const prices = columns
    .filter((column) => column !== quantity && PRICE_COLUMN.test(column) && isANumber(column))
    .slice(0, 2);
  const amounts = prices.map((price) => ({ name: price, of: (record: Cells) => Number(record[price]) }));
  if (prices.length === 2) {
    const of = (record: Cells): number => Math.abs(Number(record[prices[1]]) - Number(record[prices[0]]));
    amounts.push({ name: `the change from ${prices[0]} to ${prices[1]}`, of });
  }
  return amounts.flatMap(({ name, of }) => {
    const reading = (value: number, row: readonly string[]): Reading => {
      const line = `${quantity} times ${name} is ${toFourPlaces(value)}`;
      return newReading({ value, label: [], row, line, derived: "product" });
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
