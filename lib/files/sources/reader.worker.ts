import { parentPort } from "node:worker_threads";
import { InputError, LimitError } from "@/lib/engine";
import { readSource, type ReadSource } from "./read-source";

export type ReaderMessage = { share: number } | { source: ReadSource } | { refusal: string; overLimit: boolean };

function send(message: ReaderMessage): void {
  parentPort?.postMessage(message);
}

parentPort?.once("message", async ({ bytes, name }: { bytes: Uint8Array; name: string }) => {
  try {
    send({ source: await readSource(bytes, name, (share) => send({ share })) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    send({ refusal: error.message, overLimit: error instanceof LimitError });
  }
});
