import { randomUUID } from "node:crypto";
import { access, chmod, constants, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "@/lib/engine";
import { explainFileError } from "./read-bytes";

/**
 * Swaps a file's content in one step, so that a crash or a full disk leaves the old one whole. It keeps the file's
 * permissions and any symbolic link to it, and refuses if the file no longer holds `before`.
 */
export async function replaceFile(path: string, name: string, before: Buffer, after: Buffer): Promise<void> {
  let temporary: string | undefined;
  try {
    const target = await realpath(path);
    const file = await stat(target);
    if (!file.isFile()) throw new InputError(`${name}: this is not an ordinary file, so it cannot be rewritten.`);
    await access(target, constants.W_OK);
    temporary = join(dirname(target), `.${randomUUID()}.tmp`);
    await writeFile(temporary, after, { mode: 0o600, flush: true });
    await chmod(temporary, file.mode);
    if (!before.equals(await readFile(target))) {
      throw new InputError(`${name}: this changed while it was being checked, so it was left as it is.`);
    }
    await rename(temporary, target);
  } catch (error) {
    if (temporary) await rm(temporary, { force: true });
    throw explainFileError(error, name);
  }
}
