import { readdirSync, readFileSync, statSync } from "node:fs";
import type { Workspace } from "./workspace";

// Git itself is never run: a repository's settings can make it run other programs, or fetch.

const INDEX_HEADER = 8;
const FANOUT = 256 * 4;
const HASH_BYTES = 20;

/** False for a folder with no repository, and for a linked worktree, whose repository is outside it. */
export function hasRepository(workspace: Workspace): boolean {
  return typeof workspace.locate(".git/objects") === "object";
}

export function hasBranch(workspace: Workspace, name: string): boolean {
  const remotes = list(workspace, ".git/refs/remotes").map((remote) => `remotes/${remote}`);
  if (["heads", "tags", ...remotes].some((folder) => read(workspace, `.git/refs/${folder}/${name}`))) return true;
  if (read(workspace, ".git/HEAD")?.toString().trim() === `ref: refs/heads/${name}`) return true;
  const packed = read(workspace, ".git/packed-refs")?.toString() ?? "";
  return packed
    .split("\n")
    .some((line) => line.trim().replace(/^\w+ refs\/(heads|tags|remotes\/[^/]+)\//, "") === name);
}

/** Whether any object's hash starts with these hex digits, loose or packed. */
export function hasObject(workspace: Workspace, prefix: string): boolean {
  if (list(workspace, `.git/objects/${prefix.slice(0, 2)}`).some((rest) => rest.startsWith(prefix.slice(2))))
    return true;
  const indexes = list(workspace, ".git/objects/pack").filter((name) => name.endsWith(".idx"));
  return indexes.some((name) => packHolds(read(workspace, `.git/objects/pack/${name}`), prefix));
}

/** A pack's index starts with a table of how many hashes there are up to each first byte, and then lists them. */
function packHolds(index: Buffer | null, prefix: string): boolean {
  if (!index || index.length < INDEX_HEADER + FANOUT) return false;
  const first = Number.parseInt(prefix.slice(0, 2), 16);
  const countUpTo = (byte: number): number => (byte < 0 ? 0 : index.readUInt32BE(INDEX_HEADER + byte * 4));
  const offsetOf = (entry: number): number => INDEX_HEADER + FANOUT + entry * HASH_BYTES;
  for (let entry = countUpTo(first - 1); entry < countUpTo(first) && offsetOf(entry) < index.length; entry += 1) {
    if (index.toString("hex", offsetOf(entry), offsetOf(entry + 1)).startsWith(prefix)) return true;
  }
  return false;
}

function read(workspace: Workspace, path: string): Buffer | null {
  const place = workspace.locate(path);
  return typeof place === "object" && statSync(place.real).isFile() ? readFileSync(place.real) : null;
}

function list(workspace: Workspace, path: string): string[] {
  const place = workspace.locate(path);
  return typeof place === "object" && statSync(place.real).isDirectory() ? readdirSync(place.real) : [];
}
