import { describe, expect, it } from "vitest";
import { getDraft } from "../drafts/get-draft";
import { publishDraft } from "../drafts/publish-draft";
import { sendForReview } from "../drafts/send-for-review";
import { approveDraft } from "./approve-draft";
import { rejectDraft, requestChanges } from "./return-draft";
import { openReviewOf, overrideAll, submit, UNVERIFIED, workspaceWithTruth } from "./testing/reviewing";

describe.each([
  ["rejected", rejectDraft],
  ["changes_requested", requestChanges],
] as const)("a draft that is %s", (state, decide) => {
  it("goes back to its author with the reviewer's note, which cannot be empty", async () => {
    const { author, reviewer } = await workspaceWithTruth();
    const { id, draft } = await submit(author, UNVERIFIED);
    await expect(decide(reviewer, { id, note: "  " })).rejects.toThrow("Tell the author");
    await decide(reviewer, { id, note: " We have none. " });
    expect(await getDraft(author, draft)).toMatchObject({
      status: state,
      review: { note: "We have none.", closedByName: "Rae Reviewer" },
    });
  });

  it("loses an earlier approval", async () => {
    const { author, reviewer, admin } = await workspaceWithTruth();
    const { id, draft } = await submit(author, UNVERIFIED);
    await approveDraft(reviewer, { id, overrides: await overrideAll(reviewer, id) });
    await sendForReview(author, draft);
    await decide(admin, { id: await openReviewOf(author, draft.id), note: "On second thoughts, no." });
    expect((await getDraft(author, draft)).status).toBe(state);
    await expect(publishDraft(author, draft)).rejects.toThrow(/rejected|fails/);
  });
});
