import { beforeEach, expect, it } from "vitest";
import { transact } from "../core";
import { checkToday } from "../drafts/checker";
import { enqueue } from "../drafts/queue";
import { recordVersion } from "../drafts/record-version";
import { insertDraft } from "../drafts/store-text";
import type { Workspace } from "../testing/workspace";
import { approveDraft } from "./approve-draft";
import { countWaiting } from "./count-waiting";
import { listDecided } from "./list-decided";
import { findNeighbours, listQueue } from "./list-queue";
import { rejectDraft } from "./return-draft";
import { LEAK, RIGHT, submit, UNVERIFIED, workspaceWithTruth, WRONG } from "./testing/reviewing";

let team: Workspace;
let blocked: string, flagged: string, clean: string, leak: string;

beforeEach(async () => {
  team = await workspaceWithTruth();
  const sendAt = async (hour: string, ...draft: Parameters<typeof submit>) => {
    team.setTime(`2026-10-15T${hour}:00:00Z`);
    return (await submit(...draft)).id;
  };
  flagged = await sendAt("11", team.author, UNVERIFIED, "internal");
  leak = await sendAt("13", team.author, LEAK);
  blocked = await sendAt("10", team.author, WRONG);
  clean = await sendAt("12", team.reviewer, RIGHT);
});

const ids = async (query: Record<string, string>) => (await listQueue(team.reviewer, query)).rows.map(({ id }) => id);

it("puts leaks first and then the oldest, and says why each is there", async () => {
  expect((await listQueue(team.reviewer, {})).rows).toMatchObject([
    { id: leak, cause: "leak" },
    { id: blocked, cause: "blocked", fails: 1 },
    { id: flagged, cause: "flagged" },
    { id: clean, cause: "second_look", fails: 0 },
  ]);
  expect(await ids({ sort: "age" })).toEqual([blocked, flagged, clean, leak]);
});

it("tells a draft that is held with no failure from one that is blocked", async () => {
  await transact(team.author, async (tx) => {
    const draft = await insertDraft(tx, { text: RIGHT, audience: "external" });
    const checked = await checkToday(tx, draft);
    const held = { ...checked, report: { ...checked.report, blocks_publish: true } };
    await enqueue(tx, draft, await recordVersion(tx, draft, held, "review"));
  });
  expect((await listQueue(team.reviewer, { cause: "held" })).rows).toMatchObject([{ cause: "held", fails: 0 }]);
});

it("filters and searches, and ignores a filter that makes no sense", async () => {
  expect(await ids({ cause: "blocked" })).toEqual([blocked]);
  expect(await ids({ audience: "internal" })).toEqual([flagged]);
  expect(await ids({ author: "me" })).toEqual([clean]);
  expect(await ids({ author: "others" })).toEqual([leak, blocked, flagged]);
  expect(await ids({ q: "avi arr" })).toEqual([blocked]);
  expect(await ids({ cause: "whim" })).toHaveLength(4);
});

it("walks through the queue as it is filtered and sorted", async () => {
  const around = (id: string, view = {}) => findNeighbours(team.reviewer, { id, view });
  expect(await around(leak)).toEqual({ previous: null, next: blocked, onward: blocked });
  expect(await around(clean)).toEqual({ previous: flagged, next: null, onward: leak });
  expect(await around(flagged, { sort: "age", dir: "desc", author: "others" })).toMatchObject({
    previous: leak,
    next: blocked,
  });
  expect(await around(blocked, { cause: "blocked" })).toEqual({ previous: null, next: null, onward: null });

  await rejectDraft(team.reviewer, { id: blocked, note: "No." });
  expect(await around(blocked)).toMatchObject({ previous: leak, next: flagged });
  expect((await around(leak)).next).toBe(flagged);
});

it("moves what is decided to its own list, newest first", async () => {
  await rejectDraft(team.reviewer, { id: leak, note: "No." });
  team.setTime("2026-10-16T09:00:00Z");
  await approveDraft(team.admin, { id: clean });

  expect(await countWaiting(team.reviewer)).toBe(2);
  expect((await listDecided(team.reviewer, {})).rows).toMatchObject([
    { id: clean, state: "approved", closedByName: "Ada Admin" },
    { id: leak, state: "rejected" },
  ]);
  expect((await listDecided(team.reviewer, { decision: "rejected" })).rows).toMatchObject([{ id: leak }]);
});
