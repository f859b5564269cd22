import { InputError } from "@/lib/engine";

const MESSAGES = {
  no_key:
    "No model is connected. To turn this on, set ANTHROPIC_API_KEY where Hallucination Guard runs, and start it again.",
  bad_key: "The model's service refused the API key (401). Check ANTHROPIC_API_KEY.",
  forbidden: "The API key is not allowed to use this model (403). Check the account's access, or choose another model.",
  no_credit: "The model's account is out of credit (402). Check its billing.",
  unknown_model:
    "The model's service does not know this model (404). Check its name, and ANTHROPIC_BASE_URL if it is set.",
  too_long: "The request is too long for the model. Use a shorter text.",
  rejected: "The model's service rejected the request.",
  rate_limited: "The model's rate limit was reached (429). Wait a minute, then try again.",
  overloaded: "The model is overloaded (529). Try again in a moment.",
  server_error: "The model's service had an error. Try again in a moment.",
  unreachable: "The model's service could not be reached. Check the network, and ANTHROPIC_BASE_URL if it is set.",
  timeout: "The model timed out before it answered. Try again.",
  stalled: "The model's reply stalled part-way and timed out. Try again.",
  broken_stream: "The connection to the model broke before its reply was complete. Try again.",
  refused: "The model refused this request. Reword it and try again.",
  cut_off: "The model's reply was cut off at its length limit. Ask for less at a time.",
  empty: "The model's reply was empty. Try again.",
  malformed: "The model's reply was not in the required form, so it was not used. Try again.",
  cancelled: "Cancelled before the model had finished.",
} as const;

export type ModelFailure = keyof typeof MESSAGES;

/**
 * A call that gave no usable reply. It is an InputError because every surface treats it as one: the
 * message is safe to show, and says what to do. It never carries the SDK's error, which holds the request.
 */
export class ModelError extends InputError {
  override name = "ModelError";

  constructor(
    readonly failure: ModelFailure,
    detail?: string,
  ) {
    super(detail ? `${MESSAGES[failure]} ${detail}` : MESSAGES[failure]);
  }
}
