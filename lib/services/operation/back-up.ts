import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { InputError } from "@/lib/engine";
import { explainFileError } from "@/lib/files/read-bytes";
import { defineVerb } from "../core";

/** Copies the database as it is at one moment, while others go on writing. The file appears whole or not at all. */
export const backUp = defineVerb({
  permission: "database.backup",
  input: z.object({ file: z.string().min(1) }),
  async run({ db }, { file }) {
    if (existsSync(file)) throw new InputError(`${file} exists already, and was left as it is. Choose a new name.`);
    const partial = `${file}.${randomUUID()}.partial`;
    // It will hold password hashes and internal figures, so only its owner may read it.
    const handle = await open(partial, "wx", 0o600).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "ENOENT" ? new InputError(`${file}: no such folder.`) : explainFileError(error, file);
    });
    try {
      await db.run(sql`vacuum into ${partial}`);
      await handle.sync();
      await rename(partial, file);
    } finally {
      await handle.close();
      await rm(partial, { force: true });
    }
  },
});
