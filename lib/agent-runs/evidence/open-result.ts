import { CUT_OFF_FIELDS, EXIT_FIELDS, EXIT_STATUS, HARNESS_TEXT, OUTPUT_FIELDS } from "../knowledge/harnesses";
import { contentText } from "../transcript/read-message";
import { type Fields, isFields, parseJsonOrNull } from "../transcript/transcript";
import { dataOutcome } from "./outcome";
import type { Step } from "./step";

export type Result = Pick<Step, "output" | "data" | "exitCode">;

/** A harness gives the exit status within this many characters of either end. */
const EDGE = 200;
const MAX_PYTHON = 100_000;
const PYTHON_WORDS: Record<string, string> = { None: "null", True: "true", False: "false" };

/** Takes a tool's output out of the envelope that its harness put round it. */
export function openResult(raw: string): Result {
  const data = parseData(raw);
  if (isFields(data)) {
    const blocks = Array.isArray(data.content) && data.isError !== true && contentText(data.content);
    if (blocks && !blocks.startsWith("[")) return openResult(blocks);
    const inner = [data.result, data.data, data.content].find((value) => isFields(value) && "stdout" in value);
    return openEnvelope(isFields(inner) ? inner : data) ?? { output: raw, data, exitCode: null };
  }
  const status =
    EXIT_STATUS.exec(raw.slice(0, EDGE)) ?? (raw.length > EDGE ? EXIT_STATUS.exec(raw.slice(-EDGE)) : null);
  const output = withoutColour(status ? withoutHarness(raw) : raw);
  return {
    output,
    data: data ?? (output === raw ? null : parseData(output)),
    exitCode: status ? Number(status[1]) : null,
  };
}

function withoutHarness(raw: string): string {
  return HARNESS_TEXT.reduce((text, pattern) => text.replace(pattern, ""), raw).trimEnd();
}

/** Null for data that is not a shell's result. */
function openEnvelope(fields: Fields): Result | null {
  const status = isFields(fields.metadata) ? fields.metadata : fields;
  const code = EXIT_FIELDS.map((key) => status[key]).find((value) => typeof value === "number");
  const texts = OUTPUT_FIELDS.map((key) => fields[key]).filter((value) => typeof value === "string");
  if (!texts.length || (code === undefined && !("stdout" in fields) && Object.keys(fields).length > 1)) return null;
  const output = withoutColour(texts.filter(Boolean).join("\n"));
  const isCutOff = CUT_OFF_FIELDS.some((key) => fields[key] === true);
  const exitCode =
    isCutOff || (code === undefined && dataOutcome(fields, false, 0)?.state === "failed") ? 1 : (code ?? null);
  return { output, data: parseData(output), exitCode };
}

/** A tool that is written in Python may answer with its dictionary as Python prints it. */
function parsePython(text: string): unknown {
  const json = text.replace(/'((?:[^'\\]|\\.)*)'|"(?:[^"\\]|\\.)*"|\b(?:None|True|False)\b/g, (all, quoted?: string) =>
    quoted === undefined ? (PYTHON_WORDS[all] ?? all) : JSON.stringify(quoted),
  );
  return parseJsonOrNull(json);
}

function parseData(text: string): unknown {
  if (/^\[?\{'/.test(text) && text.length < MAX_PYTHON) return parsePython(text);
  return /^\s*(\{\s*"|\[\s*[[{"\d\]])/.test(text) ? parseJsonOrNull(text) : null;
}

function withoutColour(text: string): string {
  const plain = text.includes("\u001b") ? text.replace(/\u001b\[[\d;]*[A-Za-z]/g, "") : text;
  return plain.includes("\r") ? plain.replace(/\r\n?/g, "\n") : plain;
}
