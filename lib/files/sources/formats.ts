export const MAX_SOURCE_BYTES = 25 * 1024 * 1024;
export const SOURCE_LIMIT = { bytes: MAX_SOURCE_BYTES, said: "25 MB for a source" };

export const SOURCE_FORMATS = {
  markdown: { name: "Markdown", extensions: ["md", "markdown", "mdx"] },
  text: { name: "Text", extensions: ["txt", "text", "log"] },
  html: { name: "Web page", extensions: ["html", "htm"] },
  csv: { name: "CSV", extensions: ["csv", "tsv"] },
  xlsx: { name: "Workbook", extensions: ["xlsx", "xlsm"] },
  json: { name: "JSON", extensions: ["json", "jsonl", "ndjson"] },
  docx: { name: "Word", extensions: ["docx"] },
  pdf: { name: "PDF", extensions: ["pdf"] },
  transcript: { name: "Transcript", extensions: ["vtt", "srt"] },
} satisfies Record<string, { name: string; extensions: string[] }>;

export type SourceFormat = keyof typeof SOURCE_FORMATS;

export const FORMATS_IN_WORDS = "Markdown, text, HTML, CSV, XLSX, JSON, DOCX, PDF, VTT or SRT";

export function formatByName(name: string): SourceFormat | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "";
  return (Object.keys(SOURCE_FORMATS) as SourceFormat[]).find((format) =>
    SOURCE_FORMATS[format].extensions.includes(extension),
  );
}

/** A document that a person would expect to count as a source, in a format that is not read. */
export function isUnreadDocument(name: string): boolean {
  return /\.(doc|xls|pptx?|od[tsp]|rtf|pages|numbers|epub)$/i.test(name);
}
