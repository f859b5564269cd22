import { expect, expectAccessible, screenshots, testWithApp } from "./support";
import { seedTruth } from "./support/fake-model";

const test = testWithApp({ seed: seedTruth });

test("with no key, each model feature says how to turn it on, and Ask still gives the risk and the facts", async ({
  admin,
}) => {
  const howTo = admin.getByText("ANTHROPIC_API_KEY");
  await admin.goto("/");
  await admin.getByRole("button", { name: "Generate" }).click();
  await expect(howTo).toBeVisible();

  await admin.goto("/settings/models");
  await expect(howTo).toBeVisible();

  await admin.goto("/ask");
  await admin.getByRole("button", { name: "How many customers do we have?" }).click();
  await expect(admin.getByRole("region", { name: "Facts that bear on it" })).toContainText("112");
  await expect(admin.getByRole("region", { name: "Risk" })).toBeVisible();
  await expect(howTo).toBeVisible();
  await expectAccessible(admin);
  await screenshots(admin, "ask-no-model");
});
