import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@/lib/engine";
import { explainFileError, readBytes } from "../read-bytes";
import { formatByName, isUnreadDocument, SOURCE_LIMIT } from "./formats";
import { readSource } from "./read-source";

/** Hidden files, installed packages, and the lock files that Office keeps beside an open document. */
const PASSED_OVER = /^(?:\.|~\$|node_modules$|__MACOSX$)/;

/** `name` is the path as the user would write it. */
interface Place {
  path: string;
  name: string;
}

export interface GatheredSources {
  sources: { name: string; text: string }[];
  /** Every file that was seen, whether or not it is a document. */
  files: string[];
  /** What was not read, and why. */
  problems: string[];
}

/**
 * Reads files, and the documents under folders, each once and in order of name. One that cannot be read does not stop
 * the others, but a path that leads nowhere is an error. The files at `except` are left out.
 */
export async function gatherSources(
  places: readonly Place[],
  except: readonly string[] = [],
): Promise<GatheredSources> {
  const gathered: GatheredSources = { sources: [], files: [], problems: [] };
  const seen = new Set(await Promise.all(except.map(realOrGiven)));

  async function visit({ path, name }: Place, asked: boolean): Promise<void> {
    const real = await realOrGiven(path);
    if (seen.has(real)) return;
    seen.add(real);
    try {
      const found = await stat(path).catch(() => null);
      if (found?.isFile()) gathered.files.push(name);
      if (found?.isDirectory()) {
        for (const entry of (await readdir(path)).filter((entry) => !PASSED_OVER.test(entry)).sort()) {
          await visit({ path: join(path, entry), name: join(name, entry) }, false);
        }
      } else if (asked || ((formatByName(name) || isUnreadDocument(name)) && found?.isFile() !== false)) {
        const { text, warning } = await readSource(await readBytes(path, name, SOURCE_LIMIT), name);
        gathered.sources.push({ name, text });
        if (warning) gathered.problems.push(`${name}: ${warning}`);
      }
    } catch (error) {
      const explained = explainFileError(error, name);
      if (!(explained instanceof InputError)) throw explained;
      gathered.problems.push(explained.message);
    }
  }

  for (const { path, name } of places) {
    await stat(path).catch((error: unknown) => Promise.reject(explainFileError(error, name)));
  }
  for (const place of places) await visit(place, true);
  return gathered;
}

function realOrGiven(path: string): Promise<string> {
  return realpath(path).catch(() => path);
}
