import { getDraft } from "@/lib/services/drafts/get-draft";
import { writeDraft } from "@/lib/services/drafts/testing/drafting";
import { loadSample } from "@/lib/services/truth/load-sample";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";
import { checkPage } from "./support/check-page";

const test = testWithApp({ seed: (app) => loadSample(app.as.admin) });

test("text typed offline is checked there, and saved when the connection is back", async ({ author, app }) => {
  const { editor, append, saved, verdict } = checkPage(author);
  const draft = await writeDraft(app.as.author, "Hello.");
  await author.goto(`/drafts/${draft.id}`);
  await append(" [DATA NEEDED]");
  await expect(verdict).toContainText("1 claim fails");
  await saved();

  await author.context().setOffline(true);
  await append(" And [DATA NEEDED]");
  await expect(author.getByText("Offline. Kept on this device")).toBeVisible();
  await expect(verdict).toContainText("2 claims fail");
  await author.context().setOffline(false);
  await saved();
  const text = "Hello. [DATA NEEDED] And [DATA NEEDED]";
  await expect(editor).toHaveText(text);
  expect(await getDraft(app.as.author, draft)).toMatchObject({ text, latestVersion: null });
});

test("a tab that is closed offline loses nothing", async ({ author }) => {
  await author.goto("/");
  await author.context().setOffline(true);
  await checkPage(author).append("Written on a train.");
  await expect(author.getByText("Offline. Kept on this device")).toBeVisible();
  await author.close();
  await author.context().setOffline(false);

  const later = await author.context().newPage();
  await later.goto("/");
  await later.getByRole("link", { name: "Bring it back" }).click();
  await expect(checkPage(later).editor).toHaveText("Written on a train.");
  await checkPage(later).saved();
});

test("a reload straight after a keystroke keeps it", async ({ author }) => {
  const { editor, append, saved } = checkPage(author);
  await author.goto("/");
  await append("Typed in haste");
  await author.reload();
  await expect(editor).toHaveText("Typed in haste");
  await saved();
});

test("a second tab never overwrites the first unasked", async ({ author, app, signedIn }) => {
  const draft = await writeDraft(app.as.author, "Start.");
  const other = await signedIn("author");
  const [first, second] = [checkPage(author), checkPage(other)];
  await author.goto(`/drafts/${draft.id}`);
  await other.goto(`/drafts/${draft.id}`);
  await expect(second.editor).toHaveText("Start.");
  await other.context().setOffline(true);
  await second.append(" Second.");
  await first.append(" First.");
  await first.saved();
  await other.context().setOffline(false);

  await expect(other.getByText("This draft was changed somewhere else")).toBeVisible();
  expect((await getDraft(app.as.author, draft)).text).toBe("Start. First.");
  await expectAccessible(other);
  await screenshots(other, "check-conflict");
  await second.button("Keep mine").click();
  await second.saved();
  expect((await getDraft(app.as.author, draft)).text).toBe("Start. Second.");
});

test("going back to a new draft finds it as it was left", async ({ author }) => {
  const { editor, append, saved, choose } = checkPage(author);
  await author.goto("/");
  await append("The first draft");
  await saved();
  await choose("More actions", "New draft");
  await expect(author.getByRole("heading", { name: "Check a draft" })).toBeVisible();
  await append("The second draft");
  await saved();
  await author.goBack();
  await expect(editor).toHaveText("The first draft");
  await author.getByRole("link", { name: "Check", exact: true }).click();
  await expect(author.getByRole("heading", { name: "Check a draft" })).toBeVisible();
});
