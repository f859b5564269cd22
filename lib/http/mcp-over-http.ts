import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { createMcpServer } from "@/lib/mcp/server";
import { storedRecords } from "@/lib/mcp/stored-records";
import type { Context } from "@/lib/services/core";
import { BODY_LIMIT } from "./endpoint";
import { readJson, REPLY_HEADERS } from "./json-body";

/** Each request gets a server of its own, which acts as its key. No session is kept. */
export async function answerMcp(
  context: Context,
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { method } = request;
  const parsedBody = method === "POST" ? await readJson(request, BODY_LIMIT) : undefined;
  const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]);
  const handler = createMcpHandler(() => createMcpServer(storedRecords(context)));
  try {
    const reply = await handler.fetch(new Request(url, { method, headers }), { parsedBody });
    response.writeHead(reply.status, { ...Object.fromEntries(reply.headers), ...REPLY_HEADERS });
    await pipeline((reply.body as ReadableStream | null) ?? [], response);
  } finally {
    await handler.close();
  }
}
