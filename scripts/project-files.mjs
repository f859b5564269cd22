import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const TESTS = /\.(test|live)\.tsx?$|(^|[\\/])testing[\\/]/;

/**
 * A file, or all the files in a folder, as paths from the project's root.
 * @param {string} entry
 * @returns {string[]}
 */
export function filesUnder(entry) {
  const found = statSync(path.join(ROOT, entry), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [entry] : [];
  return readdirSync(path.join(ROOT, entry)).flatMap((name) => filesUnder(path.join(entry, name)));
}

/**
 * The same for several entries, in order, and without tests.
 * @param {string[]} entries
 * @returns {string[]}
 */
export function productFiles(entries) {
  return entries
    .flatMap(filesUnder)
    .filter((file) => !TESTS.test(file))
    .sort();
}

/**
 * Undefined if there is no such file.
 * @param {string} file
 */
export function readJson(file) {
  const absolute = path.join(ROOT, file);
  return existsSync(absolute) ? JSON.parse(readFileSync(absolute, "utf8")) : undefined;
}
