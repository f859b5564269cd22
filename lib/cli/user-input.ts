import { resolve } from "node:path";
import { InputError } from "@/lib/engine/input-error";

export const STANDARD_INPUT = "-";

/** What messages call the input that an argument names. */
export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? "<stdin>" : file;
}

/** Puts the input's name before a complaint about it. A fault of ours stays as it is. */
export function about(name: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
}

/**
 * A path from the command line, resolved against the folder that it was typed in. `npm run cli` moves to the root of
 * the checkout first; another package's script means its paths from its own root, and is left alone.
 */
export function userPath(path: string): string {
  const { INIT_CWD, npm_lifecycle_event, npm_package_json } = process.env;
  const movedByNpm = npm_lifecycle_event === "cli" && npm_package_json === resolve("package.json");
  return resolve((movedByNpm && INIT_CWD) || ".", path);
}
