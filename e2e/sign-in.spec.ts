import { CLIENT_ADDRESS_HEADER } from "@/lib/auth/client-address";
import { createPerson } from "@/lib/services/people/create-person";
import { expect, expectAccessible, PASSWORD, PEOPLE, screenshots, testWithApp } from "./support";

const test = testWithApp();

test("a visitor signs in, lands where they were going, and signs out", async ({ page }) => {
  await page.goto("/settings?from=mail");
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  await page.getByLabel("Email").fill(PEOPLE.author.email.toUpperCase());
  await page.getByLabel("Password").fill("not the password");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("That email and password do not match an account.")).toBeVisible();
  await expectAccessible(page);
  await screenshots(page, "sign-in");

  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL("/settings?from=mail");
  await expectAccessible(page);

  await page.getByRole("button", { name: PEOPLE.author.name }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/sign-in");
  expect(await (await page.request.get("/api/auth/get-session")).json()).toBeNull();
});

test("the navigation holds only the pages of one's role", async ({ author, reviewer }) => {
  await author.goto("/settings");
  await expect(author.getByRole("link", { name: "Drafts" })).toBeVisible();
  await expect(author.getByRole("link", { name: "Audit" })).toHaveCount(0);
  await reviewer.goto("/settings");
  await expect(reviewer.getByRole("link", { name: "Audit" })).toBeVisible();
});

test("guessing is cut short, by the form and the route together, whatever address is claimed", async ({ page }) => {
  const email = "guessed@example.com";
  const guess = (attempt: number) =>
    page.request.post("/api/auth/sign-in/email", {
      data: { email, password: `guess ${attempt}` },
      headers: { "X-Forwarded-For": `192.0.2.${attempt}`, [CLIENT_ADDRESS_HEADER]: `192.0.2.${attempt}` },
    });
  const replies = await Promise.all([1, 2, 3, 4, 5, 6, 7].map(guess));
  expect(replies.map((reply) => reply.status()).sort()).toEqual([401, 401, 401, 401, 401, 429, 429]);

  await page.goto("/sign-in");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("Too many attempts.")).toBeVisible();
});

test("guesses at the current password are cut short too, and a failed sign-in is audited", async ({
  app,
  page,
  reviewer,
}) => {
  const person = { name: "Gil Guessed", email: "gil@example.com", role: "author", password: PASSWORD } as const;
  await createPerson(app.as.admin, person);
  await page.request.post("/api/auth/sign-in/email", { data: { ...person, password: "not the password" } });
  await reviewer.goto("/audit");
  await expect(reviewer.getByRole("row", { name: "Failed to sign in as Gil Guessed" })).toBeVisible();

  await page.request.post("/api/auth/sign-in/email", { data: person });
  await page.goto("/settings/account");
  const change = async (current: string, answer: string) => {
    await page.getByLabel("Current password").fill(current);
    await page.getByLabel("New password").fill("another long password");
    await Promise.all([
      page.waitForResponse("/settings/account"),
      page.getByRole("button", { name: "Change password" }).click(),
    ]);
    await expect(page.getByText(answer)).toBeVisible();
  };
  for (const guess of [1, 2, 3, 4, 5]) await change(`guess ${guess}`, "That is not your current password.");
  await change(PASSWORD, "Too many attempts.");
});

test("better-auth's other routes are not exposed", async ({ admin }) => {
  for (const route of ["sign-up/email", "update-user", "change-password", "delete-user", "admin/set-role"]) {
    expect((await admin.request.post(`/api/auth/${route}`, { data: {} })).status(), route).toBe(404);
  }
});

test("signing in works behind an HTTPS proxy, and not from another site", async ({ request }) => {
  const signInFrom = (origin: string) =>
    request.post("/api/auth/sign-in/email", {
      data: { email: PEOPLE.author.email, password: PASSWORD },
      headers: { Origin: origin, "X-Forwarded-Host": "guard.example.com", "X-Forwarded-Proto": "https" },
    });
  expect((await signInFrom("https://elsewhere.example.com")).status()).toBe(403);
  expect((await signInFrom("https://guard.example.com")).headers()["set-cookie"]).toMatch(/HttpOnly.*Secure/);
});
