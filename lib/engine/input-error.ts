/** Input that the user can mend. Its message names the cause and is safe to show as it is. */
export class InputError extends Error {
  override name = "InputError";
}

/** Input past one of the stated limits. */
export class LimitError extends InputError {
  override name = "LimitError";
}
