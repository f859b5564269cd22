import { copyFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "@/db/client";
import { migrateDatabase } from "@/db/migrate";
import { createTestFolder } from "@/db/testing/test-database";
import { getRun } from "../agent-runs/get-run";
import { listRuns } from "../agent-runs/list-runs";
import { getApiSettings } from "../api-keys/api-settings";
import { listKeys } from "../api-keys/list-keys";
import { listAudit } from "../audit/list-audit";
import { verifyAudit } from "../audit/verify-audit";
import { OPERATOR } from "../core";
import { createDraft } from "../drafts/create-draft";
import { getDraft } from "../drafts/get-draft";
import { getVersion } from "../drafts/get-version";
import { listDrafts } from "../drafts/list-drafts";
import { listAttempts } from "../generate/list-attempts";
import { listInvitations } from "../people/list-invitations";
import { listPeople } from "../people/list-people";
import { getReview } from "../review/get-review";
import { listSources } from "../sources/list-sources";
import { exportGroundTruth } from "../truth/export-ground-truth";
import { listProposals } from "../truth/list-proposals";

const RELEASES = "db/testing/releases";

function openCopy(release: string) {
  const { folder, url } = createTestFolder();
  copyFileSync(path.join(RELEASES, release), path.join(folder, "data.db"));
  const db = openDatabase(url);
  onTestFinished(() => db.$client.close());
  const query = async (sql) => (await db.$client.execute(sql)).rows;
  return { db, query };
}

// A migration that fails here would fail on a user's data. Mend the migration, and never make the file again.
describe.each(readdirSync(RELEASES))("the database %s, once migrated", (release) => {
  test("has lost no row of any table", async () => {
    const { db, query } = openCopy(release);
    // better-auth needs `verifications` to exist, and nothing writes to it.
    const tables = await query(
      "select name from pragma_table_list where type = 'table' and name not like 'sqlite_%' and name != 'verifications'",
    );
    const counts = () => Promise.all(tables.map(async ({ name }) => (await query(`select 1 from "${name}"`)).length));
    const before = await counts();
    expect(tables.filter((_, at) => before[at] === 0)).toEqual([]);

    await migrateDatabase(db);
    const after = await counts();
    expect(tables.filter((_, at) => after[at] < before[at])).toEqual([]);
    expect(await query("pragma integrity_check")).toEqual([{ integrity_check: "ok" }]);
    expect(await query("pragma foreign_key_check")).toEqual([]);
  });

  test("can be read whole, and written to", async () => {
    const { db, query } = openCopy(release);
    await migrateDatabase(db);
    const [{ madeAt }] = await query("select max(at) as madeAt from audit_log");
    const operator = { db, actor: OPERATOR, now: () => new Date(madeAt) };
    expect((await listPeople(operator, {})).rows).toHaveLength(3);
    expect(await listInvitations(operator)).toMatchObject([{ email: "invited@example.com" }]);
    expect((await listKeys(operator)).keys).toMatchObject([{ name: "Blog publishing", owner: { role: "author" } }]);
    expect(await getApiSettings(operator)).toEqual({ requestsPerMinute: 600 });
    expect((await exportGroundTruth(operator, {})).dynamic.current_arr).toMatchObject({ history: expect.any(Array) });
    expect((await listProposals(operator, {})).rows).toHaveLength(1);
    expect((await listSources(operator, { q: "diary" })).rows).toMatchObject([{ name: "alderbank-call.vtt" }]);
    const [run] = (await listRuns(operator, {})).rows;
    expect(JSON.stringify(await getRun(operator, { id: run.id }))).toContain("CONTRADICTED");

    const { rows } = await listDrafts(operator, { sort: "title", dir: "asc" });
    const [approved, waiting, generated] = await Promise.all(rows.map(({ id }) => getDraft(operator, { id })));
    expect(approved).toMatchObject({ comments: [{}], wrong: [{}], approval: { overrides: [{}] } });
    expect(await getVersion(operator, { id: approved.id, number: 1 })).toMatchObject({ report: { fails: 1 } });
    expect(JSON.stringify(await getReview(operator, { id: waiting.review.id }))).toContain("anti_fact");
    expect(generated.report.passes).toContainEqual(expect.objectContaining({ name: "model", status: "ran" }));
    expect(await listAttempts(operator, generated)).toMatchObject([{ text: generated.text, report: { fails: 0 } }]);

    expect((await listDrafts(operator, { q: "awards" })).rows).toMatchObject([{ title: "Approved" }]);
    expect((await listAudit(operator, { q: "overrode" })).rows).toHaveLength(1);

    expect(await createDraft(operator, { text: "Our ARR is $5.4M." })).toMatchObject({ status: "ready" });
    expect(await verifyAudit(operator)).toMatchObject({ intact: true });
  });
});
