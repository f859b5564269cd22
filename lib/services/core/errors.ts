import { InputError, LimitError } from "@/lib/engine/input-error";

export class ForbiddenError extends Error {
  override name = "ForbiddenError";
}

export class NotFoundError extends Error {
  override name = "NotFoundError";
}

/** Someone else got there first, or the thing is no longer in a state that allows this. */
export class ConflictError extends Error {
  override name = "ConflictError";
}

/** Input that failed a verb's schema, with a message for each field at fault. */
export class FieldsError extends InputError {
  constructor(
    message: string,
    readonly fields: Record<string, string>,
  ) {
    super(message);
  }
}

export interface Failure {
  code: "forbidden" | "not_found" | "conflict" | "bad_input" | "too_large";
  message: string;
  fields?: Record<string, string>;
}

/** What may be told to the user of an error. Null means a fault of ours, whose message is not for them. */
export function describeFailure(error: unknown): Failure | null {
  if (error instanceof ForbiddenError) return { code: "forbidden", message: error.message };
  if (error instanceof NotFoundError) return { code: "not_found", message: error.message };
  if (error instanceof ConflictError) return { code: "conflict", message: error.message };
  if (error instanceof LimitError) return { code: "too_large", message: error.message };
  if (error instanceof FieldsError) return { code: "bad_input", message: error.message, fields: error.fields };
  if (error instanceof InputError) return { code: "bad_input", message: error.message };
  return null;
}
