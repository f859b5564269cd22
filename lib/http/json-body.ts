import type { IncomingMessage, ServerResponse } from "node:http";
import { InputError } from "@/lib/engine";
import { decodeText } from "@/lib/files/decode-text";
import { assertWithin, readStream, type SizeLimit } from "@/lib/files/read-bytes";

const NAME = "The request's body";

export const REPLY_HEADERS = {
  "cache-control": "no-store",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
};

/** Refuses a body over the limit by its stated length, or else as soon as that much has come. */
export async function readJson(request: IncomingMessage, limit: SizeLimit): Promise<unknown> {
  assertWithin(limit, Number(request.headers["content-length"] ?? 0), NAME);
  // Destroying the request would close the connection before the refusal is sent.
  const bytes = await readStream(request.iterator({ destroyOnReturn: false }), NAME, limit);
  const { text } = decodeText(bytes, NAME);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(text.trim() ? `${NAME} is not JSON: ${(error as Error).message}.` : `${NAME} is empty.`);
  }
}

/** Writes a whole reply, and leaves the caller to end it. */
export function writeJson(response: ServerResponse, status: number, body: unknown, headers: object = {}): void {
  const bytes = Buffer.from(JSON.stringify(body));
  response
    .writeHead(status, {
      ...REPLY_HEADERS,
      ...headers,
      "Content-Type": "application/json; charset=utf-8",
      "Content-Length": bytes.length,
    })
    .write(bytes);
}
