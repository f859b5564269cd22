const LONGEST_QUERY = 500;

/**
 * An error as it may be logged. Drizzle puts a failed query's bound parameters in its message, and they can be a
 * draft or a password hash. Other libraries hang requests on their errors, so only message and stack are kept.
 */
export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return `A ${typeof error} was thrown.`;
  const { name, message, stack = "", cause, query } = error as Error & { query?: unknown };
  const said = typeof query === "string" ? `Failed query: ${query.slice(0, LONGEST_QUERY)}` : message;
  const frames = stack.includes(message) ? stack.replace(message, "").match(/^ +at .*/gm) : null;
  const lines = [`${name}: ${said}`, ...(frames ?? [])];
  if (cause instanceof Error) lines.push(`Caused by ${describeFault(cause)}`);
  return lines.join("\n");
}

export function logFault(error: unknown): void {
  console.error(describeFault(error));
}
