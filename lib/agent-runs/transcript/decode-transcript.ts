import { decodeText, sniffEncoding } from "@/lib/files/decode-text";
import type { SizeLimit } from "@/lib/files/read-bytes";
import { MAX_TRANSCRIPT_BYTES } from "./read-transcript";

export const TRANSCRIPT_LIMIT: SizeLimit = { bytes: MAX_TRANSCRIPT_BYTES, said: "100 MB for a transcript" };

/** A log that is still being written may end in the middle of a character. That part of its torn line is dropped. */
export function decodeTranscript(bytes: Uint8Array, name: string): string {
  let end = bytes.length;
  if (sniffEncoding(bytes).encoding === "utf-8")
    while (end > 0 && bytes.length - end < 64 && bytes[end - 1] >= 0x80) end -= 1;
  // The loop may have stopped inside an earlier character, if the line ends in a long run of them.
  while (end > 0 && end < bytes.length && (bytes[end] & 0xc0) === 0x80) end -= 1;
  return decodeText(bytes.subarray(0, end), name).text;
}
