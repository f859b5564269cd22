import { InputError, LimitError } from "@/lib/engine/input-error";
import { readLogLine } from "./read-log-line";
import { contentText, readMessage } from "./read-message";
import { type Fields, isFields, newMessage, parseJsonOrNull, textOrNull, type Transcript } from "./transcript";

export const MAX_TRANSCRIPT_BYTES = 100 * 1024 * 1024;

const FORMATS = "Expected Anthropic or OpenAI messages as JSON, or a Claude Code or Codex log as JSON Lines.";

/** Reads the text of a transcript, or messages that are already parsed. Throws an InputError that names the place. */
export function readTranscript(input: unknown): Transcript {
  if (typeof input !== "string") return readDocument(input);
  // A UTF-16 unit is at most three bytes, so most texts need no count.
  if (input.length * 3 > MAX_TRANSCRIPT_BYTES && Buffer.byteLength(input) > MAX_TRANSCRIPT_BYTES) {
    throw new LimitError("The transcript is over the limit of 100 MB.");
  }
  const start = input.search(/\S/);
  if (start < 0) throw new InputError("The transcript is empty.");
  if (input[start] !== "{" && input[start] !== "[") {
    throw new InputError(`Line ${lineAt(input, start)} is not JSON, so the format is not known. ${FORMATS}`);
  }
  return isJsonLines(input, start) ? readLines(input) : readDocument(parseDocument(input, start));
}

/** A log's first line is a whole record. If that one is broken, its last is. */
function isJsonLines(text: string, start: number): boolean {
  const end = text.trimEnd().length;
  const firstBreak = text.indexOf("\n", start);
  if (text[start] !== "{" || firstBreak < 0 || firstBreak >= end) return false;
  const isARecord = (line: string): boolean => isFields(parseJsonOrNull(line));
  return isARecord(text.slice(start, firstBreak)) || isARecord(text.slice(text.lastIndexOf("\n", end - 1) + 1, end));
}

function parseDocument(text: string, start: number): unknown {
  try {
    return JSON.parse(start ? text.slice(start) : text);
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new InputError(
      `Line ${lineAt(text, faultOffset(text, start, message))} is not valid JSON: ${cause(message)}.`,
    );
  }
}

/** V8 gives either a position, or the text around the fault. */
function faultOffset(text: string, start: number, message: string): number {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position) return start + Number(position);
  const [, cut, around] = /, (\.\.\.)?"([^]*)"(?:\.\.\.)? is not valid/.exec(message) ?? [];
  if (around) return text.indexOf(around) + (cut ? 10 : 0);
  return text.trimEnd().length;
}

function cause(message: string): string {
  const brief = message.replace(/( in JSON)? at position[^]*|, (\.\.\.)?"[^]*/, "");
  return brief[0].toLowerCase() + brief.slice(1);
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line += 1;
  return line;
}

function emptyTranscript(): Transcript {
  return { messages: [], briefing: [], cwd: null, model: null };
}

function readLines(text: string): Transcript {
  const transcript = emptyTranscript();
  const lines = text.trimEnd().split("\n");
  let known = false;
  for (let index = 0; index < lines.length; index += 1) {
    const json = lines[index].trim();
    if (!json) continue;
    let record: unknown;
    try {
      record = JSON.parse(json);
    } catch (error) {
      // A torn last line is a run that is still being written.
      if (index === lines.length - 1) break;
      throw new InputError(`Line ${index + 1} is not valid JSON: ${cause((error as SyntaxError).message)}.`);
    }
    if (isFields(record) && addRecord(record, transcript)) known = true;
  }
  if (!known) throw new InputError(`Line 1 is not a message, nor is any other, so the format is not known. ${FORMATS}`);
  return transcript;
}

function addRecord(record: Fields, transcript: Transcript): boolean {
  if (readLogLine(record, transcript)) return true;
  const message = readMessage(record);
  if (!message) return false;
  transcript.messages.push(message);
  return true;
}

function readDocument(document: unknown): Transcript {
  const transcript = emptyTranscript();
  const items = isFields(document) ? (document.messages ?? document.input) : document;
  if (!Array.isArray(items)) {
    if (isFields(document) && addRecord(document, transcript)) return transcript;
    throw new InputError(`Line 1 starts JSON that holds no list of messages, so the format is not known. ${FORMATS}`);
  }
  if (isFields(document)) {
    transcript.model = textOrNull(document.model);
    if (document.system) transcript.briefing.push(contentText(document.system));
  }
  let known = false;
  for (const [index, item] of items.entries()) {
    if (isFields(item) && addRecord(item, transcript)) known = true;
    else if (!isFields(item) || !(item.type ?? item.role)) {
      throw new InputError(`Message ${index} has no role, so the format is not known. ${FORMATS}`);
    }
    // An item of an unknown kind keeps its place, as a report points at messages by their index.
    else transcript.messages.push(newMessage("system"));
  }
  if (!known) throw new InputError(`The transcript holds no messages. ${FORMATS}`);
  return transcript;
}
