import { InputError, MAX_DRAFT_BYTES } from "@/lib/engine";
import { decodeText, encodeText, type DecodedText } from "@/lib/files/decode-text";
import { readBytes, readStream, type SizeLimit } from "@/lib/files/read-bytes";
import { replaceFile } from "@/lib/files/replace-file";
import { nameOf, STANDARD_INPUT, userPath } from "./user-input";

/** UTF-16 takes two bytes a letter. The engine holds the decoded text to the exact limit. */
const DRAFT_LIMIT: SizeLimit = { bytes: 2 * MAX_DRAFT_BYTES + 2, said: "1 MB for a draft. Check it in parts" };

export interface DraftInput extends DecodedText {
  /** As the user gave it. */
  name: string;
  /** Null for standard input. */
  path: string | null;
  bytes: Buffer;
}

/** Reads the draft that an argument names; "-" is standard input. */
export async function readDraft(file: string): Promise<DraftInput> {
  const name = nameOf(file);
  const path = file === STANDARD_INPUT ? null : userPath(file);
  if (!path && process.stdin.isTTY) console.error("Type or paste the draft, then press Ctrl+D.");
  const bytes = await (path ? readBytes(path, name, DRAFT_LIMIT) : readStream(process.stdin, name, DRAFT_LIMIT));
  return { name, path, bytes, ...decodeText(bytes, name) };
}

/** Puts new text where the draft came from, in the encoding that it had. Standard input goes to standard output. */
export async function writeDraft(draft: DraftInput, text: string): Promise<void> {
  const bytes = encodeText({ ...draft, text });
  if (!bytes) {
    throw new InputError(
      `${draft.name}: a fix needs a character that ${draft.encoding} lacks. Save the draft as UTF-8.`,
    );
  }
  if (!draft.path) process.stdout.write(bytes);
  else if (text !== draft.text) await replaceFile(draft.path, draft.name, draft.bytes, bytes);
}
