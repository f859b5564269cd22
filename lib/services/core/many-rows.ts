import { sql, type SQL } from "drizzle-orm";

/** SQLite binds at most 32,766 values to one statement. */
const ROWS_AT_ONCE = 500;

export async function inBatches<Row>(rows: Row[], write: (rows: Row[]) => PromiseLike<unknown>): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) await write(rows.slice(start, start + ROWS_AT_ONCE));
}

/** The right side of an IN, for a list of any length. */
export function listed(values: readonly string[]): SQL {
  return sql`(select value from json_each(${JSON.stringify(values)}))`;
}
