import { slicePage, type ListQuery, type Page } from "../core";

const COLLATOR = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** Every word of the search is somewhere in the text. */
export function matches(search: string, ...texts: (string | null | undefined)[]): boolean {
  const haystack = search && texts.join(" ").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

/** The ground truth is in memory already, and its plain names exist only there, so its lists are sorted there too. */
export function sortedPage<Row, Sort extends string>(
  rows: Row[],
  query: ListQuery<Sort>,
  orders: Record<Sort, (row: Row) => string | number>,
): Page<Row> {
  const sign = query.dir === "asc" ? 1 : -1;
  const order = orders[query.sort];
  return slicePage(
    rows.toSorted((a, b) => sign * COLLATOR.compare(String(order(a)), String(order(b)))),
    query,
  );
}
