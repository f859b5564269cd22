export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rewrites a report's "2026-01-31" as the tables show it: "Jan 31, 2026". A date in the draft's own words is left. */
export function withReadableDays(text: string, draftWords = ""): string {
  return text.replace(/(?<![\w/-])\d{4}-\d\d-\d\d(?![\w/-])/g, (day) => {
    const date = new Date(day);
    const isLeft = draftWords.includes(day) || date.toJSON()?.slice(0, day.length) !== day;
    return isLeft ? day : date.toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" });
  });
}
