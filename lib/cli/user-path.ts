import { resolve } from "node:path";

/**
 * A path from the command line, resolved against the folder that it was typed in. `npm run cli` moves to the root of
 * the checkout first; another package's script means its paths from its own root, and is left alone.
 */
export function userPath(path: string): string {
  const { INIT_CWD, npm_lifecycle_event, npm_package_json } = process.env;
  const movedByNpm = npm_lifecycle_event === "cli" && npm_package_json === resolve("package.json");
  return resolve((movedByNpm && INIT_CWD) || ".", path);
}
