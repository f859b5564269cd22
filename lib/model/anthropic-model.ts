import Anthropic from "@anthropic-ai/sdk";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import type {
  MessageCreateParamsBase,
  MessageDeltaUsage,
  StopReason,
  Usage,
} from "@anthropic-ai/sdk/resources/messages";
import { assertFinished, explainFailure } from "./explain-failure";
import type { Model, ModelCall, ModelNames, ModelRequest } from "./model";
import { ModelError } from "./model-error";

export interface Patience {
  /** The longest silence in a streamed reply, before its first word or between two. */
  silenceMs: number;
  /** The longest that one call may take, with the SDK's own retries. */
  deadlineMs: number;
}

interface AnthropicOptions {
  apiKey: string;
  baseURL: string | null;
  names: ModelNames;
  patience: Patience;
  onCall?: (call: ModelCall) => void;
}

const DEFAULT_MAX_TOKENS = 8192;

/** One call in progress. */
interface Exchange {
  params: Omit<MessageCreateParamsBase, "stream">;
  signal: AbortSignal;
  call: ModelCall;
  midStream: boolean;
}

export function anthropicModel({ apiKey, baseURL, names, patience, onCall }: AnthropicOptions): Model {
  const client = new Anthropic({
    apiKey,
    baseURL,
    timeout: patience.deadlineMs,
    streamIdleTimeout: patience.silenceMs,
    // The SDK's logs and traces can hold drafts.
    logLevel: "off",
    openTelemetry: false,
  });

  async function exchange<T>(request: ModelRequest, run: (exchange: Exchange) => Promise<T>): Promise<T> {
    const model = request.model ?? names[request.job];
    const controller = new AbortController();
    const cancel = (): void => controller.abort(new ModelError("cancelled"));
    const deadline = setTimeout(() => controller.abort(new ModelError("timeout")), patience.deadlineMs);
    if (request.signal?.aborted) cancel();
    request.signal?.addEventListener("abort", cancel);

    const call = { job: request.job, model, tokens: { input: 0, output: 0, cache_read: 0, cache_write: 0 } };
    const current = { params: paramsOf(request, model), signal: controller.signal, call, midStream: false };
    try {
      return await run(current);
    } catch (error) {
      throw explainFailure(controller.signal.reason ?? error, { apiKey, midStream: current.midStream });
    } finally {
      clearTimeout(deadline);
      request.signal?.removeEventListener("abort", cancel);
      // A refused or broken reply is paid for too.
      if (Object.values(call.tokens).some(Boolean)) onCall?.(call);
    }
  }

  return {
    names,

    write: (request) =>
      exchange(request, async (current) => {
        const { params, signal, call } = current;
        const stream = await client.messages.create(
          { ...params, stream: true },
          { signal, timeout: patience.silenceMs },
        );
        current.midStream = true;

        let text = "";
        let stopReason: StopReason | null = null;
        for await (const event of stream) {
          if (event.type === "message_start") countTokens(call, event.message.usage);
          else if (event.type === "message_delta") {
            countTokens(call, event.usage);
            stopReason = event.delta.stop_reason;
          } else if (event.type === "content_block_delta" && event.delta.type === "text_delta") {
            text += event.delta.text;
            request.onText?.(event.delta.text);
          }
        }
        // The SDK ends the loop quietly when the stream is aborted or closed early.
        if (!stopReason) throw new ModelError("broken_stream");
        assertFinished(stopReason);
        if (!text.trim()) throw new ModelError("empty");
        return { text, call };
      }),

    extract: (request) =>
      exchange(request, async ({ params, signal, call }) => {
        // Not `messages.parse()`: it hides a refusal or a cut-off reply behind a generic error.
        const { type, schema } = zodOutputFormat(request.schema);
        const message = await client.messages.create(
          { ...params, output_config: { format: { type, schema } } },
          { signal },
        );
        if (!Array.isArray(message?.content)) throw new ModelError("malformed");
        countTokens(call, message.usage);
        assertFinished(message.stop_reason);

        const json = message.content.map((block) => (block.type === "text" ? block.text : "")).join("");
        const parsed = request.schema.safeParse(JSON.parse(json));
        if (!parsed.success) throw new ModelError("malformed");
        return { value: parsed.data, call };
      }),
  };
}

function paramsOf({ prompt, maxTokens = DEFAULT_MAX_TOKENS }: ModelRequest, model: string): Exchange["params"] {
  return {
    model,
    max_tokens: maxTokens,
    // The cache matches on a prefix, so the shared block goes before anything that varies.
    system: [
      ...(prompt.reference
        ? [{ type: "text", text: prompt.reference, cache_control: { type: "ephemeral" } } as const]
        : []),
      { type: "text", text: prompt.instructions },
    ],
    messages: [{ role: "user", content: prompt.message }],
  };
}

/** A stream reports running totals, and leaves out those that have not changed. */
function countTokens({ tokens }: ModelCall, usage: Usage | MessageDeltaUsage | undefined): void {
  tokens.input = usage?.input_tokens ?? tokens.input;
  tokens.output = usage?.output_tokens ?? tokens.output;
  tokens.cache_read = usage?.cache_read_input_tokens ?? tokens.cache_read;
  tokens.cache_write = usage?.cache_creation_input_tokens ?? tokens.cache_write;
}
