import { phrase } from "../../core";

export function anyOf(queries: readonly string[]): string {
  return `(${queries.join(" OR ")})`;
}

export function allOf(queries: readonly string[]): string {
  return `(${queries.join(" AND ")})`;
}

/** What a person types in a search box: all of its words and quoted phrases. Null if it holds no word. */
export function typedQuery(typed: string): string | null {
  const terms = (typed.match(/["“][^"”]+["”]|\S+/g) ?? []).filter((term) => /[\p{L}\p{N}]/u.test(term));
  if (terms.length === 0) return null;
  const unfinished = /\p{L}{3}$/u.test(typed) ? "*" : "";
  return `{lead body}: (${terms.map(phrase).join(" AND ")}${unfinished})`;
}
