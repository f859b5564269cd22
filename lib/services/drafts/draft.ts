import { createHash } from "node:crypto";
import { eq, getTableColumns } from "drizzle-orm";
import { z } from "zod";
import { drafts, draftTexts } from "@/db/schema/drafts";
import { AUDIENCES } from "@/lib/engine";
import {
  type AuditEvent,
  can,
  ConflictError,
  type Context,
  type Database,
  NotFoundError,
  requirePermission,
} from "../core";

export { DRAFT_STATUSES } from "@/db/schema/drafts";

export type Draft = typeof drafts.$inferSelect & { text: string };
export type DraftStatus = Draft["status"];

export const draftId = z.string().min(1).max(100);
export const audienceInput = z.enum(AUDIENCES, "The audience must be external, confidential or internal.");

/** A draft, and optionally the revision that the caller is looking at. */
export const draftRef = z.object({ id: draftId, revision: z.number().int().optional() });

export function hashText(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export async function findDraft(db: Database, id: string): Promise<Draft | undefined> {
  const [draft] = await db
    .select({ ...getTableColumns(drafts), text: draftTexts.text })
    .from(drafts)
    .innerJoin(draftTexts, eq(draftTexts.draftId, drafts.id))
    .where(eq(drafts.id, id));
  return draft;
}

export async function readDraft(db: Database, id: string): Promise<Draft> {
  const draft = await findDraft(db, id);
  if (!draft) throw new NotFoundError("That draft does not exist. It may have been deleted.");
  return draft;
}

export function mayChange({ actor }: Context, draft: Pick<Draft, "authorId">): boolean {
  return draft.authorId === actor.id || can(actor, "drafts.manage");
}

export function requireOwnDraft(ctx: Context, draft: Draft): void {
  if (!mayChange(ctx, draft)) requirePermission(ctx, "drafts.manage");
}

export function requireEditable(ctx: Context, draft: Draft): void {
  requireOwnDraft(ctx, draft);
  if (draft.archived) throw new ConflictError("This draft is archived. Restore it to work on it.");
}

type Seen = Pick<Draft, "id"> & Partial<Pick<Draft, "revision" | "audience">>;

/** Refuses if the draft's text or audience is not what the caller saw. */
export async function readDraftAsSeen(db: Database, seen: Seen): Promise<Draft> {
  const draft = await readDraft(db, seen.id);
  if ((seen.revision ?? draft.revision) !== draft.revision || (seen.audience ?? draft.audience) !== draft.audience) {
    throw new ConflictError("This draft was just changed somewhere else. Look it over and try again.");
  }
  return draft;
}

export async function readDraftToChange(ctx: Context, seen: Seen): Promise<Draft> {
  const draft = await readDraftAsSeen(ctx.db, seen);
  requireEditable(ctx, draft);
  return draft;
}

export function subjectOf({ id }: Pick<Draft, "id">): AuditEvent["subject"] {
  return { type: "draft", id };
}
