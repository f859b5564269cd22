/**
 * An error as it may be logged. Drizzle puts a failed query's bound parameters in its message, and they can be a
 * draft or a password hash. Other libraries hang requests on their errors, so only message and stack are kept.
 */
export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return `A ${typeof error} was thrown.`;
  const stack = error.stack ?? `${error.name}: ${error.message}`;
  const { query } = error as { query?: unknown };
  const safe =
    "params" in error && typeof query === "string"
      ? `Failed query: ${query.slice(0, 500)}${stack.includes(error.message) ? stack.slice(stack.indexOf(error.message) + error.message.length) : ""}`
      : stack;
  return error.cause instanceof Error ? `${safe}\nCaused by ${describeFault(error.cause)}` : safe;
}

export function logFault(error: unknown): void {
  console.error(describeFault(error));
}
