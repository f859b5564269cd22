import type { Page } from "@playwright/test";
import { createDraft } from "@/lib/services/drafts/create-draft";
import { publishDraft } from "@/lib/services/drafts/publish-draft";
import { loadSample } from "@/lib/services/truth/load-sample";
import { loadTruth } from "@/lib/services/truth/load-truth";
import { proposeAlias, proposeFact } from "@/lib/services/truth/propose";
import { recordSnapshots } from "@/lib/services/truth/record-snapshots";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";

const test = testWithApp({ seed: (app) => loadSample(app.as.admin) });

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const row = (page: Page, name: string | RegExp) => page.getByRole("row", { name });

async function submit(page: Page, name: string) {
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

for (const tab of ["dynamic", "static", "anti-facts", "quotes", "proposals", "changes"]) {
  test(`the ${tab} tab is accessible`, async ({ admin }) => {
    await admin.goto(`/ground-truth?tab=${tab}`);
    await expectAccessible(admin);
    await screenshots(admin, `truth-${tab}`);
  });
}

test("an admin adds a fact by its plain name, edits it in place, and restores it", async ({ admin, app }) => {
  await admin.goto("/ground-truth?tab=static");
  await button(admin, "Add a fact").click();
  await admin.getByLabel("Name", { exact: true }).fill("Training budget");
  await admin.getByLabel("Value", { exact: true }).fill("$3.2M");
  await admin.getByLabel("Internal").check();
  await expect(admin.getByRole("dialog")).toContainText("3,200,000");
  await expectAccessible(admin);
  await screenshots(admin, "truth-new-fact");
  await submit(admin, "Add fact");
  await expect(row(admin, "Training budget")).toContainText("Internal");

  await button(admin, /^Edit Training budget/).click();
  await admin.keyboard.type("$4M");
  await admin.getByLabel("Why (optional)").fill("Raised by the board");
  await screenshots(admin, "truth-in-place");
  await admin.keyboard.press("Enter");
  await expect(button(admin, /^Edit Training budget.*\$4M/)).toBeFocused();

  await admin.getByRole("link", { name: "Training budget" }).click();
  await expect(row(admin, "version 2")).toContainText("$3.2M → $4M");
  await expect(row(admin, "version 2")).toContainText("Raised by the board");
  await button(admin, "Delete").click();
  await submit(admin, "Delete");
  await expect(admin.getByText("This fact was deleted.")).toBeVisible();
  await button(admin, /^Restore version 1/).click();
  await submit(admin, "Restore");
  await expect(row(admin, "version 4")).toContainText("Current");
  expect((await loadTruth(app)).file.static.training_budget).toMatchObject({ value: "$3.2M", internal: true });
});

test("of two admins who edit one fact, the second is told and loses nothing", async ({ admin, signedIn, app }) => {
  const other = await signedIn("admin");
  for (const [page, value] of [
    [admin, "$159"],
    [other, "$169"],
  ] as const) {
    await page.goto("/ground-truth?tab=static&q=starter");
    await button(page, /^Edit Starter plan price/).click();
    await page.keyboard.type(value);
  }
  await button(admin, "Save").click();
  await expect(button(admin, /^Edit Starter plan price.*\$159/)).toBeVisible();

  await button(other, "Save").click();
  await expect(other.getByRole("table").getByRole("alert")).toContainText(
    /changed this while you were editing.*It now says \$159/,
  );
  await expect(other.getByRole("textbox", { name: "Starter plan price" })).toHaveValue("$169");
  await screenshots(other, "truth-conflict");
  expect((await loadTruth(app)).file.static.starter_plan_price.value).toBe("$159");
  await button(other, "Save").click();
  await expect(button(other, /^Edit Starter plan price.*\$169/)).toBeVisible();
});

test("a new value joins the chart, and lists the published draft that it makes wrong", async ({ admin, app }) => {
  const draft = await createDraft(app.as.author, { text: "# Autumn update\n\nOur ARR is $4.6M." });
  await publishDraft(app.as.author, { id: draft.id });
  await admin.goto("/ground-truth?fact=current_arr");
  await expect(admin.getByRole("img", { name: /from \$2\.3M.* to \$4\.6M/ })).toBeVisible();
  await expectAccessible(admin);
  await screenshots(admin, "truth-fact");

  await button(admin, "Record a value").click();
  await admin.getByLabel("Value", { exact: true }).fill("$5.4M");
  await submit(admin, "Record");
  await expect(admin.getByRole("img", { name: /to \$5\.4M/ })).toBeVisible();
  await admin.getByRole("link", { name: "See what is wrong" }).click();
  await expect(row(admin, "Autumn update")).toContainText("$4.6M");
  await expectAccessible(admin);
  await screenshots(admin, "truth-impact-full");
});

test("an edit made during a feed's update keeps the feed's value", async ({ admin, app }) => {
  await admin.goto("/ground-truth?fact=headcount");
  await button(admin, "Edit").click();
  await admin.getByLabel("Other names", { exact: true }).fill("crew, colleagues");
  await screenshots(admin, "truth-edit-fact");
  await recordSnapshots(app.as.admin, { snapshots: [{ key: "headcount", value: 36, as_of: "2026-10-01" }] });
  await button(admin, "Save").click();
  await expect(admin.getByRole("dialog")).toContainText("It now says 36");
  await submit(admin, "Save");
  expect((await loadTruth(app)).file.dynamic.headcount).toMatchObject({
    aliases: ["crew", "colleagues"],
    history: [{ value: 36 }],
  });
});

test("an admin keeps banned terms, people, anti-facts and quotes", async ({ admin, app }) => {
  await admin.goto("/ground-truth");
  await button(admin, "Add a fact").click();
  await admin.getByLabel("Kind of fact").selectOption("Banned terms");
  await admin.getByLabel("Name", { exact: true }).fill("Words we avoid");
  await admin.getByLabel("Terms", { exact: true }).fill("fur babies\ndisruptive");
  await submit(admin, "Add fact");
  await expect(row(admin, "Words we avoid")).toContainText("Banned terms");

  await button(admin, "Add a fact").click();
  await admin.getByLabel("Kind of fact").selectOption("A person and their title");
  await admin.getByLabel("Full name").fill("Noor Halvane");
  await admin.getByLabel("Title", { exact: true }).fill("CFO");
  await submit(admin, "Add person");
  await expect(row(admin, "Noor Halvane’s title")).toContainText("CFO");

  await admin.getByRole("link", { name: "Anti-facts" }).click();
  await button(admin, "Add an anti-fact").click();
  await admin.getByLabel("About").fill("Headcount");
  await admin.getByLabel("Never say", { exact: true }).fill("50\n100");
  await submit(admin, "Add anti-fact");

  await admin.getByRole("link", { name: "Quotes" }).click();
  await button(admin, "Add a quote").click();
  await admin.getByLabel("Speaker", { exact: true }).fill("Noor Halvane");
  await admin.getByLabel("Quote", { exact: true }).fill("<b>Count</b> twice.");
  await submit(admin, "Add quote");
  await expect(row(admin, "Noor Halvane")).toContainText("<b>Count</b> twice.");
  expect((await loadTruth(app)).file.anti_facts.headcount_must_not_say).toEqual([50, 100]);
});

test("an author's proposals are accepted and declined, and the author sees why", async ({ admin, author, app }) => {
  await proposeFact(app.as.author, { name: "Countries served", value: "6", context: "We now work in 6 countries." });
  await proposeAlias(app.as.author, { key: "client_count", alias: "kennels" });
  await admin.goto("/ground-truth?tab=proposals");
  await screenshots(admin, "truth-proposals-full");
  await row(admin, "Countries served").getByRole("button", { name: "Accept" }).click();
  await expect(admin.getByRole("dialog")).toContainText("This adds “Countries served”");
  await expectAccessible(admin);
  await screenshots(admin, "truth-accept");
  await submit(admin, "Accept");
  await row(admin, "kennels").getByRole("button", { name: "Decline" }).click();
  await admin.getByLabel("Why (optional)").fill("Kennels are not customers");
  await submit(admin, "Decline");

  await author.goto("/ground-truth?tab=proposals");
  await expect(row(author, "Countries served")).toContainText("Accepted");
  await expect(row(author, "kennels")).toContainText("Kennels are not customers");
});

test("an author can read the facts, but not change them or see internal values", async ({ author }) => {
  await author.goto("/ground-truth");
  await expect(row(author, "Cash balance")).toContainText("Not shown here");
  await expect(button(author, /^(Add a fact|Import|Edit .*)$/)).toHaveCount(0);
  await screenshots(author, "truth-author");
  for (const path of ["", "?tab=static", "?tab=changes&size=200", "?fact=cash_balance", "/export"]) {
    const response = await author.request.get(`/ground-truth${path}`);
    await expect(response).toBeOK();
    expect(await response.text(), path).not.toMatch(/\$7\.3M|7,?300,?000|Caldmoor/);
  }
  expect((await author.request.get("/ground-truth/export?internal")).status()).toBe(403);
});
