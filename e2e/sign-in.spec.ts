import { expect, expectAccessible, PASSWORD, PEOPLE, screenshots, testWithApp } from "./support";

const test = testWithApp();

test("a visitor signs in, lands where they were going, and signs out", async ({ page }) => {
  await page.goto("/no-access?from=mail");
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  await page.getByLabel("Email").fill(PEOPLE.author.email.toUpperCase());
  await page.getByLabel("Password").fill("not the password");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("That email and password do not match an account.")).toBeVisible();
  await expectAccessible(page);
  await screenshots(page, "sign-in");

  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL("/no-access?from=mail");
  await expectAccessible(page);
  await screenshots(page, "shell");

  await page.getByRole("button", { name: PEOPLE.author.name }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/sign-in");
  expect(await (await page.request.get("/api/auth/get-session")).json()).toBeNull();
});

test("the navigation holds only the pages of one's role", async ({ author, reviewer }) => {
  await author.goto("/no-access");
  await expect(author.getByRole("link", { name: "Drafts" })).toBeVisible();
  await expect(author.getByRole("link", { name: "Audit" })).toHaveCount(0);
  await reviewer.goto("/no-access");
  await expect(reviewer.getByRole("link", { name: "Audit" })).toBeVisible();
});
