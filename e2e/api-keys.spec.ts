import { loadSample } from "@/lib/services/truth/load-sample";
import { expect, expectAccessible, PEOPLE, screenshots, testWithApp } from "./support";

const test = testWithApp({ seed: (app) => loadSample(app.as.admin) });

test("an admin makes a key, limits it and revokes it", async ({ admin, request, app }) => {
  await admin.goto("/settings/api-keys");
  await expect(admin.getByText("No keys yet")).toBeVisible();
  await screenshots(admin, "keys-empty");
  await admin.getByRole("button", { name: "New key" }).click();
  await admin.getByLabel("Name").fill("Blog publishing");
  await admin.getByLabel("Owner").selectOption(PEOPLE.author.email);
  await screenshots(admin, "keys-new");
  await admin.getByRole("button", { name: "Create key" }).click();
  const key = await admin.getByRole("textbox", { name: "Key", exact: true }).inputValue();
  await expectAccessible(admin);
  await screenshots(admin, "keys-issued");
  await admin.getByRole("button", { name: "Done" }).click();

  await admin.reload();
  await expect(admin.getByRole("listitem").filter({ hasText: "Blog publishing" })).toContainText("Acts as Avi Author");
  expect(await admin.content()).not.toContain(key);
  await expectAccessible(admin);
  await screenshots(admin, "keys-list");

  const headers = { authorization: `Bearer ${key}` };
  const check = async () => (await request.post("/api/v1/check", { headers, data: { text: "Hello." } })).status();
  expect(await check()).toBe(200);
  await admin.getByLabel("Requests a minute").fill("1");
  await admin.getByRole("button", { name: "Save" }).click();
  await expect.poll(check).toBe(429);

  await admin.getByRole("button", { name: "Revoke Blog publishing" }).click();
  await admin.getByRole("button", { name: "Revoke key" }).click();
  await expect(admin.getByText("No keys yet")).toBeVisible();
  expect(await check()).toBe(401);
  expect(app.log).not.toContain(key);
});

test("the operator's key is printed alone and works at once, where a sign-in does not", async ({ admin, app }) => {
  const { status, stdout } = await app.cli(["admin", "create-key", "--email", PEOPLE.reviewer.email]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^hg_\S+\n$/)]);
  const headers = { authorization: `Bearer ${stdout.trim()}` };
  expect((await admin.request.get("/api/v1/ground-truth", { headers })).status()).toBe(200);
  expect((await admin.request.get("/api/v1/ground-truth")).status()).toBe(401);
  expect(await app.cli(["admin", "create-key", "--email", "nobody@example.com"])).toEqual({
    status: 2,
    stdout: "",
    stderr: "There is no account for nobody@example.com.\n",
  });
});
