import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { finished } from "node:stream";
import { requirePermission, type Context, type VisitorContext } from "@/lib/services/core";
import { admit } from "./admit";
import { BODY_LIMIT, matchPath } from "./endpoint";
import { ENDPOINTS } from "./endpoints";
import { readJson, writeJson } from "./json-body";
import { answerMcp } from "./mcp-over-http";
import { OPENAPI_PATH, openApiDocument } from "./openapi";
import { RateLimit } from "./rate-limit";
import { Refusal, refusalFor, STATUS_OF } from "./refusal";

const MCP_PATH = "/api/mcp";
/** Many clients read no reply until they have sent everything, so the rest of a refused body is let in and dropped. */
const LONGEST_DISCARD_MS = 10_000;

export function isApiRequest({ url = "" }: IncomingMessage): boolean {
  return /^\/api\/(?:v1|mcp)(?:[/?]|$)/.test(url);
}

/** Answers all that takes an API key: /api/v1 and /api/mcp. */
export function createApi(visitor: VisitorContext): RequestListener {
  const limit = new RateLimit();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "", "http://localhost");
    url.pathname = url.pathname.replace(/\/$/, "");
    if (url.pathname === OPENAPI_PATH && request.method === "GET") return writeJson(response, 200, openApiDocument());
    const context = await admit(visitor, limit, request.headers.authorization);
    return (url.pathname === MCP_PATH ? answerMcp : answerEndpoint)(context, url, request, response);
  }

  return (request, response) =>
    void answer(request, response).then(
      () => response.end(),
      (error) => refuse(error, request, response),
    );
}

async function answerEndpoint(
  context: Context,
  { pathname, searchParams }: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const endpoint = ENDPOINTS.find((candidate) => matchPath(candidate, pathname));
  if (!endpoint) throw new Refusal("not_found", `There is no such route. ${OPENAPI_PATH} lists them.`);
  const { method, permission, limit = BODY_LIMIT, status = 200 } = endpoint;
  if (request.method !== method)
    throw new Refusal("method_not_allowed", `This route takes ${method}.`, { Allow: method });
  if (permission) requirePermission(context, permission);
  const input =
    method === "POST"
      ? await readJson(request, limit)
      : { ...Object.fromEntries(searchParams), ...matchPath(endpoint, pathname) };
  writeJson(response, status, await endpoint.answer(context, input));
}

function refuse(error: unknown, request: IncomingMessage, response: ServerResponse): void {
  // A caller that hangs up is no fault of ours, and there is nobody to tell.
  if (request.socket.destroyed) return;
  const { code, message, headers } = refusalFor(error);
  if (response.headersSent) return void response.destroy();
  writeJson(response, STATUS_OF[code], { error: { code, message } }, headers);
  // Ending the reply can close the connection, so that waits for the end of the request.
  const giveUp = setTimeout(() => request.destroy(), LONGEST_DISCARD_MS).unref();
  finished(request.resume(), () => {
    clearTimeout(giveUp);
    response.end();
  });
}
