import type { Page } from "@playwright/test";
import { INTERNAL_VALUES } from "@/lib/generate/testing/sample-truth";
import { expect, expectAccessible, screenshots } from "./support";
import { checkPage } from "./support/check-page";
import { testWithModel } from "./support/fake-model";

const test = testWithModel();

const GOOD = "Larkspur Freight keeps growing. Our ARR is $5M, and we serve 112 customers.";
const BAD = "Larkspur Freight keeps growing. Our ARR is $12M, and we serve 112 customers.";

async function generate(page: Page, brief = "Announce our growth.") {
  await page.getByRole("button", { name: "Generate" }).click();
  await page.getByLabel("Brief").fill(brief);
  await page.getByRole("button", { name: "Write the draft" }).click();
}

async function openReview(reviewer: Page, title: string) {
  await reviewer.goto("/review");
  await reviewer.getByRole("link", { name: title }).click();
}

test("a good draft streams in unchecked, takes one call, and leaves the open draft as it was", async ({
  author,
  model,
}) => {
  const { editor, paste, saved, verdict } = checkPage(author);
  let finish = () => {};
  model.reply({ text: GOOD, until: new Promise<void>((resolve) => (finish = resolve)) });
  await author.goto("/");
  await paste("Notes of my own.");
  await saved();
  await author.getByRole("button", { name: "Generate" }).click();
  await expectAccessible(author);
  await screenshots(author, "generate-brief");
  await author.keyboard.press("Escape");

  await generate(author, "Announce our growth, and thank Quillon Foods.");
  await expect(author.getByRole("region", { name: "Unchecked text" })).toHaveText(GOOD);
  await expectAccessible(author);
  await screenshots(author, "generate-streaming");
  finish();

  await expect(editor).toHaveText(GOOD);
  await expect(verdict).toContainText("Ready to publish");
  expect(model.requests).toHaveLength(1);
  expect(model.requests[0].text).not.toMatch(INTERNAL_VALUES);
  await author.goBack();
  await expect(editor).toHaveText("Notes of my own.");
});

test("a bad draft is written once more", async ({ author, model }) => {
  model.reply(BAD, GOOD);
  await author.goto("/");
  await generate(author);
  await expect(checkPage(author).editor).toHaveText(GOOD);
  await expect(author.getByText("Written again after one failed attempt, and it passes.")).toBeVisible();
  expect(model.requests).toHaveLength(2);
});

test("two bad drafts go to a reviewer, who sees both, and to the audit log", async ({ author, reviewer, model }) => {
  model.reply(BAD, "A record year\n\nWe hit $8M ARR, and we serve 112 customers.", GOOD);
  await author.goto("/");
  await generate(author);
  await expect(checkPage(author).verdict).toContainText("Waiting for review");
  expect(model.requests).toHaveLength(2);

  await openReview(reviewer, "A record year");
  await expect(reviewer.getByRole("group", { name: "First attempt" })).toContainText(BAD);
  await expect(reviewer.getByRole("group", { name: "Second attempt" })).toContainText("We hit $8M ARR");
  await expectAccessible(reviewer);
  await screenshots(reviewer, "generate-attempts");

  await reviewer.goto("/audit");
  await reviewer.getByText("Generated a draft, second attempt: 1 failure").click();
  await expect(reviewer.getByRole("dialog")).toContainText("We hit $8M ARR");
  await screenshots(reviewer, "generate-audit");
});

test("a failed or stopped model loses neither the brief nor the text", async ({ author, model }) => {
  const { button, editor, verdict } = checkPage(author);
  model.reply({ status: 401 }, { text: "We are glad to say that", fault: "stall" });
  await author.goto("/");
  await generate(author, "Say hello.");
  const alert = author.getByRole("dialog").getByRole("alert");
  await expect(alert).toContainText("refused the API key");
  await expect(author.getByLabel("Brief")).toHaveValue("Say hello.");

  await button("Write the draft").click();
  await expect(author.getByRole("region", { name: "Unchecked text" })).toHaveText("We are glad to say that");
  await button("Stop").click();
  await expect(alert).toContainText("Cancelled");
  await model.requests[1].closed;
  await screenshots(author, "generate-stopped");

  await button("Keep this text as a draft").click();
  await expect(editor).toHaveText("We are glad to say that");
  await expect(verdict).not.toContainText("Version");
});

test("Rewrite to fix shows a diff, which can be refused, accepted and undone", async ({ author, model }) => {
  const { button, editor, paste } = checkPage(author);
  model.always(GOOD);
  await author.goto("/");
  await paste(BAD);
  await button("Rewrite to fix").click();
  const changes = author.getByRole("region", { name: "Changes" });
  await expect(changes.getByRole("deletion")).toHaveText(["$12M"]);
  await expect(changes.getByRole("insertion")).toHaveText(["$5M"]);
  await expectAccessible(author);
  await screenshots(author, "rewrite");
  await button("Keep my draft").click();
  await expect(editor).toHaveText(BAD);

  await button("Rewrite to fix").click();
  await button("Accept the rewrite").click();
  await expect(editor).toHaveText(GOOD);
  await editor.press("ControlOrMeta+z");
  await expect(editor).toHaveText(BAD);
});

test("Check adds the model's pass, and a reviewer accepts its link in one click", async ({
  author,
  reviewer,
  admin,
  model,
}) => {
  const { button, card, paste, verdict } = checkPage(author);
  const link = { claim: 1, quote: "112 stables", fact: "client_count", wording: "stables" };
  model.reply({ json: { links: [link], statements: [] } });
  await author.goto("/");
  await paste("We now look after 112 stables.");
  await expect(verdict).toContainText("Checked by the rules only");
  await button("Check").click();
  await expect(verdict).toContainText("Checked by the rules, then by claude-haiku-4-5");
  await expect(card("Unverified: 112")).toContainText("The model reads this as Client count");
  await screenshots(author, "deep-check");
  await button("Send for review").click();
  await expect(verdict).toContainText("Waiting for review");

  await openReview(reviewer, "We now look after 112 stables.");
  await screenshots(reviewer, "accept-link");
  await reviewer.getByRole("button", { name: "Accept link" }).click();
  await expect(reviewer.getByText("Proposed “stables” as another name for Client count.")).toBeVisible();
  await reviewer
    .getByRole("region", { name: "Decision" })
    .getByRole("button", { name: /^Approve/ })
    .click();
  await expect(async () => {
    await author.reload();
    await expect(verdict).toContainText("Approved", { timeout: 5000 });
  }).toPass();

  await admin.goto("/ground-truth?tab=proposals");
  await expect(admin.getByRole("main")).toContainText("stables");
});

test("a deep check that fails is no pass", async ({ author, model }) => {
  const { button, editor, paste, verdict } = checkPage(author);
  model.always({ status: 529 });
  await author.goto("/");
  await paste("Our ARR is $5M.");
  await button("Check").click();
  await expect(verdict).toContainText("The model is overloaded");
  await expect(button("Mark as published")).toHaveCount(0);
  await expect(editor).toHaveText("Our ARR is $5M.");
  await screenshots(author, "deep-check-failed");
});

test("an admin names a model, tests the connection and sees the tokens", async ({ admin, model }) => {
  model.always(({ body }) => (body.model === "claude-misspelt" ? { status: 404 } : { json: { ok: true } }));
  await admin.goto("/settings/models");
  await admin.getByLabel("Audits", { exact: true }).fill("claude-misspelt");
  const band = admin.getByLabel("Medicine: General concepts, from");
  await band.fill("60");
  await admin.getByRole("button", { name: "Save" }).click();
  await expect(admin.getByText("Settings saved")).toBeVisible();
  await admin.reload();
  await expect(band).toHaveValue("60");

  await admin.getByRole("button", { name: "Test connection" }).click();
  await expect(admin.getByText("claude-haiku-4-5 answered")).toBeVisible();
  await expect(admin.getByText("claude-misspelt did not answer")).toBeVisible();
  await expect(admin.getByRole("group", { name: "Writing, claude-haiku-4-5" })).toContainText("Read from the cache");
  expect(await admin.content()).not.toContain(model.env.ANTHROPIC_API_KEY);
  await expectAccessible(admin);
  await screenshots(admin, "settings-models");
});
