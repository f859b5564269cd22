import { parentPort } from "node:worker_threads";
import { InputError } from "@/lib/engine";
import { refusalAsData, type RefusalData } from "../refusal-data";
import { readSource, type ReadSource } from "./read-source";

export type ReaderMessage = { share: number } | { source: ReadSource } | RefusalData;

function send(message: ReaderMessage): void {
  parentPort?.postMessage(message);
}

parentPort?.once("message", async ({ bytes, name }: { bytes: Uint8Array; name: string }) => {
  try {
    send({ source: await readSource(bytes, name, (share) => send({ share })) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    send(refusalAsData(error));
  }
});
