import {
  CUT_OFF_FIELDS,
  EXIT_FIELD,
  EXIT_STATUS,
  HARNESS_TEXT,
  OUTPUT_FIELD,
  SHELL_EXIT_FIELD,
  SHELL_OUTPUT_FIELD,
} from "../knowledge/harnesses";
import { contentText, isContentBlock } from "../transcript/read-message";
import { type Fields, isFields, parseJsonOrNull } from "../transcript/transcript";
import type { ReadCall } from "./call-intents";
import { dataOutcome } from "./outcome";
import type { Step } from "./step";

export type Result = Pick<Step, "output" | "data" | "exitCode">;

/** A harness gives the exit status within this many characters of either end. */
const EDGE = 200;
const MAX_PYTHON = 100_000;
const PYTHON_WORDS: Record<string, string> = { None: "null", True: "true", False: "false" };

/** Takes a tool's output out of the envelope that its harness put round it. */
export function openResult(raw: string, call: ReadCall): Result {
  const data = parseData(raw);
  if (isFields(data)) return openData(data, call) ?? { output: raw, data, exitCode: null };
  const status =
    EXIT_STATUS.exec(raw.slice(0, EDGE)) ?? (raw.length > EDGE ? EXIT_STATUS.exec(raw.slice(-EDGE)) : null);
  const text =
    raw.startsWith("$ ") && raw.startsWith(`${call.request}\n`, 2) ? raw.slice(call.request.length + 3) : raw;
  const output = withoutColour(status ? withoutHarness(text) : text);
  return {
    output,
    data: data ?? (output === raw ? null : parseData(output)),
    exitCode: status ? Number(status[1]) : null,
  };
}

function withoutHarness(raw: string): string {
  return HARNESS_TEXT.reduce((text, pattern) => text.replace(pattern, ""), raw).trimEnd();
}

/** Null for data that is the tool's own answer, and no envelope. */
function openData(fields: Fields, call: ReadCall): Result | null {
  const { content, isError } = fields;
  if (Array.isArray(content) && content.length && content.every(isContentBlock) && isError !== true)
    return openResult(contentText(content), call);
  const envelopes = [fields.result, fields.data, fields.content, fields].filter(isFields);
  return envelopes.map((envelope) => openEnvelope(envelope, call.commands.length > 0)).find(Boolean) ?? null;
}

function openEnvelope(fields: Fields, isShell: boolean): Result | null {
  const valuesOf = (from: Fields, key: RegExp, shellKey: RegExp): unknown[] =>
    Object.keys(from)
      .filter((name) => key.test(name) || (isShell && shellKey.test(name)))
      .map((name) => from[name]);
  const code = valuesOf(isFields(fields.metadata) ? fields.metadata : fields, EXIT_FIELD, SHELL_EXIT_FIELD).find(
    isExitStatus,
  );
  const texts = valuesOf(fields, OUTPUT_FIELD, SHELL_OUTPUT_FIELD).filter((value) => typeof value === "string");
  if (!texts.length || (code === undefined && !("stdout" in fields) && Object.keys(fields).length > 1)) return null;
  const output = withoutColour(texts.filter(Boolean).join("\n"));
  const isCutOff = CUT_OFF_FIELDS.some((key) => fields[key] === true);
  const hasFailed = isCutOff || (code === undefined && dataOutcome(fields, false, 0)?.state === "failed");
  return { output, data: parseData(output), exitCode: hasFailed ? 1 : (code ?? null) };
}

/** From 200 on, it is more likely an HTTP status, which the output may hold. */
function isExitStatus(value: unknown): value is number {
  return typeof value === "number" && (value < 200 || value === 255);
}

/** A tool that is written in Python may answer with its dictionary as Python prints it. */
function parsePython(text: string): unknown {
  const json = text.replace(/'((?:[^'\\]|\\.)*)'|"(?:[^"\\]|\\.)*"|\b(?:None|True|False)\b/g, (all, quoted?: string) =>
    quoted === undefined ? (PYTHON_WORDS[all] ?? all) : JSON.stringify(quoted),
  );
  return parseJsonOrNull(json);
}

function parseData(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return null;
  if (/^\[?\{'/.test(text) && text.length < MAX_PYTHON) return parsePython(text);
  return /^\s*(\{\s*"|\[\s*[[{"\d\]])/.test(text) ? parseJsonOrNull(text) : null;
}

function withoutColour(text: string): string {
  const plain = text.includes("\u001b") ? text.replace(/\u001b\[[\d;]*[A-Za-z]/g, "") : text;
  return plain.includes("\r") ? plain.replace(/\r\n?/g, "\n") : plain;
}
