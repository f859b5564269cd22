/** A report knows a source only by its name, so that is its address. */
export function sourceHref(name: string, line?: number): string {
  return `/sources/read?name=${encodeURIComponent(name)}${line ? `&line=${line}` : ""}`;
}
