import { beforeEach, expect, test } from "vitest";
import { reviews } from "@/db/schema/reviews";
import { draftVersions } from "@/db/schema/versions";
import { createWorkspace } from "../testing/workspace";
import { changeAudience } from "./change-audience";
import { checkSavedDraft } from "./check-saved-draft";
import { clearanceOf } from "./clearance";
import { createDraft } from "./create-draft";
import { exportDraft } from "./export-draft";
import { getDraft } from "./get-draft";
import { listVersions } from "./list-versions";
import { publishDraft } from "./publish-draft";
import { saveDraft } from "./save-draft";
import { sendForReview } from "./send-for-review";
import { decide, writeDraft } from "./testing/drafting";
import { withdrawFromReview } from "./withdraw-from-review";

const PASSING = "Thank you for reading.";
const FAILING = "The launch brought [DATA NEEDED].";

let db, author, reviewer, auditRows, setTime;
beforeEach(async () => void ({ db, author, reviewer, auditRows, setTime } = await createWorkspace()));

async function reviewed(outcome) {
  const draft = await writeDraft(author, FAILING);
  await sendForReview(author, draft);
  await decide(reviewer, draft.id, outcome);
  return draft;
}

const actions = async () => (await auditRows()).map(({ action }) => action);

test("a draft that passes is published, once", async () => {
  const draft = await writeDraft(author, PASSING);
  expect(await checkSavedDraft(author, draft)).toMatchObject({ status: "ready", fails: 0 });
  await publishDraft(author, draft);
  expect(await publishDraft(author, draft)).toMatchObject({ status: "published" });
  expect(await actions()).toEqual(["draft.created", "draft.checked", "draft.published"]);
});

test("a draft that fails is neither published nor copied, and the check is kept", async () => {
  const draft = await writeDraft(author, FAILING);
  await expect(publishDraft(author, draft)).rejects.toThrow("1 claim fails");
  await expect(exportDraft(author, draft)).rejects.toThrow("1 claim fails");
  expect(await getDraft(author, draft)).toMatchObject({ status: "blocked", publishedAt: null });
});

test("an earlier pass does not cover later text", async () => {
  const draft = await writeDraft(author, PASSING);
  await checkSavedDraft(author, draft);
  await saveDraft(author, { ...draft, text: FAILING, revision: 1 });
  await expect(publishDraft(author, { ...draft, revision: 1 })).rejects.toThrow("changed somewhere else");
  await expect(publishDraft(author, draft)).rejects.toThrow("1 claim fails");
});

test("an approval clears the failures that it overrode", async () => {
  const draft = await reviewed("approved");
  expect(await checkSavedDraft(author, draft)).toMatchObject({ status: "approved", clearance: { by: "approval" } });
  expect(await publishDraft(author, draft)).toMatchObject({ status: "published" });
});

test("an edit voids an approval, even if it is undone", async () => {
  const draft = await reviewed("approved");
  await saveDraft(author, { ...draft, text: `${FAILING} `, revision: 1 });
  await saveDraft(author, { ...draft, text: FAILING, revision: 2 });
  await expect(publishDraft(author, draft)).rejects.toThrow("1 claim fails");
  expect(await getDraft(author, draft)).toMatchObject({ status: "blocked", approval: { voidedFor: "edit" } });
  expect(await actions()).toContain("approval.voided");
});

test("a change of audience voids an approval, is audited, and checks again", async () => {
  const draft = await reviewed("approved");
  expect(await changeAudience(author, { ...draft, audience: "internal" })).toMatchObject({ status: "flagged" });
  expect(await changeAudience(author, { ...draft, audience: "external" })).toMatchObject({ status: "blocked" });
  await expect(publishDraft(author, draft)).rejects.toThrow("1 claim fails");
  expect((await listVersions(author, draft)).map(({ cause }) => cause)).toEqual(["audience", "audience", "review"]);
  expect(await actions()).toContain("draft.audience_changed");
});

test("an internal draft is never published, and its copies say what it is", async () => {
  const draft = await writeDraft(author, PASSING, "internal");
  await expect(publishDraft(author, draft)).rejects.toThrow("internal draft cannot be published");
  const { markdown, html } = await exportDraft(author, draft);
  expect(markdown).toBe(`Internal: not for publication.\n\n---\n\n${PASSING}`);
  expect(html).toContain("<p>Internal: not for publication.</p>");
});

test("a rejection holds for that text under any audience", async () => {
  const draft = await writeDraft(author, PASSING);
  await sendForReview(author, draft);
  await decide(reviewer, draft.id, "rejected");
  await changeAudience(author, { ...draft, audience: "confidential" });
  await sendForReview(author, draft);
  await expect(publishDraft(author, draft)).rejects.toThrow("rejected");
  await saveDraft(author, { ...draft, text: "Thanks.", revision: 1 });
  expect(await publishDraft(author, draft)).toMatchObject({ status: "published" });
});

test("a report that blocks with no failure needs an approval", async () => {
  const draft = await writeDraft(author, PASSING);
  const view = await sendForReview(author, draft);
  const held = { ...view.report, blocks_publish: true };
  expect(await clearanceOf(db, view, held)).toMatchObject({ cleared: false, because: "held" });
  await decide(reviewer, draft.id, "approved");
  expect(await clearanceOf(db, view, held)).toEqual({ cleared: true, by: "approval" });
});

test("a draft is in the queue once, keeps its place if its audience changes, and leaves when edited", async () => {
  const open = async () => (await db.select().from(reviews)).filter(({ state }) => state === "open");
  const draft = await writeDraft(author, FAILING);
  await Promise.all([sendForReview(author, draft), sendForReview(author, draft)]);
  const [{ queuedAt }] = await open();
  setTime("2026-10-16T09:00:00Z");
  expect(await changeAudience(author, { ...draft, audience: "internal" })).toMatchObject({ status: "in_review" });
  expect(await open()).toMatchObject([{ queuedAt }]);
  await saveDraft(author, { ...draft, text: PASSING, revision: 1 });
  expect(await open()).toEqual([]);
  await expect(withdrawFromReview(author, draft)).rejects.toThrow("no longer waiting");
});

test("a draft that is created whole joins the queue only if it is blocked", async () => {
  expect(await createDraft(author, { text: FAILING })).toMatchObject({ status: "in_review", report: { fails: 1 } });
  expect(await createDraft(author, { text: FAILING, audience: "internal" })).toMatchObject({ status: "flagged" });
  expect(await createDraft(author, { text: PASSING })).toMatchObject({ status: "ready" });
});

test("a version cannot be changed or removed", async () => {
  await createDraft(author, { text: "Hello." });
  const immutable = (error) => /immutable/.test(error.cause.message);
  await expect(db.update(draftVersions).set({ text: "Other" })).rejects.toSatisfy(immutable);
  await expect(db.delete(draftVersions)).rejects.toSatisfy(immutable);
});
