import { expect, it } from "vitest";
import { getDraft } from "../drafts/get-draft";
import { addComment } from "./add-comment";
import { getReview } from "./get-review";
import { listQueue } from "./list-queue";
import { submit, workspaceWithTruth, WRONG } from "./testing/reviewing";

it("keeps one thread for the author and the reviewer, and audits it", async () => {
  const { author, reviewer, auditRows } = await workspaceWithTruth();
  const { id, draft } = await submit(author, WRONG);
  await addComment(reviewer, { draftId: draft.id, body: "Where is this from?" });
  await addComment(author, { draftId: draft.id, body: "The <b>board</b> deck." });

  const thread = [
    { authorName: "Rae Reviewer", body: "Where is this from?" },
    { authorName: "Avi Author", body: "The <b>board</b> deck." },
  ];
  expect((await getReview(reviewer, { id })).comments).toMatchObject(thread);
  expect((await getDraft(author, draft)).comments).toMatchObject(thread);
  expect((await listQueue(reviewer, {})).rows).toMatchObject([{ comments: 2 }]);
  expect((await auditRows()).at(-1)).toMatchObject({ action: "draft.commented", subjectId: draft.id });
});

it("refuses an empty comment, a very long one, and one on no draft", async () => {
  const { author } = await workspaceWithTruth();
  const { draft } = await submit(author, WRONG);
  await expect(addComment(author, { draftId: draft.id, body: "\n" })).rejects.toThrow("Write a comment first.");
  await expect(addComment(author, { draftId: draft.id, body: "x".repeat(2001) })).rejects.toThrow("2,000 characters");
  await expect(addComment(author, { draftId: "nothing", body: "Hello" })).rejects.toThrow("does not exist");
});
