import { sql } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { transact } from "../core";
import { hashRow } from "../core/audit-chain";
import { teamSettings } from "../settings/team-settings";
import { createWorkspace, type Workspace } from "../testing/workspace";
import { verifyAudit } from "./verify-audit";

let workspace: Workspace;

const event = (summary: string) => ({ action: "note.made" as const, subject: { type: "note", id: "1" }, summary });
const record = (summary: string) => transact(workspace.admin, (tx) => tx.audit(event(summary)));

async function tamper(statement: string) {
  await workspace.db.run(sql`drop trigger audit_log_no_update`);
  await workspace.db.run(sql`drop trigger audit_log_no_delete`);
  await workspace.db.run(sql.raw(statement));
}

beforeEach(async () => {
  workspace = await createWorkspace();
  await Promise.all(["one", "two", "three", "four"].map(record));
});

test("an untouched chain is intact", async () => {
  const lastHash = (await workspace.auditRows())[3].hash;
  expect(await verifyAudit(workspace.admin)).toEqual({ intact: true, entries: 4, lastHash });
});

test("text that SQLite cannot store as it is does not look like tampering", async () => {
  await record(`nul \0 and half an emoji ${"😀".slice(0, 1)} and a whole one 😀`);
  expect(await verifyAudit(workspace.admin)).toMatchObject({ intact: true, entries: 5 });
});

test("rows asked for together are chained in turn", async () => {
  await transact(workspace.admin, (tx) => Promise.all([tx.audit(event("a")), tx.audit(event("b"))]));
  expect(await verifyAudit(workspace.admin)).toMatchObject({ intact: true, entries: 6 });
});

test("a change that fails leaves neither itself nor its audit row", async () => {
  const failing = transact(workspace.admin, async (tx) => {
    await teamSettings.write(tx, { allowSelfApproval: true });
    throw new Error("Late failure");
  });
  await expect(failing).rejects.toThrow("Late failure");
  expect(await teamSettings.read(workspace.db)).toEqual({ allowSelfApproval: false });
  expect(await verifyAudit(workspace.admin)).toMatchObject({ intact: true, entries: 4 });
});

test.each([
  "update audit_log set summary = 'x' where seq = 2",
  "delete from audit_log where seq = 4",
  "delete from audit_log",
  "insert or replace into audit_log select * from audit_log where seq = 2",
  "insert or replace into audit_log select * from audit_log where seq = 4",
])("the database refuses: %s", async (statement) => {
  await expect(workspace.db.$client.execute(statement)).rejects.toThrow("append-only");
});

test.each(["summary", "detail", "actor_name", "actor_id", "at", "action", "subject_id", "via", "hash"])(
  "an altered %s is found",
  async (column) => {
    await tamper(`update audit_log set ${column} = 'x' where seq in (2, 3)`);
    expect(await verifyAudit(workspace.admin)).toMatchObject({ intact: false, seq: 2 });
  },
);

test("a row rewritten with a matching hash is found", async () => {
  const hash = hashRow({ ...(await workspace.auditRows())[1], summary: "x" });
  await tamper(`update audit_log set summary = 'x', hash = '${hash}' where seq = 2`);
  expect(await verifyAudit(workspace.admin)).toMatchObject({ intact: false, seq: 2 });
});

test("a deleted row is found", async () => {
  await tamper("delete from audit_log where seq = 2");
  expect(await verifyAudit(workspace.admin)).toEqual({ intact: false, seq: 2, problem: "Entry 2 is missing." });
});

test("a tail that was cut off is found, even after later writes", async () => {
  await tamper("delete from audit_log where seq > 2");
  expect(await verifyAudit(workspace.admin)).toMatchObject({ intact: false, seq: 3 });
  await record("five");
  expect(await verifyAudit(workspace.admin)).toMatchObject({ intact: false, seq: 3 });
});
