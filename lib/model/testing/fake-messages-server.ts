import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readBody } from "node:stream/consumers";

interface FakeReply {
  text?: string;
  /** Sent as the text of a structured reply. */
  json?: unknown;
  stopReason?: string;
  /** Answers with this HTTP error instead. The SDK asks three times for a 429 or a 5xx: use `always`. */
  status?: number;
  /** `hang` never answers. The others end a stream badly, after its text. */
  fault?: "hang" | "stall" | "break" | "close" | "overload";
  /** Holds a stream open after its text until this settles. */
  until?: Promise<unknown>;
}

export interface FakeRequest {
  headers: IncomingHttpHeaders;
  body: { model: string; stream?: boolean; system?: { text: string }[]; messages: { content: string }[] };
  /** Everything that the model would read. */
  text: string;
  /** Settles when the reply is finished, or the client has gone. */
  closed: Promise<unknown>;
}

/** A string is a reply with that text. */
export type Scripted = string | FakeReply | ((request: FakeRequest) => string | FakeReply);

export interface FakeMessagesServer {
  /** For `connectModel({ env })`, or a child process. */
  env: { ANTHROPIC_API_KEY: string; ANTHROPIC_BASE_URL: string };
  requests: FakeRequest[];
  /** Queues replies, one for each request. A request with nothing to answer it gets a 400. */
  reply(...replies: Scripted[]): void;
  /** The reply once the queue is empty. */
  always(reply: Scripted): void;
  reset(): void;
  close(): Promise<void>;
}

const FAKE_USAGE = {
  input_tokens: 120,
  output_tokens: 45,
  cache_read_input_tokens: 800,
  cache_creation_input_tokens: 0,
};

/** The Messages API on loopback, answering from a script. */
export async function startFakeMessagesServer(): Promise<FakeMessagesServer> {
  const requests: FakeRequest[] = [];
  const queue: Scripted[] = [];
  let fallback: Scripted | undefined;

  const server = createServer(async (incoming, response) => {
    const body: FakeRequest["body"] = JSON.parse(await readBody(incoming));
    const text = [...(body.system ?? []).map((block) => block.text), ...body.messages.map((turn) => turn.content)].join(
      "\n",
    );
    const request = { headers: incoming.headers, body, text, closed: once(response, "close") };
    requests.push(request);

    const scripted = queue.shift() ?? fallback;
    if (scripted === undefined) return sendError(response, 400, "the fake server has no reply left");
    const reply = typeof scripted === "function" ? scripted(request) : scripted;
    await answer(response, request, typeof reply === "string" ? { text: reply } : reply);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  return {
    env: {
      ANTHROPIC_API_KEY: "dummy-key-for-the-fake-server",
      ANTHROPIC_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    },
    requests,
    reply: (...replies) => void queue.push(...replies),
    always: (reply) => void (fallback = reply),
    reset() {
      requests.length = queue.length = 0;
      fallback = undefined;
    },
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

function sendError(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1" });
  response.end(JSON.stringify({ type: "error", error: { type: "api_error", message } }));
}

async function answer(response: ServerResponse, { body }: FakeRequest, reply: FakeReply): Promise<void> {
  if (reply.fault === "hang") return;
  if (reply.status) return sendError(response, reply.status, reply.text ?? "a scripted error");

  const text = reply.text ?? JSON.stringify(reply.json) ?? "";
  const stop = { stop_reason: reply.stopReason ?? "end_turn", stop_sequence: null };
  const message = { id: "msg_fake", type: "message", role: "assistant", model: body.model };
  if (!body.stream) {
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify({ ...message, ...stop, content: [{ type: "text", text }], usage: FAKE_USAGE }));
    return;
  }

  const send = (type: string, data: object = {}): Promise<unknown> =>
    new Promise((sent) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`, sent));
  response.writeHead(200, { "content-type": "text/event-stream" });
  await send("message_start", {
    message: { ...message, content: [], stop_reason: null, usage: { ...FAKE_USAGE, output_tokens: 1 } },
  });
  await send("content_block_start", { index: 0, content_block: { type: "text", text: "" } });
  for (const word of text.match(/\S+\s*|\s+/g) ?? []) {
    await send("content_block_delta", { index: 0, delta: { type: "text_delta", text: word } });
  }
  await reply.until;

  if (reply.fault === "stall") return;
  if (reply.fault === "break") return void response.socket?.end();
  if (reply.fault === "overload") await send("error", { error: { type: "overloaded_error", message: "Overloaded" } });
  if (!reply.fault) {
    await send("content_block_stop", { index: 0 });
    await send("message_delta", { delta: stop, usage: { output_tokens: FAKE_USAGE.output_tokens } });
    await send("message_stop");
  }
  response.end();
}
