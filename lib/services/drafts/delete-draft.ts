import { eq } from "drizzle-orm";
import { z } from "zod";
import { drafts } from "@/db/schema/drafts";
import { ConflictError, defineVerb, transact } from "../core";
import { draftId, readDraft, requireOwnDraft, subjectOf } from "./draft";
import { latestVersion } from "./versions";

/** Only a draft that was never checked can be deleted: versions are part of the record. */
export const deleteDraft = defineVerb({
  permission: "drafts.write",
  input: z.object({ id: draftId }),
  run: (ctx, { id }) =>
    transact(ctx, async (tx): Promise<void> => {
      const draft = await readDraft(tx.db, id);
      requireOwnDraft(tx, draft);
      if (await latestVersion(tx.db, id)) {
        throw new ConflictError("This draft has been checked, so its versions are kept. Archive it instead.");
      }
      await tx.db.delete(drafts).where(eq(drafts.id, id));
      await tx.audit({ action: "draft.deleted", subject: subjectOf(draft), summary: `Deleted “${draft.title}”` });
    }),
});
