import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { saveRun } from "@/lib/services/agent-runs/save-run";
import { getDraft } from "@/lib/services/drafts/get-draft";
import { countWaiting } from "@/lib/services/review/count-waiting";
import { listQueue } from "@/lib/services/review/list-queue";
import { rejectDraft } from "@/lib/services/review/return-draft";
import { submit } from "@/lib/services/review/testing/reviewing";
import { loadSample } from "@/lib/services/truth/load-sample";
import { recordSnapshots } from "@/lib/services/truth/record-snapshots";
import { readSampleDraft } from "@/lib/services/truth/sample";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";

const test = testWithApp({ seed: (app) => loadSample(app.as.admin) });

test.beforeEach(async ({ app }) => {
  for (const { id } of (await listQueue(app.as.admin, {})).rows)
    await rejectDraft(app.as.admin, { id, note: "Left over." });
});

function reviewPage(page: Page) {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  return {
    button,
    title: page.getByRole("heading", { level: 1 }),
    diff: page.getByRole("region", { name: "Diff report" }),
    cards: page.getByRole("article"),
    decision: page.getByRole("region", { name: "Decision" }),
    outcome: page.getByRole("status", { name: "Outcome" }),
    /** Waits until the keys act. */
    async press(key: string) {
      await expect(page.getByRole("region", { name: "Decision" }).getByRole("button").first()).toBeEnabled();
      await page.keyboard.press(key);
    },
    async send(label: string, text: string) {
      await expect(page.getByLabel(label)).toBeFocused();
      await page.getByLabel(label).fill(text);
      await page.keyboard.press("ControlOrMeta+Enter");
    },
  };
}

async function openFirstRow(page: Page) {
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("a[data-review]").first()).toBeFocused();
  await page.keyboard.press("Enter");
}

async function lookAt(page: Page, name: string) {
  await expectAccessible(page);
  await screenshots(page, name);
}

test("the queue starts empty, and is closed to authors", async ({ reviewer, author }) => {
  await reviewer.goto("/review");
  await expect(reviewer.getByText("No drafts are waiting")).toBeVisible();
  await lookAt(reviewer, "review-empty");
  await reviewer.keyboard.press("?");
  await expect(reviewer.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Accept the fix");
  await lookAt(reviewer, "review-keys");

  await author.goto("/review");
  await expect(author.getByText("That page is not open to authors")).toBeVisible();
});

test("a reviewer clears the queue without a mouse", async ({ reviewer, app }) => {
  const { title, diff, cards, decision, outcome, press, send } = reviewPage(reviewer);
  const newsletter = await submit(app.as.author, "# Newsletter\n\nOur headcount is 50.");
  const memo = await submit(app.as.author, "# Team memo\n\nWe run 17 delivery vans.", "internal");
  const leak = await submit(app.as.author, await readSampleDraft());
  await reviewer.goto("/review");
  await expect(reviewer.locator("tbody tr")).toHaveText([
    /A big year.*Leak/,
    /Newsletter.*Blocked/,
    /Team memo.*Flagged/,
  ]);
  await lookAt(reviewer, "review-queue");
  await openFirstRow(reviewer);

  await expect(title).toContainText("A big year");
  await expect(cards).toHaveCount(3);
  await lookAt(reviewer, "review-item");
  await press("ControlOrMeta+Enter");
  await expect(decision).toContainText("Resolve 3 failures to approve.");

  await press("ArrowDown");
  await press("a");
  await expect(cards).toHaveCount(2);
  await expect(diff.getByRole("deletion").first()).toHaveText("124%");
  await expect(diff.getByRole("insertion").first()).toHaveText("114%");

  await expect(cards.last()).toContainText("say that $8M is the goal");
  await press("ArrowDown");
  await press("o");
  await send("Reason for the override", "Signed this morning.");
  await press("e");
  await lookAt(reviewer, "review-editing");
  await send("Corrected sentence", "Our newest customer is a national chain of animal hospitals.");
  await expect(cards).toHaveText([/\$8M.*Signed this morning\./]);
  await expect(cards).not.toContainText("say that $8M is the goal");
  await lookAt(reviewer, "review-resolved");

  await press("ControlOrMeta+Enter");
  await expect(title).toHaveText("Newsletter");
  await expect(reviewer.getByRole("link", { name: "Review 2 waiting" })).toBeVisible();
  const approved = await getDraft(app.as.author, leak.draft);
  expect(approved).toMatchObject({ status: "approved", text: expect.stringMatching(/114%[^]*\$8M[^]*national chain/) });

  await press("ArrowRight");
  await expect(title).toHaveText("Team memo");
  await press("r");
  await lookAt(reviewer, "review-reject");
  await send("Why is it rejected?", "We have none.");
  await expect(title).toHaveText("Newsletter");
  await press("c");
  await send("What should change?", "Use this month's headcount.");
  await expect(reviewer.getByText("No drafts are waiting")).toBeVisible();
  expect((await getDraft(app.as.author, memo.draft)).status).toBe("rejected");
  expect((await getDraft(app.as.author, newsletter.draft)).status).toBe("changes_requested");

  await reviewer.goto("/review?tab=decided");
  await lookAt(reviewer, "review-decided");
  await reviewer.getByRole("link", { name: "A big year" }).click();
  await expect(outcome).toContainText("Approved by Rae Reviewer");
  await expect(reviewer.getByRole("region", { name: "Approved against" })).toContainText("Version 1");
  await expect(reviewer.getByRole("region", { name: "Audit history" })).toContainText("Overrode the failure of “$8M”");
  await lookAt(reviewer, "review-approved");
});

test("no key acts while the next item loads, nor one that is held down", async ({ reviewer, app }) => {
  const { title, press } = reviewPage(reviewer);
  const first = await submit(app.as.author, "# First\n\nHello.");
  const second = await submit(app.as.author, "# Second\n\nHello.");
  await reviewer.goto(`/review/${first.id}`);

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await reviewer.route(`**/review/${second.id}*`, (route) => held.then(() => route.continue()));
  const asked = reviewer.waitForRequest(`**/review/${second.id}*`);
  await press("ArrowRight");
  await asked;
  await reviewer.keyboard.press("ControlOrMeta+Enter");
  release();
  await expect(title).toHaveText("Second");

  await reviewer.locator("body").dispatchEvent("keydown", { key: "Enter", ctrlKey: true, repeat: true });
  await press("m");
  await reviewer.keyboard.type("Is a zero correct?");
  await reviewer.keyboard.press("ControlOrMeta+Enter");
  await expect(reviewer.getByRole("list", { name: "Comments" })).toContainText("Is a zero correct?");
  expect(await countWaiting(app.as.admin)).toBe(2);
});

test("corrections can be undone, and outlast a reload", async ({ reviewer, app }) => {
  const { diff, cards, button, press, send } = reviewPage(reviewer);
  const { id } = await submit(app.as.author, "Our ARR is $6.2M. Our headcount is 50.");
  await reviewer.goto(`/review/${id}`);
  await button("Accept 2 fixes").click();
  await expect(cards).toHaveCount(0);
  await press("z");
  await expect(cards).toHaveCount(2);

  await button("Edit the text").click();
  await send("Corrected text", "Our ARR is $4.6M. Our headcount is 60.");
  await expect(cards).toHaveAccessibleName(/60/);
  await reviewer.reload();
  await expect(cards).toHaveText([/60/]);
  await expect(diff.getByRole("insertion").first()).toHaveText("$4.6M");
});

test("a reviewer who is second is told who decided", async ({ reviewer, app }) => {
  const { button, outcome } = reviewPage(reviewer);
  const { id } = await submit(app.as.author, "Hello.");
  await reviewer.goto(`/review/${id}`);
  await rejectDraft(app.as.admin, { id, note: "Not this week." });
  await button("Approve").click();
  await expect(reviewer.getByText("Ada Admin has already rejected this draft.")).toBeVisible();
  await expect(outcome).toContainText("Not this week.");
});

test("nobody is offered the approval of their own draft", async ({ reviewer, app }) => {
  const { button, decision } = reviewPage(reviewer);
  await reviewer.goto(`/review/${(await submit(app.as.reviewer, "Hello.")).id}`);
  await expect(decision).toContainText("another reviewer has to approve it");
  await expect(button("Approve")).toBeDisabled();
});

test("a fact that changes during the review shows its failure in place of the approval", async ({ reviewer, app }) => {
  const { button, cards } = reviewPage(reviewer);
  await reviewer.goto(`/review/${(await submit(app.as.author, "Our pipeline is $6.2M.")).id}`);
  await recordSnapshots(app.as.admin, { snapshots: [{ key: "pipeline_total", value: "$7M", as_of: "2026-10-01" }] });
  await button("Approve").click();
  await expect(cards).toContainText("$7M");
  expect(await countWaiting(app.as.admin)).toBe(1);
});

test("a failed agent run joins the queue and its count", async ({ reviewer, app }) => {
  const run = await saveRun(app.as.author, { transcript: await readFile("examples/agent-run.json", "utf8") });
  await reviewer.goto("/review");
  await expect(reviewer.getByRole("link", { name: "Review 1 waiting" })).toBeVisible();
  await expect(reviewer.getByRole("region", { name: "Waiting agent runs" })).toContainText(run.title);
  await lookAt(reviewer, "review-runs");
  await openFirstRow(reviewer);
  await expect(reviewer).toHaveURL(`/runs/${run.id}`);
});
