import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { AppServer } from "@/e2e/support/app-server";
import { MAX_FACTS } from "@/lib/engine";
import { type Context, today } from "@/lib/services/core";
import { saveDraft } from "@/lib/services/drafts/save-draft";
import { importTruth } from "@/lib/services/truth/import-truth";
import { loadTruth } from "@/lib/services/truth/load-truth";
import { percentile } from "../timing";
import { fillWorkspace } from "./lists/fill-workspace";

// An import that reaches every one of 10,000 published drafts, while an author keeps saving in the same process.

const DRAFTS = 10_000;
const NEW_FACTS = MAX_FACTS / 5;
const SAVE_EVERY_MS = 100;
const LONGEST_P95_MS = 250;

/** The sample company with a new ARR, which one draft in four states, and many more facts. */
async function bigImport(admin: Context): Promise<string> {
  const { file } = await loadTruth(admin);
  const clinics = Array.from({ length: NEW_FACTS }, (_, index) => [
    `clinic_${index.toString(36)}x_visits`,
    900 + index,
  ]);
  const arr = { value: "$7.5M", as_of: today(admin) };
  return JSON.stringify({ ...file, dynamic: { ...file.dynamic, ...Object.fromEntries(clinics), current_arr: arr } });
}

/** How long each save took from the moment that it was due, so that a frozen process counts in full. */
async function saveUntil(author: Context, finished: () => boolean): Promise<number[]> {
  const id = crypto.randomUUID();
  const waits: number[] = [];
  do {
    const due = performance.now() + SAVE_EVERY_MS;
    await sleep(SAVE_EVERY_MS);
    await saveDraft(author, { id, text: `Save number ${waits.length}`, revision: waits.length });
    waits.push(performance.now() - due);
  } while (!finished());
  return waits;
}

const app = new AppServer();
try {
  await app.addPeople();
  await fillWorkspace(app, DRAFTS);
  await app.db.run(sql`delete from wrong_drafts`);
  await app.db.run(
    sql`update drafts set status = 'published',
      published_version_id = (select id from draft_versions where draft_id = drafts.id)`,
  );
  // The command line waits for the whole re-check, where the dashboard would be answered after its first drafts.
  const admin: Context = { ...app.as.admin, actor: { ...app.as.admin.actor, via: "command-line" } };
  const content = await bigImport(admin);

  let finished = false;
  const saving = saveUntil(app.as.author, () => finished);
  const start = performance.now();
  const { added, nowWrong } = await importTruth(admin, { name: "truth.json", content }).finally(
    () => (finished = true),
  );
  const seconds = (performance.now() - start) / 1000;
  const waits = await saving;

  const [median, p95, longest] = [50, 95, 100].map((percent) => percentile(waits, percent).toFixed(0));
  const met = Number(p95) <= LONGEST_P95_MS;
  console.log(
    `${added} facts imported and ${DRAFTS} drafts re-checked in ${seconds.toFixed(0)} s: ${nowWrong.length} now wrong`,
  );
  console.log(
    `${met ? "ok  " : "MISS"}  ${waits.length} saves meanwhile: median ${median} ms, ` +
      `p95 ${p95} ms (at most ${LONGEST_P95_MS} ms), longest ${longest} ms`,
  );
  if (!met) process.exitCode = 1;
} finally {
  await app.dispose();
}
