// Saves a database made by this version, which every later version must open. Run it once for each release.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { signIn } from "@/lib/auth/session";
import { startFakeMessagesServer } from "@/lib/model/testing/fake-messages-server";
import { saveRun } from "@/lib/services/agent-runs/save-run";
import { updateApiSettings } from "@/lib/services/api-keys/api-settings";
import { createKey } from "@/lib/services/api-keys/create-key";
import { createContext, type Context, type Role, transact } from "@/lib/services/core";
import { checkSavedDraft } from "@/lib/services/drafts/check-saved-draft";
import { createDraft } from "@/lib/services/drafts/create-draft";
import { failuresOf } from "@/lib/services/drafts/failures";
import { getDraft } from "@/lib/services/drafts/get-draft";
import { publishDraft } from "@/lib/services/drafts/publish-draft";
import { writeFromBrief } from "@/lib/services/generate/write-from-brief";
import { queueRechecks } from "@/lib/services/impact/recheck-queue";
import { backUp } from "@/lib/services/operation/back-up";
import { openAsOperator } from "@/lib/services/operation/open-as-operator";
import { createPerson } from "@/lib/services/people/create-person";
import { invitePerson } from "@/lib/services/people/invite-person";
import { addComment } from "@/lib/services/review/add-comment";
import { approveDraft } from "@/lib/services/review/approve-draft";
import { uploadSource } from "@/lib/services/sources/upload-source";
import { loadSample } from "@/lib/services/truth/load-sample";
import { proposeFact } from "@/lib/services/truth/propose";
import { recordSnapshots } from "@/lib/services/truth/record-snapshots";
import manifest from "@/package.json";
import { ROOT } from "./project-files.mjs";

const PASSWORD = "correct horse battery";

const target = path.join(ROOT, "db", "testing", "releases", `${manifest.version}.db`);
const example = (name: string): string => readFileSync(path.join(ROOT, "examples", name), "utf8");
const folder = mkdtempSync(path.join(tmpdir(), "hallucination-guard-"));
const model = await startFakeMessagesServer();
for (const name of Object.keys(process.env)) if (name.startsWith("ANTHROPIC_")) delete process.env[name];
Object.assign(process.env, model.env, { DATABASE_URL: path.join(folder, "data.db") });
const operator = await openAsOperator({ create: true });

async function addPerson(role: Role): Promise<Context> {
  const { id, name } = await createPerson(operator, { email: `${role}@example.com`, role, password: PASSWORD });
  return createContext({ id, name, role, via: "session" });
}

async function fill(admin: Context, reviewer: Context, author: Context): Promise<void> {
  await signIn(new Headers(), { email: "author@example.com", password: PASSWORD });
  await invitePerson(admin, { email: "invited@example.com", role: "author" });
  await createKey(admin, { email: "author@example.com", name: "Blog publishing" });
  await updateApiSettings(admin, { requestsPerMinute: 600 });
  await loadSample(admin);
  await uploadSource(admin, { name: "alderbank-call.vtt", content: example("sources/alderbank-call.vtt") });
  await proposeFact(author, { name: "Languages supported", value: "6" });
  await saveRun(author, { transcript: example("agent-run.json") });

  const { id, report } = await createDraft(author, { text: "Our ARR is $4.6M. We won 7 awards.", title: "Approved" });
  await addComment(reviewer, { draftId: id, body: "Where are the awards listed?" });
  const overrides = failuresOf(report).map((failure) => ({ failure, reason: "They are on the office wall." }));
  await approveDraft(reviewer, { id: (await getDraft(author, { id })).review!.id, overrides });
  await publishDraft(author, { id });
  await createDraft(author, { text: example("draft-with-errors.md"), title: "Waiting" });

  model.reply("We have a team of 34.", { json: { links: [], statements: [] } });
  const generated = { id: crypto.randomUUID() };
  await writeFromBrief(author, { ...generated, brief: "Introduce the team.", kind: "post" });
  await checkSavedDraft(author, generated);
  const as_of = admin.now().toISOString().slice(0, 10);
  await recordSnapshots(admin, { snapshots: [{ key: "current_arr", value: "$5.4M", as_of }] });
  // As if the server had stopped in the middle of a re-check.
  await transact(admin, (tx) => queueRechecks(tx, crypto.randomUUID(), "everything"));
}

try {
  await fill(await addPerson("admin"), await addPerson("reviewer"), await addPerson("author"));
  mkdirSync(path.dirname(target), { recursive: true });
  await backUp(operator, { file: target });
  console.log(`Saved ${path.relative(ROOT, target)}.`);
} finally {
  await operator.close();
  await model.close();
  rmSync(folder, { recursive: true });
}
