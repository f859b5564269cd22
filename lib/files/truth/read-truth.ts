import { InputError, LimitError, parseTruth, type TruthFile } from "@/lib/engine";
import { TruthError } from "@/lib/engine/facts/parse-truth";
import { decodeText } from "../decode-text";
import { assertWithin, readBytes, type SizeLimit } from "../read-bytes";
import { parseJson } from "./parse-json";
import { parseYaml } from "./parse-yaml";
import { SyntaxFault, type ParsedDocument } from "./parsed-document";

export const TRUTH_FILE_LIMIT: SizeLimit = { bytes: 25 * 1024 * 1024, said: "25 MB for a ground-truth file" };

/** Reads a JSON or YAML ground truth from disk. `name` is the path as the user gave it. */
export async function readTruthFile(path: string, name = path): Promise<TruthFile> {
  return readTruth(await readBytes(path, name, TRUTH_FILE_LIMIT), name);
}

/** Every error names the file, the line and column where there is one, and the cause. */
export function readTruth(bytes: Uint8Array, name: string): TruthFile {
  assertWithin(TRUTH_FILE_LIMIT, bytes.length, name);
  const text = decodeText(bytes, name).text.replace(/\r\n?/g, "\n");
  if (!text.trim()) throw new InputError(`${name}: the ground-truth file is empty.`);

  const faultAt = (offset: number, message: string): InputError => {
    const lines = text.slice(0, offset).split("\n");
    return new InputError(`${name}:${lines.length}:${lines[lines.length - 1].length + 1}: ${message}`);
  };
  let document: ParsedDocument | undefined;
  try {
    document = isJson(text, name) ? parseJson(text) : parseYaml(text);
    return parseTruth(document.value);
  } catch (error) {
    if (error instanceof SyntaxFault) throw faultAt(error.offset, error.message);
    if (error instanceof TruthError) throw faultAt(document?.offsetOf(error.place) ?? 0, error.message);
    throw error instanceof LimitError ? new LimitError(`${name}: ${error.message}`) : error;
  }
}

function isJson(text: string, name: string): boolean {
  return /\.json$/i.test(name) || (!/\.ya?ml$/i.test(name) && /^\s*[{[]/.test(text));
}
