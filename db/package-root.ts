import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds the migrations and the built app, whether this runs from source or from a bundle. */
export function packageRoot(): string {
  let folder = path.dirname(fileURLToPath(import.meta.url));
  while (!existsSync(path.join(folder, "db", "migrations"))) {
    if (folder === path.dirname(folder)) throw new Error("This installation has no db/migrations folder.");
    folder = path.dirname(folder);
  }
  return folder;
}
