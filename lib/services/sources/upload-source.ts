import { createHash } from "node:crypto";
import { z } from "zod";
import { sources } from "@/db/schema/sources";
import { readSourceApart } from "@/lib/files/sources/read-apart";
import { ConflictError, defineVerb, type Database } from "../core";
import { type ChangeTransaction, type Impact, NO_IMPACT, withImpact } from "../impact/with-impact";
import { setInUse, storePassages, sweepPassages } from "./search/store-passages";
import { getSource, sourceNamed, subjectOf, type Source } from "./source";

export interface UploadProgress {
  step: "reading" | "indexing";
  /** From 0 to 1. */
  share: number;
}

export interface Upload extends Impact, Pick<Source, "id" | "name" | "warning"> {
  /** `name_taken` changes nothing: another file has that name, and `id` is the source to replace, if that is meant. */
  outcome: "added" | "replaced" | "unchanged" | "name_taken";
}

const input = z.object({
  name: z
    .string()
    .transform((name) =>
      name
        .replace(/\p{Cc}/gu, " ")
        .normalize()
        .trim(),
    )
    .pipe(z.string().min(1, "Give the source a name.").max(255, "Keep the file's name under 255 characters.")),
  content: z.union([z.string().transform((text) => Buffer.from(text)), z.instanceof(Uint8Array)]),
  /** A source that is replaced stays internal if it was. */
  internal: z.boolean().default(false),
  /** The id of the source that this file takes the place of. */
  replaces: z.string().optional(),
  onProgress: z.custom<(progress: UploadProgress) => void>((value) => typeof value === "function").optional(),
});

export const uploadSource = defineVerb({
  permission: "sources.write",
  input,
  async run(ctx, { name, content, internal, replaces, onProgress }): Promise<Upload> {
    const hash = createHash("sha256").update(content).digest("hex");
    const namesake = await sourceNamed(ctx.db, name);
    if (namesake && !replaces) {
      const same = namesake.hash === hash && (namesake.internal || !internal);
      return { id: namesake.id, name, warning: null, outcome: same ? "unchanged" : "name_taken", ...NO_IMPACT };
    }
    await findReplaced(ctx.db, name, replaces);

    const read = await readSourceApart(content, name, (share) => onProgress?.({ step: "reading", share }));
    const contentId = await storePassages(ctx, read.text, (share) => onProgress?.({ step: "indexing", share }));
    const file = { name, hash, contentId, internal, bytes: content.length, textLength: read.text.length };
    try {
      return await withImpact(ctx, (tx) =>
        putInUse(tx, { ...file, format: read.format, warning: read.warning ?? null }, replaces),
      );
    } catch (error) {
      // The re-check can fail after the source is committed.
      const isKept = (await sourceNamed(ctx.db, name))?.contentId === contentId;
      if (!isKept) await setInUse(ctx, contentId, false);
      throw error;
    } finally {
      await sweepPassages(ctx);
    }
  },
});

async function findReplaced(db: Database, name: string, replaces?: string): Promise<Source | undefined> {
  const replaced = replaces ? await getSource(db, replaces) : undefined;
  const namesake = await sourceNamed(db, name);
  if (namesake && namesake.id !== replaces) throw new ConflictError(`Another source is already named “${name}”.`);
  return replaced;
}

type IndexedFile = Omit<Source, "id" | "updatedById" | "updatedByName" | "updatedAt">;

async function putInUse(
  tx: ChangeTransaction,
  file: IndexedFile,
  replaces?: string,
): Promise<Omit<Upload, keyof Impact>> {
  const replaced = await findReplaced(tx.db, file.name, replaces);
  const source: Source = {
    ...file,
    id: replaced?.id ?? crypto.randomUUID(),
    internal: file.internal || (replaced?.internal ?? false),
    updatedById: tx.actor.id,
    updatedByName: tx.actor.name,
    updatedAt: tx.now().toISOString(),
  };
  await tx.db.insert(sources).values(source).onConflictDoUpdate({ target: sources.id, set: source });
  await setInUse(tx, source.contentId, true);
  if (replaced) await setInUse(tx, replaced.contentId, false);

  const outcome = replaced ? "replaced" : "added";
  await tx.audit({
    action: `source.${outcome}`,
    subject: subjectOf(source),
    summary: replaced ? `Replaced the source “${replaced.name}”` : `Added the source “${source.name}”`,
    detail: { File: source.name, Internal: source.internal, "File hash": source.hash },
  });
  // A new source takes away no support, so it re-checks only the drafts that are already wrong.
  await tx.recheck(replaced ? "everything" : { revalued: [] });
  return { id: source.id, name: source.name, warning: source.warning, outcome };
}
