import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "@/lib/engine/input-error";

const SKIPPED_FOLDERS = new Set([".git", "node_modules", ".venv", "__pycache__"]);
const MAX_ENTRIES = 200_000;

/** A folder that is only read, and never left: no `..` and no symbolic link leads out of it. */
export class Workspace {
  readonly root: string;

  constructor(folder: string) {
    try {
      this.root = realpathSync(folder);
    } catch {
      throw new InputError(`The workspace ${folder} does not exist.`);
    }
    if (!statSync(this.root).isDirectory()) throw new InputError(`The workspace ${folder} is a file, not a folder.`);
  }

  /** The real path of something in the folder. "outside" when the path leads out of it, so that nothing is known. */
  locate(path: string): { real: string } | "missing" | "outside" {
    const wanted = resolve(this.root, path);
    if (!this.holds(wanted)) return "outside";
    for (let known = wanted; this.holds(known); known = dirname(known)) {
      const real = realPathOrNull(known);
      if (real === null) continue;
      if (!this.holds(real)) return "outside";
      return known === wanted ? { real } : "missing";
    }
    return "missing";
  }

  /** Every file and folder, as a relative path with forward slashes. Links are not followed. */
  *entries(): Generator<string> {
    const folders = [""];
    let count = 0;
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
      for (const entry of listOrNothing(join(this.root, folder))) {
        if (SKIPPED_FOLDERS.has(entry.name)) continue;
        if ((count += 1) > MAX_ENTRIES) return;
        const path = folder + entry.name;
        if (entry.isDirectory()) folders.push(`${path}/`);
        yield path;
      }
    }
  }

  /** When anything in it last changed, in milliseconds. A folder's own time shows a deletion. */
  lastChange(ignored: string): number {
    const skipped = realPathOrNull(ignored);
    let latest = 0;
    for (const entry of this.entries()) {
      const path = join(this.root, entry);
      if (path !== skipped) latest = Math.max(latest, lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    }
    return latest || statSync(this.root).mtimeMs;
  }

  private holds(path: string): boolean {
    const inside = relative(this.root, path);
    return inside !== ".." && !inside.startsWith(`..${sep}`) && !isAbsolute(inside);
  }
}

function realPathOrNull(path: string): string | null {
  try {
    return realpathSync(path);
  } catch {
    return null;
  }
}

function listOrNothing(folder: string): { name: string; isDirectory(): boolean }[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
