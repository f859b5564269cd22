import { CUT_OFF_FIELDS, EXIT_FIELDS, EXIT_STATUS, OUTPUT_FIELDS } from "../knowledge/failures";
import { type Fields, isFields, parseJsonOrNull } from "../transcript/transcript";
import { dataOutcome } from "./outcome";
import type { Step } from "./step";

export type Result = Pick<Step, "output" | "data" | "exitCode">;

const SHELL_HEADER =
  /^(?:(?:(?:Command executed\. )?Exit code|Wall time|Chunk ID|Original token count|Total output lines):? .*\n+|Process .*\n)+(?:Command o|O)utput:\n*/;
const SHELL_FOOTER = /\n?\[(?:The command completed|Command finished|Current working|Python interpreter)[^\n]*\]/g;
const FENCE = /^```\w*\n([^]*?)\n?```\s*(?:Command completed[^]*)?$/;
const TAGS = /^<\w+>-?\d+<\/\w+>\s*<(output|stdout)>\n?([^]*)<\/\1>\s*$/;

/** Takes a tool's output out of the envelope that its harness put round it. */
export function openResult(raw: string): Result {
  const data = parseData(raw);
  if (isFields(data)) {
    const envelope = isFields(data.result) && "stdout" in data.result ? data.result : data;
    return openEnvelope(envelope) ?? { output: raw, data, exitCode: null };
  }
  const status = EXIT_STATUS.exec(raw.slice(0, 200)) ?? (raw.length > 200 ? EXIT_STATUS.exec(raw.slice(-200)) : null);
  const inner = status
    ? raw.replace(SHELL_HEADER, "").replace(SHELL_FOOTER, "").replace(FENCE, "$1").replace(TAGS, "$2")
    : raw.replace(SHELL_HEADER, "");
  const output = withoutColour(inner);
  return {
    output,
    data: data ?? (output === raw ? null : parseData(output)),
    exitCode: status ? Number(status[1]) : null,
  };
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

function parseData(text: string): unknown {
  return /^\s*(\{\s*"|\[\s*[[{"\d\]])/.test(text) ? parseJsonOrNull(text) : null;
}

function withoutColour(text: string): string {
  const plain = text.includes("\u001b") ? text.replace(/\u001b\[[\d;]*[A-Za-z]/g, "") : text;
  return plain.includes("\r") ? plain.replace(/\r\n?/g, "\n") : plain;
}
