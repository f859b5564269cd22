import { beforeEach, expect, test } from "vitest";
import { approveDraft } from "../review/approve-draft";
import { listQueue } from "../review/list-queue";
import { workspaceWith } from "../truth/testing/with-truth";
import { changeAudience } from "./change-audience";
import { exportDraft } from "./export-draft";
import { publishDraft } from "./publish-draft";
import { saveDraft } from "./save-draft";
import { sendForReview } from "./send-for-review";
import { writeDraft } from "./testing/drafting";

const LEAK = "We work with Marlow Foods.";
const HELD = "a reviewer must agree that it is confidential";

let author, reviewer;
beforeEach(async () => {
  ({ author, reviewer } = await workspaceWith({ static: { named_clients_internal_only: ["Marlow Foods"] } }));
});

async function moved(text, ...audiences) {
  const draft = await writeDraft(author, text);
  for (const audience of audiences) await changeAudience(author, { ...draft, audience });
  return draft;
}

test.each([[["confidential"]], [["internal", "confidential"]], [["confidential", "external", "confidential"]]])(
  "a leaking draft that is moved to %j is neither published nor copied",
  async (audiences) => {
    const draft = await moved(LEAK, ...audiences);
    await expect(publishDraft(author, draft)).rejects.toThrow(HELD);
    await expect(exportDraft(author, draft)).rejects.toThrow(HELD);
  },
);

test("an edit does not lift the hold, and a reviewer does", async () => {
  const draft = await moved(LEAK, "confidential");
  await saveDraft(author, { ...draft, text: `${LEAK} Thanks.`, revision: 1 });
  await expect(publishDraft(author, draft)).rejects.toThrow(HELD);

  const { review } = await sendForReview(author, draft);
  expect((await listQueue(reviewer, {})).rows).toMatchObject([{ cause: "leak", audience: "confidential" }]);
  await approveDraft(reviewer, { id: review.id });
  expect(await publishDraft(author, draft)).toMatchObject({ status: "published" });
});

test("a draft that was confidential before it held anything internal needs no review", async () => {
  const draft = await moved("Dear board.", "confidential");
  await saveDraft(author, { ...draft, text: LEAK, revision: 1 });
  expect(await publishDraft(author, draft)).toMatchObject({ status: "published" });
});

test("taking the leak out and making it external again lifts the hold", async () => {
  const draft = await moved(LEAK, "confidential");
  await saveDraft(author, { ...draft, text: "Thanks.", revision: 1 });
  await changeAudience(author, { ...draft, audience: "external" });
  expect(await changeAudience(author, { ...draft, audience: "confidential" })).toMatchObject({ status: "ready" });
});
