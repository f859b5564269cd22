import type { JSZipObject } from "jszip";
import { InputError, LimitError } from "@/lib/engine";

export const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
const MAX_PARTS = 10_000;

/**
 * Refuses a .docx or .xlsx that is broken or unpacks too large, before a library loads it whole, and gives the paths of
 * its parts. An archive can lie about its sizes, so the bytes are counted as they unpack, and are not kept.
 */
export async function guardArchive(bytes: Uint8Array, name: string): Promise<string[]> {
  const { default: JSZip } = await import("jszip");
  const archive = await JSZip.loadAsync(bytes).catch((error: unknown) => Promise.reject(unreadable(error, name)));
  const parts = Object.values(archive.files).filter(({ dir }) => !dir);
  if (parts.length > MAX_PARTS) throw new LimitError(`${name}: this holds more than the limit of 10,000 parts.`);
  let room = MAX_UNPACKED_BYTES;
  for (const part of parts) {
    room -= await unpackedSize(part, room).catch((error: unknown) => Promise.reject(unreadable(error, name)));
    if (room < 0) throw new LimitError(`${name}: this unpacks to more than the limit of 100 MB.`);
  }
  return parts.map((part) => part.name);
}

/** Stops as soon as it has passed `room`. */
function unpackedSize(part: JSZipObject, room: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const stream = part.nodeStream();
    let size = 0;
    stream.on("error", reject).on("end", () => resolve(size));
    stream.on("data", (chunk: Uint8Array) => {
      size += chunk.length;
      if (size <= room) return;
      stream.pause();
      resolve(size);
    });
  });
}

function unreadable(error: unknown, name: string): InputError {
  return /encrypted/i.test(String(error))
    ? new InputError(`${name}: this is protected by a password. Save a copy without one.`)
    : new InputError(`${name}: this file is damaged or cut off. Save it again.`);
}
