import type { Page } from "@playwright/test";
import { transact } from "@/lib/services/core";
import { createDraft } from "@/lib/services/drafts/create-draft";
import { publishDraft } from "@/lib/services/drafts/publish-draft";
import { queueRechecks } from "@/lib/services/impact/recheck-queue";
import { loadSample } from "@/lib/services/truth/load-sample";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";
import { checkPage } from "./support/check-page";

const test = testWithApp({ seed: (app) => loadSample(app.as.admin) });

const TITLE = "Autumn update";
const DRAFT = `# ${TITLE}\n\nOur ARR is $4.6M. We run 17 delivery vans. We have shipped 900 starter kits.`;

const goTo = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name }).click();

async function submitDialog(page: Page, name: string) {
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a draft goes from blocked to published to now wrong, through all three people", async ({
  author,
  admin,
  reviewer,
}) => {
  test.slow();
  const { paste, button, verdict, card } = checkPage(author);

  await test.step("the author's draft is blocked, and they propose a fact", async () => {
    await author.goto("/");
    await paste(DRAFT);
    await button("Check").click();
    await expect(verdict).toContainText("Version 1");
    await expect(verdict).toContainText("Blocked");
    await expect(button("Mark as published")).toBeHidden();

    await card("Unverified: 17").getByRole("button", { name: "Propose as a fact" }).click();
    await author.getByLabel("What it is").fill("Delivery vans");
    await submitDialog(author, "Send proposal");
    await button("Send for review").click();
    await expect(verdict).toContainText("Waiting for review");
  });

  await test.step("the admin accepts the fact", async () => {
    await admin.goto("/");
    await goTo(admin, "Ground truth 1 waiting");
    await admin.getByRole("link", { name: "Proposals" }).click();
    const proposal = admin.getByRole("row", { name: "Delivery vans" });
    await proposal.getByRole("button", { name: "Accept" }).click();
    await submitDialog(admin, "Accept");
    await expect(proposal).toContainText("Accepted");
  });

  await test.step("the reviewer overrides the failure that is left, and approves", async () => {
    await reviewer.goto("/");
    await goTo(reviewer, "Review 1 waiting");
    await reviewer.getByRole("link", { name: TITLE }).click();
    await expect(reviewer.getByRole("article")).toHaveAccessibleName(/^Unverified: 900/);
    await expect(reviewer.getByRole("button", { name: "Approve" })).toBeDisabled();

    await reviewer.getByRole("button", { name: "Override" }).click();
    await reviewer.getByLabel("Reason for the override").fill("The warehouse confirmed it.");
    await reviewer.getByRole("button", { name: "Override" }).click();
    await reviewer.getByRole("button", { name: "Approve" }).click();
    await expect(reviewer.getByText("No drafts are waiting")).toBeVisible();
  });

  await test.step("the author sees the outcome, and publishes", async () => {
    await author.reload();
    await expect(author.getByRole("group", { name: "Review outcome" })).toContainText("The warehouse confirmed it.");
    await expect(author.getByRole("region", { name: "Overridden by the reviewer" })).toContainText("900");
    await expect(button("Rewrite to fix")).toHaveCount(0);
    await button("Mark as published").click();
    await expect(verdict).toContainText("Published");
  });

  await test.step("the admin changes ARR, and the published draft is listed as now wrong", async () => {
    await admin.goto("/ground-truth?fact=current_arr");
    await admin.getByRole("button", { name: "Record a value" }).click();
    await admin.getByLabel("Value", { exact: true }).fill("$5.4M");
    await submitDialog(admin, "Record");
    await admin.getByRole("link", { name: "See what is wrong" }).click();
    await expect(admin.getByRole("row", { name: TITLE })).toContainText(/Published.*\$4\.6M/);
    await expectAccessible(admin);

    await goTo(author, "Drafts");
    await expect(author.getByRole("row", { name: TITLE })).toContainText("Now wrong");
  });

  await test.step("the audit page shows every step, in order, on an intact chain", async () => {
    await admin.goto("/audit?dir=asc&size=100");
    const steps: [who: string, what: string][] = [
      ["Avi Author", `Checked “${TITLE}”: blocked, with 2 failures`],
      ["Avi Author", "Proposed.*Delivery vans"],
      ["Avi Author", `Sent “${TITLE}” for review`],
      ["Ada Admin", "Accepted.*Delivery vans"],
      ["Rae Reviewer", "Overrode the failure of “900"],
      ["Rae Reviewer", `Approved “${TITLE}”`],
      ["Avi Author", `Marked “${TITLE}” as published`],
      ["Ada Admin", "Recorded a value of “Annual recurring revenue”"],
      ["Ada Admin", `The published draft “${TITLE}” is now wrong`],
    ];
    await expect(admin.locator("tbody tr")).toContainText(
      steps.map(([who, what]) => new RegExp(`^(?=.*${who})(?=.*(${what}))`)),
    );
    await admin.getByRole("button", { name: "Verify chain" }).click();
    await expect(admin.getByText("The chain is intact")).toBeVisible();
  });
});

test("calling a leaking draft confidential puts it before a reviewer, who is told what is internal", async ({
  author,
  reviewer,
}) => {
  const { paste, button, verdict, choose, saved } = checkPage(author);
  await author.goto("/");
  await paste("# Board note\n\nOur cash balance is $7.3M.");
  await saved();
  await choose(/Audience/, "Confidential");
  await expect(verdict).toContainText("Held for a reviewer");
  await expect(button("Mark as published")).toBeHidden();
  await button("Send for review").click();
  await expect(verdict).toContainText("Waiting for review");

  await reviewer.goto("/review");
  await reviewer.getByRole("link", { name: "Board note" }).click();
  await expect(reviewer.getByRole("status", { name: "Verdict" })).toContainText("Internal: “$7.3M”");
  await screenshots(reviewer, "review-confidential");
  await reviewer.getByRole("button", { name: "Approve" }).click();
  await expect(reviewer.getByText("No drafts are waiting")).toBeVisible();

  await author.reload();
  await button("Mark as published").click();
  await expect(verdict).toContainText("Published");
});

test("re-checks that a stopped server left are shown, and finished", async ({ app, admin }) => {
  await publishDraft(app.as.author, await createDraft(app.as.author, { text: "Our headcount is 34." }));
  await transact(app.as.admin, (tx) => queueRechecks(tx, "stopped", "everything"));
  await admin.goto("/ground-truth?tab=impact");
  const banner = admin.getByText("Re-checking after a change");
  await expect(banner).toBeVisible();
  await screenshots(admin, "truth-rechecking");
  await expect(banner).toBeHidden();
});
