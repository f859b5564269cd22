import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { sourcePassages } from "@/db/schema/sources";
import { fixture } from "@/lib/files/sources/testing/fixture";
import { createWorkspace } from "../testing/workspace";
import { loadTruth } from "../truth/load-truth";
import { deleteSource } from "./delete-source";
import { listSources } from "./list-sources";
import { makeFact } from "./make-fact";
import { markSource } from "./mark-source";
import { storePassages } from "./search/store-passages";
import { uploadSource } from "./upload-source";
import { viewSource } from "./view-source";

const NOTES = { name: "notes.md", content: "# Notes\n\nLeeds grew 40% year-on-year." };
const LONG = Array.from({ length: 4000 }, (_, at) => `Paragraph ${at} is about vans.`).join("\n\n");
const found = async (context, q) => (await listSources(context, { q })).rows.map(({ name }) => name);

test("a source is found by its name or its words, with the place", async () => {
  const { admin, author } = await createWorkspace();
  await uploadSource(admin, NOTES);
  await uploadSource(admin, { name: "call.vtt", content: fixture("call.vtt") });

  expect(await found(author, "call")).toEqual(["call.vtt"]);
  expect(await found(author, "year-on-year 40%")).toEqual(["notes.md"]);
  for (const syntax of ['"', "NOT (", "figures:x4", "*", "x4"])
    expect(await found(author, syntax)).not.toContain("call.vtt");
  const [{ hit }] = (await listSources(author, { q: "van" })).rows;
  expect(hit).toEqual({ line: 3, parts: [expect.stringMatching(/How many $/), "vans", expect.any(String)] });
});

test("every change is audited, and a replaced or deleted text leaves the index", async () => {
  const { db, admin, auditRows } = await createWorkspace();
  const { id } = await uploadSource(admin, NOTES);
  await markSource(admin, { id, internal: true });
  await uploadSource(admin, { name: "notes-2.md", content: "Hull opened.", replaces: id });
  expect(await found(admin, "Leeds")).toEqual([]);
  expect((await listSources(admin, { q: "Hull" })).rows).toMatchObject([{ id, name: "notes-2.md", internal: true }]);

  await deleteSource(admin, { id });
  expect(await db.select().from(sourcePassages)).toEqual([]);
  expect(await db.all(sql`select rowid from source_search where source_search match 'hull OR leeds'`)).toEqual([]);
  expect((await auditRows()).map(({ action }) => action).filter((action) => action.startsWith("source."))).toEqual([
    "source.added",
    "source.marked",
    "source.replaced",
    "source.deleted",
  ]);
});

test("a file of the same name replaces nothing unasked", async () => {
  const { admin } = await createWorkspace();
  const { id } = await uploadSource(admin, NOTES);
  expect(await uploadSource(admin, NOTES)).toMatchObject({ id, outcome: "unchanged" });
  expect(await uploadSource(admin, { name: "NOTES.md", content: "Other" })).toMatchObject({
    id,
    outcome: "name_taken",
  });
  expect(await found(admin, "Leeds")).toEqual(["notes.md"]);
});

test("a replacement that cannot be read leaves the source as it was", async () => {
  const { admin } = await createWorkspace();
  const { id } = await uploadSource(admin, NOTES);
  await expect(uploadSource(admin, { name: "a.json", content: "{", replaces: id })).rejects.toThrow("not valid JSON");
  expect(await found(admin, "Leeds")).toEqual(["notes.md"]);
});

test("of two uploads of one name at once, one holds and the other leaves nothing behind", async () => {
  const { db, admin } = await createWorkspace();
  const results = await Promise.allSettled([
    uploadSource(admin, NOTES),
    uploadSource(admin, { ...NOTES, content: "B" }),
  ]);
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await db.select().from(sourcePassages)).toHaveLength(1);
});

test("a long upload reports its progress, and counts only once it is whole", async () => {
  const { admin } = await createWorkspace();
  const [shares, listings] = [[], []] as [number[], Promise<string[]>[]];
  const onProgress = ({ share }) => {
    shares.push(share);
    if (shares.length === 1) listings.push(found(admin, "vans"));
  };
  await uploadSource(admin, { name: "long.txt", content: LONG, onProgress });
  expect(shares[0]).toBeLessThan(0.5);
  expect(shares.at(-1)).toBe(1);
  expect(await listings[0]).toEqual([]);
  expect(await found(admin, "vans")).toEqual(["long.txt"]);
});

test("what a crashed upload left is swept away later", async () => {
  const { db, admin, setTime } = await createWorkspace();
  await storePassages(admin, "Half an upload.");
  setTime("2026-10-16T09:00:00Z");
  await uploadSource(admin, NOTES);
  expect((await db.select().from(sourcePassages)).map(({ body }) => body)).toEqual([NOTES.content]);
});

test("a long source opens at the page that holds a line", async () => {
  const { admin, author } = await createWorkspace();
  await uploadSource(admin, { name: "long.txt", content: LONG });
  const { text, firstLine, page, pages } = await viewSource(author, { name: "long.txt", line: 7001 });
  expect([page, pages]).toEqual([3, 3]);
  expect(text.split("\n")[7001 - firstLine]).toBe("Paragraph 3500 is about vans.");
});

test("an admin's fact from an internal source is internal, and an author's is a proposal", async () => {
  const { admin, author } = await createWorkspace();
  await uploadSource(admin, { ...NOTES, internal: true });
  const growth = { evidence: { source: NOTES.name, line: 3 }, claim: { name: "Leeds growth", value: "40%" } };

  expect(await makeFact(author, growth)).toBe("proposed");
  expect((await loadTruth(admin)).file.static).toEqual({});
  expect(await makeFact(admin, growth)).toBe("added");
  expect(Object.values((await loadTruth(admin)).file.static)).toMatchObject([
    { value: "40%", source: "notes.md, line 3", internal: true },
  ]);
  await expect(makeFact(admin, { ...growth, claim: { speaker: "Maya", text: "Leeds grew." } })).rejects.toThrow(
    "internal source",
  );
});
