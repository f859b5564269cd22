import { InputError, LimitError } from "@/lib/engine";
import { decodeText } from "../decode-text";
import { guardArchive } from "../guard-archive";
import { assertWithin } from "../read-bytes";
import { formatByName, FORMATS_IN_WORDS, isUnreadDocument, SOURCE_LIMIT, type SourceFormat } from "./formats";
import { refuseOfficeContainer } from "./office-container";
import { readPdf } from "./pdf/read-pdf";
import { readJson } from "./read-json";
import { isTranscript, readTranscript } from "./read-transcript";
import { sheetToMarkdown } from "./sheet-to-markdown";

/** A table grows as it becomes Markdown, and a workbook as it unpacks. */
const MAX_TEXT_LENGTH = 2 * SOURCE_LIMIT.bytes;

export interface ReadSource {
  format: SourceFormat;
  /** Markdown or JSON, as the engine reads it. */
  text: string;
  /** What part of the file could not be read. */
  warning?: string;
}

/** A document as text. Its content decides its format before its name does, since people rename files. */
export async function readSource(
  bytes: Uint8Array,
  name: string,
  onProgress?: (share: number) => void,
): Promise<ReadSource> {
  assertWithin(SOURCE_LIMIT, bytes.length, name);
  refuseOfficeContainer(bytes, name);
  const opening = Buffer.from(bytes.subarray(0, 1024)).toString("latin1");
  const isPdf = opening.startsWith("%PDF-") || (formatByName(name) === "pdf" && opening.includes("%PDF-"));
  const source = isPdf
    ? await fromPdf(bytes, name, onProgress)
    : await (opening.startsWith("PK\x03\x04") ? fromArchive : fromText)(bytes, name);
  if (!/\S/.test(source.text)) throw new InputError(`${name}: this is empty: it holds no text.`);
  if (source.text.length > MAX_TEXT_LENGTH) throw new LimitError(`${name}: its text is over the limit of 50 MB.`);
  return source;
}

async function fromPdf(bytes: Uint8Array, name: string, onProgress?: (share: number) => void): Promise<ReadSource> {
  const { text, unread } = await readPdf(bytes, name, onProgress);
  if (unread.length === 0) return { format: "pdf", text };
  const pages = unread.slice(0, 10).join(", ") + (unread.length > 10 ? ` and ${unread.length - 10} more` : "");
  const warning = `No text was found on ${unread.length > 1 ? "pages" : "page"} ${pages}, which may be scanned.`;
  return { format: "pdf", text, warning };
}

async function fromArchive(bytes: Uint8Array, name: string): Promise<ReadSource> {
  const parts = await guardArchive(bytes, name);
  if (parts.some((path) => path.startsWith("word/"))) {
    const { readDocx } = await import("./read-docx");
    return { format: "docx", text: await readDocx(bytes, name) };
  }
  if (!parts.includes("xl/workbook.xml")) throw unsupported(name);
  const { readXlsx } = await import("../spreadsheet/read-xlsx");
  return { format: "xlsx", text: (await readXlsx(bytes, name)).map(sheetToMarkdown).join("\n\n") };
}

async function fromText(bytes: Uint8Array, name: string): Promise<ReadSource> {
  const named = formatByName(name);
  if (bytes.length > 0 && (named === "pdf" || named === "docx" || named === "xlsx")) {
    throw new InputError(`${name}: this is damaged, or is not the kind of file that its name says.`);
  }
  const text = decodeText(bytes, name).text.replace(/\r\n?/g, "\n");
  if (!/\S/.test(text)) return { format: "text", text };
  if (named === "transcript" || isTranscript(text)) return { format: "transcript", text: readTranscript(text, name) };
  if (named === "html" || /^\s*<(?:!doctype html|html)\b/i.test(text)) {
    const { htmlToMarkdown } = await import("../html/html-to-markdown");
    return { format: "html", text: withinDepth(() => htmlToMarkdown(text), name) };
  }
  if (named === "json") return { format: "json", text: readJson(text, name) };
  if (named === "csv") {
    const { readCsv } = await import("../spreadsheet/read-csv");
    return { format: "csv", text: sheetToMarkdown(readCsv(text, name)) };
  }
  if (isUnreadDocument(name)) throw unsupported(name);
  return { format: named ?? "text", text };
}

function withinDepth(convert: () => string, name: string): string {
  try {
    return convert();
  } catch (error) {
    throw error instanceof RangeError ? new LimitError(`${name}: this page is nested too deeply to be read.`) : error;
  }
}

function unsupported(name: string): InputError {
  return new InputError(`${name}: this kind of file is not read. Save it as ${FORMATS_IN_WORDS}.`);
}
