import { Worker } from "node:worker_threads";
import { LimitError } from "@/lib/engine";
import { assertWithin } from "../read-bytes";
import { refusalFromData } from "../refusal-data";
import { formatByName, SOURCE_LIMIT } from "./formats";
import { readSource, type ReadSource } from "./read-source";
import type { ReaderMessage } from "./reader.worker";

const HEAP_MB = 2048;
const LONGEST_READ_MS = 5 * 60 * 1000;
/** Text this short is read faster than a thread starts. */
const READ_IN_PLACE_BYTES = 200_000;

/**
 * `readSource` for a server. The libraries that read a large document neither pause nor bound their memory, so they
 * run in a thread that can run out of either without stopping anything else.
 */
export async function readSourceApart(
  bytes: Uint8Array,
  name: string,
  onProgress: (share: number) => void,
): Promise<ReadSource> {
  assertWithin(SOURCE_LIMIT, bytes.length, name);
  const isPacked = /^(?:PK|%PDF)/.test(String.fromCharCode(...bytes.subarray(0, 4))) || formatByName(name) === "pdf";
  const isQuick = !isPacked && bytes.length < READ_IN_PLACE_BYTES;
  // Only the dashboard's build holds the thread's code, and only the dashboard has other requests to hold up.
  if (isQuick || !process.env.NEXT_RUNTIME) return readSource(bytes, name, onProgress);

  const worker = new Worker(new URL("./reader.worker.ts", import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  const tooMuch = (limit: string): LimitError =>
    new LimitError(`${name}: reading this takes more than the limit of ${limit}. Split it into smaller files.`);
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(tooMuch("5 minutes")), LONGEST_READ_MS);
      worker.on("error", (error: NodeJS.ErrnoException) =>
        reject(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? tooMuch("2 GB of memory") : error),
      );
      worker.on("message", (message: ReaderMessage) => {
        if ("share" in message) onProgress(message.share);
        else if ("source" in message) resolve(message.source);
        else reject(refusalFromData(message));
      });
      worker.postMessage({ bytes, name });
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
