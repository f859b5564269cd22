import { readFile } from "node:fs/promises";
import { invitePerson } from "@/lib/services/people/invite-person";
import { changeRole } from "@/lib/services/people/change-role";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";

const test = testWithApp({
  async seed({ as }) {
    for (let guest = 1; guest <= 30; guest++)
      await invitePerson(as.admin, { email: `guest${guest}@example.com`, role: "author" });
    await changeRole(as.admin, { id: as.author.actor.id, role: "reviewer" });
    await changeRole(as.admin, { id: as.author.actor.id, role: "author" });
  },
});

test("a reviewer pages, sorts, filters, opens and exports the log", async ({ reviewer }) => {
  const rows = reviewer.locator("tbody tr");
  await reviewer.goto("/audit");
  await expect(rows.first()).toContainText("Signed in");
  await expectAccessible(reviewer);
  await screenshots(reviewer, "audit");

  await reviewer.getByRole("button", { name: "Next page" }).click();
  await expect(reviewer.getByText("26–36 of 36")).toBeVisible();
  await reviewer.getByRole("button", { name: "Entry" }).click();
  await expect(reviewer.getByText("1–25 of 36")).toBeVisible();
  await expect(rows.first()).toContainText("Created the author account");

  await reviewer.getByRole("searchbox").fill("no such words");
  await reviewer.getByRole("button", { name: "Clear filters" }).click();
  await expect(reviewer.getByRole("searchbox")).toHaveValue("");
  await reviewer.getByLabel("About").selectOption("Person");
  await reviewer.getByLabel("Who").selectOption("Ada Admin");
  await expect(rows).toHaveCount(2);
  await reviewer.reload();
  await expect(rows).toHaveCount(2);

  await rows.first().getByRole("button").click();
  await expect(reviewer.getByRole("dialog")).toContainText("author → reviewer");
  await expectAccessible(reviewer);
  await screenshots(reviewer, "audit-entry");
  await reviewer.keyboard.press("Escape");
  await expect(rows.first().getByRole("button")).toBeFocused();

  await reviewer.getByRole("button", { name: "Export" }).click();
  const download = reviewer.waitForEvent("download");
  await reviewer.getByRole("menuitem", { name: "JSON" }).click();
  const exported = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(exported).toMatchObject([{ action: "person.role_changed" }, { action: "person.role_changed" }]);
});

test("an author can neither see nor export it", async ({ author }) => {
  await author.goto("/audit");
  await expect(author.getByText("That page is not open to authors")).toBeVisible();
  expect((await author.request.get("/audit/export")).url()).toContain("/no-access");
});

test("the page and the command both name an altered entry", async ({ admin, app }) => {
  await admin.goto("/audit");
  await admin.getByRole("button", { name: "Verify chain" }).click();
  await expect(admin.getByText("The chain is intact")).toBeVisible();
  expect(await app.cli(["admin", "verify-audit"])).toMatchObject({ status: 0 });

  await app.db.$client.executeMultiple(
    "drop trigger audit_log_no_update; update audit_log set detail = 'nothing to see' where seq = 7",
  );
  await admin.getByRole("button", { name: "Verify chain" }).click();
  await expect(admin.getByText("Entry 7 was altered")).toBeVisible();
  await admin.getByRole("button", { name: "Show entry 7" }).click();
  await expect(admin.getByRole("dialog")).toContainText("nothing to see");
  expect(await app.cli(["admin", "verify-audit"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Entry 7"),
  });
});
