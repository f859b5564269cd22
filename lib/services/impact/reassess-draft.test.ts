import { beforeEach, expect, test } from "vitest";
import { reviews } from "@/db/schema/reviews";
import { createWorkspace } from "../testing/workspace";
import { importTruth } from "../truth/import-truth";
import { recordSnapshots } from "../truth/record-snapshots";
import { archiveDraft } from "../drafts/archive-draft";
import { getDraft } from "../drafts/get-draft";
import { getVersion } from "../drafts/get-version";
import { listDrafts } from "../drafts/list-drafts";
import { listWrongDrafts } from "./list-wrong-drafts";
import { publishDraft } from "../drafts/publish-draft";
import { saveDraft } from "../drafts/save-draft";
import { sendForReview } from "../drafts/send-for-review";
import { decide, writeDraft } from "../drafts/testing/drafting";

const DYNAMIC = { current_arr: { value: "$3.2M", as_of: "2026-10-01" }, headcount: { value: 24, as_of: "2026-10-01" } };

let db, admin, reviewer, author, auditRows, setTime;
beforeEach(async () => {
  ({ db, admin, reviewer, author, auditRows, setTime } = await createWorkspace());
  await setTruth({});
});

const setTruth = (file) =>
  importTruth(admin, { name: "truth.json", content: JSON.stringify({ dynamic: DYNAMIC, ...file }) });
const setArr = (value, as_of = "2026-10-10") =>
  recordSnapshots(admin, { snapshots: [{ key: "current_arr", value, as_of }] });
const wrongIds = async () => (await listWrongDrafts(author, {})).rows.map(({ id }) => id);

async function published(text) {
  const draft = await writeDraft(author, text);
  await publishDraft(author, draft);
  return draft;
}

async function approved(text) {
  const draft = await writeDraft(author, text);
  await sendForReview(author, draft);
  await decide(reviewer, draft.id, "approved");
  return draft;
}

test("a changed fact lists the published drafts that it makes wrong, until they are right again", async () => {
  const draft = await published("Our ARR is $3.2M.");
  await published("Our headcount is 24.");
  expect((await setArr("$4M")).nowWrong).toEqual([{ id: draft.id, title: "Our ARR is $3.2M." }]);
  expect((await listWrongDrafts(author, {})).rows).toMatchObject([
    { stage: "published", failures: [{ value: "$3.2M" }] },
  ]);
  expect((await listDrafts(author, { status: "now_wrong" })).rows).toMatchObject([{ id: draft.id, nowWrong: true }]);
  expect((await setArr("$4.5M")).nowWrong).toEqual([]);

  await setArr("$3.2M");
  expect(await wrongIds()).toEqual([]);
  expect((await auditRows()).map(({ action }) => action).filter((action) => action.includes(".made_"))).toEqual([
    "draft.made_wrong",
    "draft.made_right",
  ]);
});

test("an old report opens as it was, with the version of the fact that it rested on", async () => {
  const draft = await published("Our ARR is $3.2M.");
  await setArr("$4M");
  const { report, facts } = await getVersion(author, { ...draft, number: 1 });
  expect(report.extractions).toMatchObject([{ verdict: "PASS", ground_truth_says: expect.stringContaining("$3.2M") }]);
  expect(facts).toEqual([{ key: "current_arr", version: 1 }]);
  expect(await getVersion(author, { ...draft, number: 2 })).toMatchObject({ fails: 1, facts: [{ version: 2 }] });
});

test("a new failure voids an approval, and putting the fact back does not revive it", async () => {
  const draft = await approved("Our ARR is $3.2M. Our headcount is 40.");
  await setArr("$4M");
  expect(await getDraft(author, draft)).toMatchObject({ status: "blocked", approval: { voidedFor: "new_failure" } });
  expect(await wrongIds()).toEqual([draft.id]);
  await setArr("$3.2M");
  expect(await wrongIds()).toEqual([]);
  await expect(publishDraft(author, draft)).rejects.toThrow("1 claim fails");
});

test("an overridden failure is not new when its fact changes", async () => {
  const draft = await approved("Our ARR is $9M.");
  expect((await setArr("$4M")).nowWrong).toEqual([]);
  await publishDraft(author, draft);
  expect((await setArr("$5M")).nowWrong).toEqual([]);
});

test("a draft is reached by a change to something that it did not rest on", async () => {
  const draft = await published("Made for warehouse bosses.");
  await setTruth({ static: { off_limits_terms: ["warehouse bosses"] } });
  expect(await wrongIds()).toEqual([draft.id]);
});

test("it is the published text that is watched, until its correction is published", async () => {
  const draft = await published("Our ARR is $3.2M.");
  await saveDraft(author, { ...draft, text: "Our ARR is $4M.", revision: 1 });
  await setArr("$4M");
  expect(await wrongIds()).toEqual([draft.id]);
  await publishDraft(author, draft);
  expect(await wrongIds()).toEqual([]);
});

test("a reviewer can let a published draft stand", async () => {
  const draft = await published("Our ARR is $3.2M.");
  await setArr("$4M");
  await sendForReview(author, draft);
  await decide(reviewer, draft.id, "approved");
  await setArr("$4.5M");
  expect(await wrongIds()).toEqual([]);
  expect(await getDraft(author, draft)).toMatchObject({ status: "published" });
});

test("an archived draft is not watched, and is checked when it comes back", async () => {
  const draft = await published("Our ARR is $3.2M.");
  await archiveDraft(author, draft);
  await setArr("$4M");
  expect(await wrongIds()).toEqual([]);
  await archiveDraft(author, { ...draft, archived: false });
  expect(await wrongIds()).toEqual([draft.id]);
});

test("an approval does not cover a figure that has gone stale since", async () => {
  await setTruth({ dynamic: { ...DYNAMIC, current_arr: { ...DYNAMIC.current_arr, max_age_days: 30 } } });
  const draft = await approved("Our ARR is $3.2M. Our headcount is 40.");
  setTime("2026-12-01T09:00:00Z");
  await expect(publishDraft(author, draft)).rejects.toThrow("today's check");
});

test("a leak goes ahead of other failures in the queue", async () => {
  await setTruth({ static: { named_clients_internal_only: ["Marlow Foods"] } });
  for (const text of ["Our ARR is $9M.", "We work with Marlow Foods."]) {
    await sendForReview(author, await writeDraft(author, text));
  }
  expect((await db.select().from(reviews)).map(({ priority }) => priority)).toEqual([1, 0]);
});
