import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { InputError, LimitError } from "@/lib/engine/input-error";

export interface SizeLimit {
  bytes: number;
  /** As the refusal names it: "1 MB for a draft". */
  said: string;
}

const PIPE_CHUNK = 64 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "the name is too long",
};

/** An error of the file system as one that names the file and the cause. Any other error is given back as it is. */
export function explainFileError(error: unknown, name: string): unknown {
  if (!(error instanceof Error) || !("syscall" in error)) return error;
  return new InputError(`${name}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? error.message}.`);
}

export function assertWithin(limit: SizeLimit, size: number, name: string): void {
  if (size > limit.bytes) throw new LimitError(`${name}: this is over the limit of ${limit.said}.`);
}

/** Stops reading as soon as the limit is passed. */
export async function readStream(stream: AsyncIterable<Uint8Array>, name: string, limit: SizeLimit): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      assertWithin(limit, (size += chunk.length), name);
      chunks.push(chunk);
    }
  } catch (error) {
    throw explainFileError(error, name);
  }
  return chunks.length === 1 && Buffer.isBuffer(chunks[0]) ? chunks[0] : Buffer.concat(chunks);
}

/** `name` is the path as the user gave it. A pipe has no size to ask for, so the bytes are counted too. */
export async function readBytes(path: string, name: string, limit: SizeLimit): Promise<Buffer> {
  const { size } = await stat(path).catch((error: unknown) => Promise.reject(explainFileError(error, name)));
  assertWithin(limit, size, name);
  return readStream(createReadStream(path, { highWaterMark: Math.max(size, PIPE_CHUNK) }), name, limit);
}
