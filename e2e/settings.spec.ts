import { createContext, OPERATOR } from "@/lib/services/core";
import { createPerson } from "@/lib/services/people/create-person";
import { expect, expectAccessible, PASSWORD, screenshots, testWithApp } from "./support";

const test = testWithApp();

test("an admin invites someone, changes their role and removes them", async ({ admin, page }) => {
  await admin.goto("/settings/people");
  await admin.getByRole("button", { name: "Invite" }).click();
  await admin.getByLabel("Email").fill("nia@example.com");
  await admin.getByRole("radio", { name: "Reviewer" }).check();
  await expectAccessible(admin);
  await screenshots(admin, "invite");
  await admin.getByRole("button", { name: "Create link" }).click();
  const link = await admin.getByLabel("Link", { exact: true }).inputValue();
  await admin.getByRole("button", { name: "Done" }).click();
  await expect(admin.getByRole("heading", { name: "Invitations" })).toBeVisible();
  await expectAccessible(admin);
  await screenshots(admin, "people");

  await page.goto(link);
  await expect(page.getByText("Ada Admin has invited you as a reviewer.")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Name").fill("Nia Newcomer");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page).toHaveURL("/");
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
  await page.goto("/audit");
  await expect(page.getByRole("row", { name: "Joined as reviewer" })).toBeVisible();

  await admin.reload();
  await admin.getByRole("button", { name: "Manage Nia Newcomer" }).click();
  await admin.getByRole("menuitemradio", { name: "Author" }).click();
  await expect(admin.getByRole("row", { name: "Nia Newcomer" })).toContainText("Author");
  await page.goto("/audit");
  await expect(page.getByText("That page is not open to authors")).toBeVisible();

  await admin.getByRole("button", { name: "Manage Nia Newcomer" }).click();
  await admin.getByRole("menuitem", { name: "Remove from the team" }).click();
  await admin.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(admin.getByText("Removed Nia Newcomer")).toBeVisible();
  await expect(admin.getByRole("row", { name: "Nia Newcomer" })).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();

  await admin.getByRole("button", { name: "Manage Ada Admin" }).click();
  await admin.getByRole("menuitemradio", { name: "Author" }).click();
  await expect(admin.getByText("Ada Admin is the only admin.")).toBeVisible();
});

test("someone who forgot their password gets a link, and later changes it again", async ({ admin, page, app }) => {
  const person = { name: "Flo Forgetful", email: "flo@example.com", role: "author", password: PASSWORD } as const;
  await createPerson(createContext(OPERATOR, app.db), person);
  await admin.goto("/settings/people");
  await admin.getByRole("button", { name: "Manage Flo Forgetful" }).click();
  await admin.getByRole("menuitem", { name: "Make a password reset link" }).click();
  await page.goto(await admin.getByLabel("Link", { exact: true }).inputValue());
  await screenshots(admin, "reset-link");
  await screenshots(page, "reset");
  await page.getByLabel("Password").fill("second password");
  await page.getByRole("button", { name: "Save and sign in" }).click();
  await expect(page).toHaveURL("/");

  await page.goto("/settings/account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("third password");
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("That is not your current password.")).toBeVisible();
  await expectAccessible(page);
  await screenshots(page, "account");
  await page.getByLabel("Current password").fill("second password");
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Password changed")).toBeVisible();

  await page.getByLabel("Name").fill("Flo Mindful");
  await page.getByRole("button", { name: "Save name" }).click();
  await expect(page.getByRole("button", { name: "Flo Mindful" })).toBeVisible();
});

test("an admin changes the tolerances, which an author can only read", async ({ admin, author }) => {
  await admin.goto("/settings");
  await admin.getByLabel("Money (%)").fill("7");
  await admin.getByLabel("Currency").selectOption("EUR");
  await admin.getByRole("button", { name: "Save" }).click();
  await expect(admin.getByText("Settings saved")).toBeVisible();
  await expectAccessible(admin);
  await screenshots(admin, "settings");

  await author.goto("/settings");
  await expect(author.getByLabel("Money (%)")).toHaveValue("7");
  await expect(author.getByLabel("Currency")).toHaveValue("EUR");
  await expect(author.getByLabel("Money (%)")).toBeDisabled();
  await author.goto("/settings/people");
  await expect(author.getByText("That page is not open to authors")).toBeVisible();
});

test("the menu works on a phone, and the chosen theme is kept", async ({ author }) => {
  await author.setViewportSize({ width: 390, height: 800 });
  await author.goto("/settings/account");
  await author.getByRole("button", { name: "Open the menu" }).click();
  await author.getByRole("button", { name: "Avi Author" }).click();
  await author.getByRole("menuitemradio", { name: "Dark" }).click();
  await expectAccessible(author);
  await author.getByRole("link", { name: "Settings" }).click();
  await expect(author.getByRole("heading", { name: "Tolerances" })).toBeVisible();
  await author.reload();
  await expect(author.locator("html")).toHaveCSS("color-scheme", "dark");
});
