import { describeFailure, logFault } from "@/lib/services/core";

export const STATUS_OF = {
  bad_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  unexpected: 500,
} as const;

/** A request that is not answered, and why. */
export class Refusal extends Error {
  constructor(
    readonly code: keyof typeof STATUS_OF,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** Any error as what the caller may be told. A fault of ours is logged, and its message kept back. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const failure = describeFailure(error);
  if (failure) return new Refusal(failure.code, failure.message);
  logFault(error);
  return new Refusal("unexpected", "Something went wrong on the server. Please try again.");
}
