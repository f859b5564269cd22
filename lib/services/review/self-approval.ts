import type { Context } from "../core";
import type { Draft } from "../drafts/draft";
import { teamSettings } from "../settings/team-settings";

/** Null for somebody else's draft. */
export type SelfApproval = "allowed" | "refused" | null;

export async function selfApprovalOf({ db, actor }: Context, draft: Pick<Draft, "authorId">): Promise<SelfApproval> {
  if (draft.authorId !== actor.id) return null;
  return (await teamSettings.read(db)).allowSelfApproval ? "allowed" : "refused";
}
