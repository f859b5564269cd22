import { APIConnectionError, APIConnectionTimeoutError, APIError } from "@anthropic-ai/sdk";
import type { StopReason } from "@anthropic-ai/sdk/resources/messages";
import { ModelError, type ModelFailure } from "./model-error";

const BY_STATUS: Record<number, ModelFailure> = {
  401: "bad_key",
  402: "no_credit",
  403: "forbidden",
  404: "unknown_model",
  408: "timeout",
  413: "too_long",
  429: "rate_limited",
  504: "timeout",
  529: "overloaded",
};

/** An error event in mid-stream has a type but no status. */
const BY_TYPE: Record<string, ModelFailure> = {
  overloaded_error: "overloaded",
  rate_limit_error: "rate_limited",
  timeout_error: "timeout",
};

const BY_STOP_REASON: Partial<Record<StopReason, ModelFailure>> = {
  refusal: "refused",
  max_tokens: "cut_off",
  model_context_window_exceeded: "cut_off",
};

const MAX_DETAIL_LENGTH = 300;

/** Turns whatever the SDK threw into a message for a person. `midStream` is true once a reply has begun. */
export function explainFailure(
  error: unknown,
  { apiKey, midStream }: { apiKey: string; midStream: boolean },
): ModelError {
  if (error instanceof ModelError) return error;
  if (error instanceof APIConnectionTimeoutError) return new ModelError(midStream ? "stalled" : "timeout");
  if (error instanceof SyntaxError) return new ModelError("malformed");
  if (error instanceof APIConnectionError || !(error instanceof APIError)) {
    return new ModelError(midStream ? "broken_stream" : "unreachable");
  }

  const known = BY_STATUS[error.status ?? 0] ?? BY_TYPE[error.type ?? ""];
  if (known) return new ModelError(known);
  if (!error.status || error.status >= 500) return new ModelError("server_error");
  // A 400 has many causes, and only the service can name this one. A proxy may echo the key in its answer.
  const said = error.apiMessage?.replaceAll(apiKey, "[key]").slice(0, MAX_DETAIL_LENGTH);
  return new ModelError("rejected", said ? `It said: ${said}` : `Its status was ${error.status}.`);
}

export function assertFinished(stopReason: StopReason | null): void {
  if (stopReason !== "end_turn") throw new ModelError((stopReason && BY_STOP_REASON[stopReason]) ?? "malformed");
}
