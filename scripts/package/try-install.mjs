// Installs the tarball in a folder outside the checkout, and uses it there. Given a git URL, it installs that instead.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { findChromium } from "../find-chromium.mjs";
import { ROOT } from "../project-files.mjs";
import { withoutModelSettings } from "../steps.mjs";

const DRAFT = "Our ARR is $6.2M.";
const ADMIN = { email: "admin@example.com", password: "correct horse battery" };
const DOCUMENTS = ["board-notes.docx", "depot-review.pdf", "fleet.xlsx"];

const folder = mkdtempSync(path.join(tmpdir(), "hallucination-guard-install-"));
const installed = path.join(folder, "node_modules", "hallucination-guard");
const command = path.join(folder, "node_modules", ".bin", "hallucination-guard");
const truth = path.join(installed, "examples", "ground-truth.json");
const env = { ...withoutModelSettings(), DATABASE_URL: "", HOST: "" };

try {
  install(process.argv[2] ?? pack());
  const files = readdirSync(installed, { recursive: true });
  assert.deepEqual(files.filter(namesCheckout), [], "No file names the folder that it was built in.");
  tryCommandLine();
  tryLibrary();
  await tryServer();
  assert.ok(existsSync(path.join(folder, ".hallucination-guard", "data.db")), "The data is in the user's folder.");
  assert.deepEqual(readdirSync(installed, { recursive: true }), files, "Nothing is written into the package.");
  console.log("The installed package works: the command line, the library, the API and the dashboard.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}

/**
 * Gives a program's output, once it has ended with the expected status.
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args, { input = "", cwd = folder, status = 0 } = {}) {
  const ended = spawnSync(program, args, { input, cwd, env, encoding: "utf8" });
  assert.equal(ended.status, status, `${program} ${args.join(" ")}\n${ended.stdout}${ended.stderr}`);
  return ended.stdout.trim();
}

function pack() {
  return path.join(folder, run("npm", ["pack", "--silent", "--pack-destination", folder], { cwd: ROOT }));
}

/** @param {string} from */
function install(from) {
  writeFileSync(path.join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run("npm", ["install", "--no-audit", "--no-fund", from]);
  for (const name of ["LICENSE", "THIRD-PARTY-NOTICES.txt"]) assert.ok(existsSync(path.join(installed, name)), name);
  for (const name of DOCUMENTS) cpSync(path.join(ROOT, "lib/files/sources/testing", name), path.join(folder, name));
}

/** @param {string} file */
function namesCheckout(file) {
  const absolute = path.join(installed, file);
  return statSync(absolute).isFile() && readFileSync(absolute).includes(`"${path.resolve(ROOT)}"`);
}

/** @param {{ extractions: { replacement: string | null }[] }} report */
function assertCaught({ extractions }) {
  assert.equal(extractions[0].replacement, "$4.6M");
}

function tryCommandLine() {
  const check = (flags) =>
    JSON.parse(run(command, ["check", "--format", "json", ...flags], { input: DRAFT, status: 1 }));
  assertCaught(check(["--truth", truth]));
  // Alone, a document that cannot be read is bad input.
  for (const name of DOCUMENTS) check(["--source", name]);
}

function tryLibrary() {
  const program = `
    import { check } from "hallucination-guard";
    /** @type {import("hallucination-guard").Report} */
    const report = check(${JSON.stringify(DRAFT)}, { truth: { dynamic: { current_arr: "$4.6M" } } });
    // @ts-expect-error
    const misuse = () => check("", { truth: {}, audience: report.fails });
    console.log(JSON.stringify(report));`;
  writeFileSync(path.join(folder, "use.js"), program);
  assertCaught(JSON.parse(run(process.execPath, ["use.js"])));
  const typeCheck = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", "use.js"];
  run(path.join(ROOT, "node_modules", ".bin", "tsc"), typeCheck);
}

async function tryServer() {
  run(command, ["admin", "create-user", "--email", ADMIN.email, "--role", "admin"], { input: ADMIN.password });
  run(command, ["admin", "import-truth", truth]);
  const headers = { authorization: `Bearer ${run(command, ["admin", "create-key", "--email", ADMIN.email])}` };
  const server = spawn(command, ["serve", "--port", "0"], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  const stopped = once(server, "exit");
  try {
    const [greeting] = await Promise.race([once(createInterface(server.stdout), "line"), stopped]);
    const url = /http\S+/.exec(greeting)?.[0];
    assert.ok(url, "The server prints its address.");
    // The longer draft is checked in a thread.
    for (const text of [DRAFT, `${DRAFT}\n\n`.repeat(3000)]) {
      const reply = await fetch(`${url}/api/v1/check`, { method: "POST", headers, body: JSON.stringify({ text }) });
      assertCaught(await reply.json());
    }
    // The judge opens the database from a thread, and its refusals cross back.
    const judge = (text) => fetch(`${url}/api/v1/judge`, { method: "POST", headers, body: JSON.stringify({ text }) });
    assert.equal((await (await judge(DRAFT)).json()).verdict, "abstain");
    assert.equal((await judge(" ")).status, 400);
    await tryDashboard(url);
  } finally {
    server.kill("SIGTERM");
    await stopped;
  }
  assert.equal(server.exitCode, 0, "The server stops cleanly.");
}

/** @param {string} baseURL */
async function tryDashboard(baseURL) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ baseURL });
    page.setDefaultTimeout(120_000);
    await page.request.post("/api/auth/sign-in/email", { data: ADMIN });
    await page.goto("/");
    await page.getByRole("textbox", { name: "Draft", exact: true }).fill(DRAFT);
    await page.getByRole("button", { name: "Check", exact: true }).click();
    await page.getByText("Version 1").first().waitFor();
    await page.getByRole("link", { name: "Sources", exact: true }).click();
    await page.getByLabel("Drop files here").setInputFiles(DOCUMENTS.map((name) => path.join(folder, name)));
    for (const name of DOCUMENTS)
      await page.getByRole("table", { name: "Sources" }).getByRole("link", { name }).waitFor();
  } finally {
    await browser.close();
  }
}
