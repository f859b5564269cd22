import { expect, expectAccessible, PASSWORD, screenshots, testWithApp } from "./support";

const test = testWithApp({ people: false });

test("the set-up link makes the first admin, once", async ({ page, app, browser }) => {
  const latestLink = () => app.log.match(/http\S+\/setup\?token=\S+/g)!.at(-1)!;
  await page.goto("/");
  await expect(page.getByText("Open the set-up link")).toBeVisible();
  await page.goto("/setup?token=guessed");
  await expect(page.getByRole("heading", { name: "This link no longer works" })).toBeVisible();

  const earlier = latestLink();
  await app.stop();
  await app.start();
  await expect.poll(latestLink).not.toBe(earlier);
  await page.goto(earlier);
  await expect(page.getByRole("heading", { name: "This link no longer works" })).toBeVisible();

  // The link is printed with 127.0.0.1, and must work under the machine's other name too.
  await page.goto(latestLink().replace("127.0.0.1", "localhost"));
  await page.getByLabel("Name").fill("Ada Admin");
  await page.getByLabel("Email").fill("ada@example.com");
  await page.getByLabel("Password").fill(PASSWORD);
  await expect(page.getByLabel("A sample company")).toBeChecked();
  await expectAccessible(page);
  await screenshots(page, "setup");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page).toHaveURL(/localhost:\d+\/$/);

  await page.goto(new URL("/audit", page.url()).href);
  await expect(page.getByRole("row", { name: "Became the first admin" })).toBeVisible();
  await expect(page.getByRole("row", { name: "sample company" }).first()).toBeVisible();

  const stranger = await browser.newPage();
  await stranger.goto(latestLink());
  await expect(stranger.getByRole("heading", { name: "Sign in" })).toBeVisible();

  await app.stop();
  app.log = "";
  await app.start();
  expect(app.log).not.toContain("/setup");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Audit" })).toBeVisible();
});
