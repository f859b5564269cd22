import { once } from "node:events";
import { InputError, LimitError } from "@/lib/engine/input-error";
import { readLines } from "@/lib/files/read-lines";
import { EXIT } from "./exit-status";

type BatchRequest = Record<string, unknown>;

const MAX_LINE_MB = 128;

/**
 * Answers each line of JSON on standard input with one on standard output, in order and as it arrives: the answer
 * plus `id`, or `{id, error}` when `answer` throws. Gives the exit status.
 */
export async function runBatch(answer: (request: BatchRequest) => Promise<object> | object): Promise<number> {
  let status: number = EXIT.clear;
  let number = 0;
  for await (const line of readLines(process.stdin, MAX_LINE_MB * 1024 * 1024)) {
    number++;
    if (line?.trim() === "") continue;
    let id: unknown = null;
    let reply: object;
    try {
      const request = parseRequest(line);
      id = request.id ?? null;
      reply = { id, ...(await answer(request)) };
    } catch (error) {
      // Even a fault of our own costs only its request; its trace goes to standard error.
      if (!(error instanceof InputError)) console.error(error);
      reply = { id, error: `line ${number}: ${error instanceof InputError ? error.message : "the check broke down."}` };
      status = EXIT.badInput;
    }
    if (!process.stdout.write(`${JSON.stringify(reply)}\n`)) await once(process.stdout, "drain");
  }
  return status;
}

function parseRequest(line: string | null): BatchRequest {
  if (line === null) throw new LimitError(`the request is over the limit of ${MAX_LINE_MB} MB.`);
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch (error) {
    throw new InputError(`not valid JSON: ${(error as Error).message}.`);
  }
  if (typeof request === "object" && request !== null && !Array.isArray(request)) return request as BatchRequest;
  throw new InputError("a request must be a JSON object.");
}
