import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { checkDraft, describeFact, indexTruth } from "@/lib/engine";
import { ConflictError } from "../core";
import { deleteItem } from "./delete-item";
import { createAntiFact, editAntiFact } from "./edit-anti-facts";
import { createFact, createPersonFacts, editFact, setFactValue } from "./edit-facts";
import { createQuote } from "./edit-quotes";
import { listChanges } from "./list-changes";
import { recordSnapshots } from "./record-snapshots";
import { restoreVersion } from "./restore-version";
import { workspaceWith } from "./testing/with-truth";

const HISTORY = [
  { as_of: "2026-01-31", value: 30 },
  { as_of: "2026-06-30", value: 34 },
];
const TRUTH = { static: { offices: 2 }, dynamic: { headcount: { history: HISTORY } } };

describe("editing", () => {
  test("a plain name makes the key, and banned terms need no convention", async () => {
    const { admin, file } = await workspaceWith({});
    await createFact(admin, { name: "Cold-storage sites", section: "static", entry: { value: 4, exact: true } });
    await createFact(admin, { name: "Words we avoid", banned: true, section: "static", entry: { value: ["cheap"] } });
    const { static: facts, settings } = await file();
    expect(facts.cold_storage_sites).toEqual({ value: 4, label: "Cold-storage sites", exact: true });
    expect(describeFact(...Object.entries(facts)[1], settings, "2026-10-15")).toMatchObject({
      name: "Words we avoid",
      banned: true,
    });
  });

  test.each([
    ["We run 4 cold-storage sites.", []],
    ["We run 5 cold-storage sites.", ["contradicts"]],
    ["We employ 90 drivers.", ["anti_fact"]],
    ["It is cheap.", ["off_limits"]],
    ["Our customers include Pellow Foods.", []],
    ["Our customers include Garnet Stores.", ["internal_only"]],
    ["Noor Halvane, our CFO, agrees.", []],
    ["Noor Halvane, our CEO, agrees.", ["contradicts"]],
  ])("facts made by their plain names are enough to check: %s", async (text, reasons) => {
    const { admin, file } = await workspaceWith({});
    const add = (name, entry, banned = false) => createFact(admin, { name, entry, banned, section: "static" });
    await add("Cold-storage sites", { value: 4, exact: true });
    await add("Drivers", { value: 90, target: true });
    await add("Words we avoid", { value: ["cheap"] }, true);
    await add("Customers", { value: ["Pellow Foods"] });
    await add("Pilots", { value: ["Garnet Stores"], internal: true });
    await createPersonFacts(admin, { name: "Noor Halvane", title: "CFO" });
    const { extractions } = checkDraft(text, { truth: indexTruth(await file()), asOf: "2026-10-15" });
    expect(extractions).not.toEqual([]);
    expect(extractions.flatMap(({ reason }) => reason ?? [])).toEqual(reasons);
  });

  test("a name that is taken, or an entry that a file could not hold, is refused", async () => {
    const { admin } = await workspaceWith(TRUTH);
    await expect(createFact(admin, { name: "OFFICES", section: "dynamic", entry: {} })).rejects.toThrow(
      "already a fact",
    );
    const edit = { key: "offices", version: 1, section: "static", entry: { as_of: "soon" } };
    await expect(editFact(admin, edit)).rejects.toThrow('"soon" is not a date');
  });

  test("a new value replaces a static fact's, and joins a dynamic fact's history", async () => {
    const { admin, file } = await workspaceWith(TRUTH);
    await setFactValue(admin, { key: "offices", version: 1, value: "3" });
    await setFactValue(admin, { key: "headcount", version: 1, value: "36" });
    expect(await file()).toMatchObject({
      static: { offices: { value: 3 } },
      dynamic: { headcount: { history: [...HISTORY, { as_of: "2026-10-15", value: 36 }] } },
    });
  });

  test("words replace a dynamic fact's words, but never join its figures", async () => {
    const { admin, file } = await workspaceWith({ dynamic: { ...TRUTH.dynamic, top_market: "Leeds" } });
    await setFactValue(admin, { key: "top_market", version: 1, value: "York" });
    expect((await file()).dynamic.top_market).toEqual({ value: "York", as_of: "2026-10-15" });
    await expect(setFactValue(admin, { key: "headcount", version: 1, value: "lots" })).rejects.toThrow(
      "cannot be read as a figure",
    );
  });

  test("of two simultaneous edits exactly one holds", async () => {
    const { admin, addPerson, file } = await workspaceWith(TRUTH);
    const editors = [admin, await addPerson("admin", "Bo Admin")];
    const results = await Promise.allSettled(
      editors.map((editor, n) => setFactValue(editor, { key: "offices", version: 1, value: `${n + 5}` })),
    );
    const winner = results.findIndex(({ status }) => status === "fulfilled");
    expect(results[1 - winner].reason).toBeInstanceOf(ConflictError);
    expect(results[1 - winner].reason.message).toContain(editors[winner].actor.name);
    expect((await file()).static.offices.value).toBe(winner + 5);
  });

  test("is audited, without an internal value", async () => {
    const { admin, auditRows } = await workspaceWith({
      static: { offices: 2, cash: { value: "$2M", internal: true } },
    });
    await setFactValue(admin, { key: "offices", version: 1, value: "3", reason: "Opened Leeds" });
    await setFactValue(admin, { key: "cash", version: 1, value: "$9M" });
    const [, offices, cash] = await auditRows();
    expect(offices.action).toBe("fact.edited");
    expect(JSON.parse(offices.detail)).toEqual({ change: "Value: 2 → 3", version: 2, reason: "Opened Leeds" });
    expect(JSON.stringify(cash)).not.toMatch(/\$[29]M/);
  });

  test("anti-facts take the key of the fact that they are about, and a quote is kept once", async () => {
    const { admin, file } = await workspaceWith({ static: { fte: { value: 30, label: "Team size" } } });
    await createAntiFact(admin, { subject: "team size", values: ["50"] });
    await editAntiFact(admin, { key: "fte_must_not_say", version: 1, values: ["50", "100+"] });
    await createQuote(admin, { speaker: "Ann", text: "Yes." });
    await createQuote(admin, { speaker: "Ann", text: "Yes." });
    expect(await file()).toMatchObject({
      anti_facts: { fte_must_not_say: [50, "100+"] },
      quotes: [{ speaker: "Ann", text: "Yes." }],
    });
  });
});

describe("versions", () => {
  test("any one can be restored with the history that it had, even after a deletion", async () => {
    const { admin, file } = await workspaceWith(TRUTH);
    const item = { kind: "fact", key: "headcount" };
    await recordSnapshots(admin, { snapshots: [{ key: "headcount", as_of: "2026-01-31", value: 31 }] });
    const corrected = (await file()).dynamic.headcount;
    await deleteItem(admin, { ...item, version: 2 });
    expect((await file()).dynamic).toEqual({});

    await restoreVersion(admin, { ...item, restore: 1, version: 3 });
    expect((await file()).dynamic.headcount).toEqual({ history: HISTORY });
    await expect(restoreVersion(admin, { ...item, restore: 2, version: 3 })).rejects.toThrow(ConflictError);
    await restoreVersion(admin, { ...item, restore: 2, version: 4, reason: "31 was right" });
    expect((await file()).dynamic.headcount).toEqual(corrected);
    const { rows } = await listChanges(admin, item);
    expect(rows.map(({ version }) => version)).toEqual([5, 4, 3, 2, 1]);
    expect(rows[0]).toMatchObject({ actorName: "Ada Admin", at: "2026-10-15T09:00:00.000Z", reason: "31 was right" });
  });

  test.each([
    "update truth_versions set reason = 'x'",
    "delete from truth_versions",
    "update metric_snapshots set value = '1'",
  ])("the database refuses: %s", async (statement) => {
    const { db } = await workspaceWith(TRUTH);
    const error = await db.run(sql.raw(statement)).catch((error) => error);
    expect(error.cause.message).toMatch(/append-only|cannot be rewritten/);
  });
});
