import { cutCsv } from "./cut-csv";
import { cutJson } from "./cut-json";
import { cutMarkdown } from "./cut-markdown";
import type { Passage } from "./passage";

/** Cuts a document into passages, telling JSON, CSV and Markdown apart by their content. */
export function cutSource(source: string): Passage[] {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return cutJson(text) ?? cutCsv(text) ?? cutMarkdown(text);
}
