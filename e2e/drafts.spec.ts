import { createDraft } from "@/lib/services/drafts/create-draft";
import { decide, writeDraft } from "@/lib/services/drafts/testing/drafting";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";
import { checkPage } from "./support/check-page";

const test = testWithApp();

test("the table finds a draft, which can be renamed, archived and restored", async ({ author, app }) => {
  const { editor, choose, verdict, button } = checkPage(author);
  await author.goto("/drafts");
  await expect(author.getByText("No drafts yet")).toBeVisible();
  await expectAccessible(author);

  await createDraft(app.as.author, { text: "# Spring newsletter\n\nNews of pelicans." });
  await createDraft(app.as.author, { text: "Launch post with [DATA NEEDED]" });
  await createDraft(app.as.reviewer, { text: "Board memo with [DATA NEEDED]", audience: "internal" });
  await author.reload();
  await expect(author.getByRole("row", { name: "Board memo" })).toContainText("Flagged");
  await expectAccessible(author);
  await screenshots(author, "drafts");
  await author.getByRole("searchbox", { name: "Search drafts" }).fill("pelicans");
  await expect(author.getByRole("row")).toHaveCount(2);
  await author.getByRole("link", { name: "Spring newsletter" }).click();
  await expect(editor).toContainText("News of pelicans.");

  await author.getByLabel("Title").fill("March newsletter");
  await author.keyboard.press("Enter");
  await choose("More actions", "Archive");
  await expect(verdict).toContainText("Archived");
  await author.goto("/drafts?status=archived");
  await author.getByRole("link", { name: "March newsletter" }).click();
  await button("Restore").click();
  await expect(verdict).toContainText("Ready to publish");
});

test("an author sends a draft for review, sees each outcome, and publishes", async ({ author, app }) => {
  const { editor, append, button, verdict } = checkPage(author);
  await author.goto("/");
  await append("Our launch brought [DATA NEEDED].");
  await button("Send for review").click();
  await expect(verdict).toContainText("Waiting for review");
  await expect(button("Undo")).toBeEnabled();
  const id = new URL(author.url()).searchParams.get("draft")!;

  await decide(app.as.reviewer, id, "changes_requested", "Say what it brought.");
  await author.reload();
  await expect(verdict).toContainText("Changes requested");
  await append(" Soon.");
  await expect(author.getByRole("group", { name: "Review outcome" })).toContainText("Say what it brought.");
  await expect(verdict).toContainText("Blocked");
  await button("Send for review").click();
  await expect(verdict).toContainText("Waiting for review");

  await decide(app.as.reviewer, id, "approved");
  await author.reload();
  await expect(verdict).toContainText("Rae Reviewer approved this exact text");
  await expectAccessible(author);
  await screenshots(author, "check-approved");
  await button("Mark as published").click();
  await expect(verdict).toContainText("Published");
  await expect(editor).toContainText("Soon.");
});

test("another person's draft can be read and commented on, but not changed", async ({ author, app }) => {
  const { editor, append, button } = checkPage(author);
  const { id } = await writeDraft(app.as.admin, "Not yours.");
  await author.goto(`/drafts/${id}`);
  await expect(author.getByText("By Ada Admin")).toBeVisible();
  await append("Mine now");
  await expect(editor).toHaveText("Not yours.");
  await expect(button("Check")).toBeHidden();

  await author.getByRole("tab", { name: "Comments" }).click();
  await author.getByRole("textbox", { name: "Comment" }).fill("Nice one.");
  await author.keyboard.press("ControlOrMeta+Enter");
  await expect(author.getByRole("list", { name: "Comments" })).toContainText("Nice one.");
});

test("a draft that was never checked can be deleted", async ({ author, app }) => {
  const { choose, button } = checkPage(author);
  const { id } = await writeDraft(app.as.author, "A false start");
  await author.goto(`/drafts/${id}`);
  await choose("More actions", "Delete");
  await button("Delete draft").click();
  await expect(author.getByRole("heading", { name: "Drafts", exact: true })).toBeVisible();
  await expect(author.getByRole("link", { name: "A false start" })).toBeHidden();
});

test("with no facts on file, an admin is offered the sample company", async ({ admin }) => {
  const { button } = checkPage(admin);
  await admin.goto("/");
  await screenshots(admin, "check-no-facts");
  await button("Load a sample company").click();
  await expect(button("Try the sample draft")).toBeVisible();
});
