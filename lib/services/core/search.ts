import { or, sql, type SQL, type SQLWrapper } from "drizzle-orm";

const wordsOf = (search: string): string[] => search.split(/\s+/).filter(Boolean);

/**
 * Matches rows in which each word of the search is in one of the columns. `%` and `_` are plain characters. It reads
 * every row, so it is for short columns of small tables.
 */
export function matchesSearch(search: string, ...columns: SQLWrapper[]): SQL | undefined {
  const words = wordsOf(search);
  if (words.length === 0) return undefined;
  const conditions = words.map((word) => {
    const pattern = `%${word.replace(/[\\%_]/g, "\\$&")}%`;
    return sql`${or(...columns.map((column) => sql`${column} like ${pattern} escape '\\'`))}`;
  });
  return sql`(${sql.join(conditions, sql` and `)})`;
}

/**
 * Matches rows in which each word of the search starts a word, by an FTS5 table whose rowids are in `key`. With
 * `first`, it stops at that many matches from one end, so that a word in every row costs no more than a rare one.
 */
export function foundInIndex(
  search: string,
  name: "audit_search" | "draft_search",
  key: SQLWrapper,
  first?: { count: number; dir: "asc" | "desc" },
): SQL | undefined {
  const words = wordsOf(search);
  if (words.length === 0) return undefined;
  const index = sql.identifier(name);
  const query = words.map((word) => `${phrase(word)}*`).join(" ");
  const limit = first && sql`order by rowid ${sql.raw(first.dir)} limit ${first.count}`;
  return sql`${key} in (select rowid from ${index} where ${index} match ${query} ${limit})`;
}

/** FTS5 reads bare punctuation and words such as NOT as its own syntax, so every term is quoted. */
export function phrase(words: string): string {
  return `"${words.replace(/["\0]/g, " ")}"`;
}
