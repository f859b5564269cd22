import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

function defaultFolder(): string {
  return path.resolve(/* turbopackIgnore: true */ ".hallucination-guard");
}

export function fileUrl(file: string): string {
  return pathToFileURL(file).href;
}

export function databaseUrl(): string {
  return process.env.DATABASE_URL || fileUrl(path.join(defaultFolder(), "data.db"));
}

/** The absolute path of a `file:` URL or a bare path, or null for a remote database. */
export function databaseFile(url: string): string | null {
  if (url.startsWith("file://")) return fileURLToPath(url);
  if (/^[a-z][a-z\d+]+:\/\//i.test(url)) return null;
  return path.resolve(/* turbopackIgnore: true */ url.replace(/^file:/, ""));
}

/** Where files that belong with the data are kept. */
export function dataFolder(): string {
  const file = databaseFile(databaseUrl());
  return file ? path.dirname(file) : defaultFolder();
}
