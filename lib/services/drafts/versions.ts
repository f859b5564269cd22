import { desc, eq, getTableColumns } from "drizzle-orm";
import { draftVersions } from "@/db/schema/versions";
import type { Database } from "../core";
import type { Draft } from "./draft";

export type Version = typeof draftVersions.$inferSelect;
export type VersionSummary = Omit<Version, "text" | "report">;

const { text: _text, report: _report, ...summary } = getTableColumns(draftVersions);
export const VERSION_SUMMARY = summary;

type Content = Pick<Draft, "textHash" | "audience">;

export function sameContent(one: Content | undefined, other: Content): boolean {
  return one?.textHash === other.textHash && one.audience === other.audience;
}

export async function readVersion(db: Database, id: string): Promise<Version> {
  const [version] = await db.select().from(draftVersions).where(eq(draftVersions.id, id));
  return version;
}

export async function latestVersion(db: Database, draftId: string): Promise<VersionSummary | undefined> {
  const [version] = await db
    .select(VERSION_SUMMARY)
    .from(draftVersions)
    .where(eq(draftVersions.draftId, draftId))
    .orderBy(desc(draftVersions.number))
    .limit(1);
  return version;
}

/** Whether the draft's text and audience are still those that were published. */
export async function isPublishedAsItIs(db: Database, draft: Draft): Promise<boolean> {
  if (!draft.publishedVersionId) return false;
  const [published] = await db
    .select(VERSION_SUMMARY)
    .from(draftVersions)
    .where(eq(draftVersions.id, draft.publishedVersionId));
  return sameContent(published, draft);
}
