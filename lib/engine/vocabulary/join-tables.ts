/** One table of lines from several, in order. */
export function joinTables(tables: readonly string[]): string {
  return tables.map((table) => table.trim()).join("\n");
}
