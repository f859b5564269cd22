import { once } from "node:events";
import { Agent, request } from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { AppServer, PEOPLE } from "@/e2e/support/app-server";
import { exportTruth, MAX_DRAFT_BYTES } from "@/lib/engine";
import { updateApiSettings } from "@/lib/services/api-keys/api-settings";
import { createKey } from "@/lib/services/api-keys/create-key";
import { verifyAudit } from "@/lib/services/audit/verify-audit";
import { importTruth } from "@/lib/services/truth/import-truth";
import { ROOT } from "../project-files.mjs";
import { buildIfNeeded } from "../steps.mjs";
import { percentile } from "../timing";
import { bytesOfProse, truth, wordsOfProse } from "./engine/workload";

const MIXED_SECONDS = Number(process.env.LOAD_SECONDS ?? 30);
const CLIENTS = 50;
const CHECKS_PER_SAVE = 4;
const RATE_ROUNDS = 5;
const ROUND_MS = 1500;
const LARGE_DRAFTS = 3;

const text = wordsOfProse(300);
const truthFile = exportTruth(truth);
const agent = new Agent({ keepAlive: true });
const app = new AppServer();
let authorization = "";

await buildIfNeeded();
try {
  await app.addPeople();
  await importTruth(app.as.admin, { name: "truth.json", content: JSON.stringify(truthFile) });
  await updateApiSettings(app.as.admin, { requestsPerMinute: 10_000_000 });
  authorization = `Bearer ${(await createKey(app.as.admin, { email: PEOPLE.author.email, name: "Load" })).key}`;
  await app.start();
  await rateAgainstLibrary();
  await mixedLoad();
  await besideLargeDrafts();
  await oversizedBody();
} finally {
  agent.destroy();
  await app.dispose();
}

function report(met: boolean, result: string): void {
  console.log(`${met ? "ok  " : "MISS"}  ${result}`);
  if (!met) process.exitCode = 1;
}

/** `fetch` costs more than the server's whole answer, and would be measured in its place. */
async function call(route: string, body?: object): Promise<{ status: number; bytes: Buffer }> {
  const sent = request(app.url + route, { agent, method: body ? "POST" : "GET", headers: { authorization } });
  const [reply] = await once(sent.end(body && JSON.stringify(body)), "response");
  return { status: reply.statusCode, bytes: await buffer(reply) };
}

/** Has each client repeat a step for a time, and gives the steps a second. */
async function keepUp(clients: number, milliseconds: number, step: (turn: number) => unknown): Promise<number> {
  const start = performance.now();
  let turns = 0;
  const client = async (): Promise<void> => {
    while (performance.now() - start < milliseconds) await step(turns++);
  };
  await Promise.all(Array.from({ length: clients }, client));
  return (1000 * turns) / (performance.now() - start);
}

async function checked(draft: string): Promise<void> {
  const { status } = await call("/api/v1/check", { text: draft });
  if (status !== 200) throw new Error(`A check was answered with ${status}.`);
}

async function rateAgainstLibrary(): Promise<void> {
  // The built library, as its users run it.
  const { check }: typeof import("@/lib/library") = await import(pathToFileURL(path.join(ROOT, "dist/index.js")).href);
  const rounds: { library: number; http: number }[] = [];
  for (let round = 0; round <= RATE_ROUNDS; round++) {
    const library = await keepUp(1, ROUND_MS, () => check(text, { truth: truthFile }));
    const http = await keepUp(8, ROUND_MS, () => checked(text));
    if (round > 0) rounds.push({ library, http });
  }
  const [library, http] = (["library", "http"] as const).map((name) =>
    percentile(
      rounds.map((rates) => rates[name]),
      50,
    ),
  );
  const rates = `${http.toFixed(0)} a second over HTTP, ${library.toFixed(0)} in process`;
  report(http >= library / 4, `300-word checks: ${rates}, ${(http / library).toFixed(2)}x (at least 0.25x)`);
}

async function mixedLoad(): Promise<void> {
  const acknowledged: string[] = [];
  const waits: number[] = [];
  let failed = 0;
  await keepUp(CLIENTS, MIXED_SECONDS * 1000, async (turn) => {
    const saves = turn % (CHECKS_PER_SAVE + 1) === 0;
    const start = performance.now();
    const { status, bytes } = await call(saves ? "/api/v1/drafts" : "/api/v1/check", { text, title: `Draft ${turn}` });
    waits.push(performance.now() - start);
    if (status >= 300) failed += 1;
    else if (saves) acknowledged.push(JSON.parse(String(bytes)).id);
  });
  const { rows } = await app.db.$client.execute("select id from drafts");
  const kept = new Set(rows.map(({ id }) => id));
  const lost = acknowledged.filter((id) => !kept.has(id)).length;
  const { intact } = await verifyAudit(app.as.admin);
  report(
    failed === 0 && lost === 0 && intact,
    `${CLIENTS} clients for ${MIXED_SECONDS} s: ${waits.length} requests, ${failed} failed, ` +
      `p95 ${percentile(waits, 95).toFixed(0)} ms; ${acknowledged.length} drafts saved, ${lost} lost; ` +
      `chain ${intact ? "intact" : "broken"}`,
  );
}

async function besideLargeDrafts(): Promise<void> {
  const large = bytesOfProse(MAX_DRAFT_BYTES);
  const waits: number[] = [];
  for (let draft = 0; draft < LARGE_DRAFTS; draft++) {
    let answered = false;
    const checking = checked(large).finally(() => (answered = true));
    while (!answered) {
      const start = performance.now();
      await checked(text);
      waits.push(performance.now() - start);
    }
    await checking;
  }
  const [p95, longest] = [percentile(waits, 95), percentile(waits, 100)];
  const times = `p95 ${p95.toFixed(0)} ms (under 250), longest ${longest.toFixed(0)} ms`;
  report(p95 < 250, `${waits.length} small checks beside ${LARGE_DRAFTS} drafts of 1 MB: ${times}`);
}

async function oversizedBody(): Promise<void> {
  const headers = { authorization, "content-length": 50_000_000 };
  const unfinished = request(`${app.url}/api/v1/check`, { method: "POST", headers });
  unfinished.write(" ".repeat(1000));
  const [{ statusCode }] = await once(unfinished, "response", { signal: AbortSignal.timeout(10_000) });
  unfinished.destroy();
  report(statusCode === 413, `a 50 MB body: ${statusCode} after its first 1,000 bytes`);
}
