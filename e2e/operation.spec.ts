import { copyFileSync, existsSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { verifyAudit } from "@/lib/services/audit/verify-audit";
import { listInvitations } from "@/lib/services/people/list-invitations";
import { loadTruth } from "@/lib/services/truth/load-truth";
import { AppServer, expect, expectAccessible, PASSWORD, PEOPLE, screenshots, testWithApp } from "./support";

const test = testWithApp();

async function submitInvitation(admin: Page, email: string) {
  await admin.goto("/settings/people");
  await admin.getByRole("button", { name: "Invite" }).click();
  await admin.getByLabel("Email").fill(email);
  await admin.getByRole("button", { name: "Create link" }).click();
}

/** Invites people from several clients at once, by repeating what the page sends, until told to stop. */
async function keepInviting(admin: Page, prefix: string) {
  const sent = admin.waitForRequest((request) => request.method() === "POST");
  await submitInvitation(admin, `${prefix}@example.com`);
  const request = await sent;
  const headers = { "next-action": request.headers()["next-action"] };
  const acknowledged: string[] = [];
  let next = 0;
  let stopped = false;
  const clients = Array.from({ length: 6 }, async () => {
    while (!stopped) {
      const email = `${prefix}${next++}@example.com`;
      const data = request.postData()!.replace(`${prefix}@example.com`, email);
      const reply = await admin.request.post(request.url(), { headers, data }).catch(() => null);
      if (!reply) return;
      if ((await reply.text()).includes('"ok":true')) acknowledged.push(email);
    }
  });
  await expect.poll(() => acknowledged.length, { timeout: 120_000 }).toBeGreaterThan(20);
  const stop = () => ((stopped = true), Promise.all(clients));
  return { acknowledged, stop };
}

const signIn = (url: string, email: string, password: string) =>
  fetch(`${url}/api/auth/sign-in/email`, { method: "POST", body: JSON.stringify({ email, password }) });

test("it is healthy, on loopback, with security headers", async ({ request, app }) => {
  expect(app.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await request.get("/api/health")).json()).toMatchObject({ ok: true });
  expect((await request.get("/sign-in")).headers()).toMatchObject({
    "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
    "x-content-type-options": "nosniff",
  });
});

test("a second server on the same port says that it is in use", async ({ app }) => {
  const { port } = new URL(app.url);
  expect(await app.cli(["serve", "--port", port])).toMatchObject({
    status: 2,
    stderr: `Port ${port} is in use. Stop what is using it, or set PORT to another.\n`,
  });
});

for (const [signal, status] of [
  ["SIGKILL", null],
  ["SIGTERM", 0],
] as const) {
  test(`after ${signal} in the middle of writes, every acknowledged write is there`, async ({ admin, app }) => {
    const { acknowledged, stop } = await keepInviting(admin, signal.toLowerCase());
    expect(await app.stop(signal)).toBe(status);
    await stop();
    await app.start();

    const kept = (await listInvitations(app.as.admin)).map(({ email }) => email);
    expect(kept).toEqual(expect.arrayContaining(acknowledged));
    const audited = await app.db.$client.execute("select 1 from audit_log where action = 'invitation.created'");
    expect(audited.rows).toHaveLength(kept.length);
    expect(await verifyAudit(app.as.admin)).toMatchObject({ intact: true });
  });
}

test("a backup taken during writes restores on another server", async ({ admin, app }) => {
  const file = path.join(app.folder, "it's a backup.db");
  const { acknowledged, stop } = await keepInviting(admin, "backup");
  const before = [...acknowledged];
  expect(await app.cli(["admin", "backup", file])).toMatchObject({ status: 0 });
  await stop();
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(await app.cli(["admin", "backup", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("exists"),
  });

  const copy = path.join(app.folder, "restored.db");
  copyFileSync(file, copy);
  const restored = new AppServer({ DATABASE_URL: `file:${copy}` });
  try {
    await restored.start();
    const reply = await signIn(restored.url, PEOPLE.admin.email, PASSWORD);
    const headers = { cookie: reply.headers.getSetCookie()[0].split(";")[0] };
    const people = await (await fetch(`${restored.url}/settings/people`, { headers })).text();
    for (const email of before) expect(people).toContain(email);
    expect(await restored.cli(["admin", "verify-audit"])).toMatchObject({ status: 0 });
  } finally {
    await restored.dispose();
  }
});

test("the operator creates an account, resets its password and imports the ground truth", async ({ app }) => {
  const email = "ola@example.com";
  const create = ["admin", "create-user", "--email", email, "--role", "reviewer"];
  expect(await app.cli(create, "first password\r\n")).toMatchObject({ status: 0 });
  expect(await app.cli(create, "first password")).toMatchObject({
    status: 2,
    stderr: `${email} already has an account.\n`,
  });
  const session = await signIn(app.url, email, "first password");
  expect(session.status).toBe(200);

  expect(await app.cli(["admin", "reset-password", "--email", email], "second password")).toMatchObject({ status: 0 });
  const headers = { cookie: session.headers.getSetCookie()[0].split(";")[0] };
  expect(await (await fetch(`${app.url}/api/auth/get-session`, { headers })).json()).toBeNull();
  expect((await signIn(app.url, email, "first password")).status).toBe(401);
  expect((await signIn(app.url, email, "second password")).status).toBe(200);

  const file = path.join(app.folder, "truth.json");
  writeFileSync(file, JSON.stringify({ dynamic: { current_arr: "$5M" } }));
  expect(await app.cli(["admin", "import-truth", file])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 added"),
  });
  expect((await loadTruth(app)).file.dynamic).toHaveProperty("current_arr");
});

test("verifying a database that is not there is no success, and makes none", async ({ app }) => {
  const file = path.join(app.folder, "absent.db");
  const elsewhere = new AppServer({ DATABASE_URL: `file:${file}` });
  const outcome = await elsewhere.cli(["admin", "verify-audit"]).finally(() => elsewhere.dispose());
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining("no database") });
  expect(existsSync(file)).toBe(false);
});

test("when the database fails, people are told, and their words stay out of the log", async ({ admin, app }) => {
  await admin.goto("/settings/people");
  await app.db.$client.execute("alter table audit_log rename to mislaid");
  await submitInvitation(admin, "confidential@example.com");
  await expect(admin.getByText("Something went wrong on the server.")).toBeVisible();
  await admin.goto("/audit?q=confidential");
  await expect(admin.getByText("This page could not be shown")).toBeVisible();
  await expectAccessible(admin);
  await screenshots(admin, "error");
  expect(app.log).toContain("no such table: audit_log");
  expect(app.log).not.toContain("confidential");
  expect(app.log).not.toContain(PASSWORD);

  await app.db.$client.execute("alter table mislaid rename to audit_log");
  await admin.getByRole("button", { name: "Try again" }).click();
  await expect(admin.getByText("Nothing matches")).toBeVisible();
});
