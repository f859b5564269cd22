import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { fixture } from "@/lib/files/sources/testing/fixture";
import { publishDraft } from "@/lib/services/drafts/publish-draft";
import { writeDraft } from "@/lib/services/drafts/testing/drafting";
import { uploadSource } from "@/lib/services/sources/upload-source";
import { loadSample } from "@/lib/services/truth/load-sample";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";
import { checkPage } from "./support/check-page";
import { testWithModel } from "./support/fake-model";

const test = testWithApp({ seed: (app) => loadSample(app.as.admin) });
test.describe.configure({ mode: "serial" });

const REAL = '"I would not go back to the paper diary," said Nadia Brennock.';
const INVENTED = '"It paid for itself in a single week," said Nadia Brennock.';

test("an admin uploads files, and those that cannot be read hold up no other", async ({ admin }) => {
  await admin.goto("/sources");
  await expect(admin.getByText("No sources yet")).toBeVisible();
  await expectAccessible(admin);
  await screenshots(admin, "sources-empty");

  const saved = ["scanned.pdf", "locked.pdf", "board-notes.docx", "depot-review.pdf", "fleet.xlsx"];
  const call = { name: "alderbank-call.vtt", buffer: await readFile("examples/sources/alderbank-call.vtt") };
  const files = [...saved.map((name) => ({ name, buffer: fixture(name) })), call];
  await admin.getByLabel("Drop files here").setInputFiles(files.map((file) => ({ ...file, mimeType: "" })));

  const uploads = admin.getByRole("region", { name: "Uploads" });
  await expect(uploads.getByRole("status")).toHaveText("4 of 6 files loaded", { timeout: 90_000 });
  await expect(uploads).toContainText("probably a scan");
  await expect(uploads).toContainText("encrypted with a password");
  await expect(admin.getByRole("table", { name: "Sources" }).getByRole("link")).toHaveCount(4);
  await expectAccessible(admin);
  await screenshots(admin, "sources-uploaded");
});

test("an author searches the sources and opens one at the place", async ({ author }) => {
  await author.goto("/sources");
  await expect(author.getByLabel("Drop files here")).toHaveCount(0);
  await author.getByRole("searchbox").fill("offshore");
  await expect(author.getByRole("table", { name: "Sources" }).getByRole("link")).toHaveText(["board-notes.docx"]);
  await screenshots(author, "sources-search");
  await author.getByRole("link", { name: "board-notes.docx" }).click();
  await expect(author.locator("tr[aria-current]")).toContainText("South and the offshore islands");
  await expectAccessible(author);
  await screenshots(author, "sources-read");
});

test("a real quote passes with its passage, and an invented one fails", async ({ author }) => {
  const { editor, paste, button, verdict, card, choose } = checkPage(author);
  await author.goto("/");
  await paste(`${REAL}\n\n${INVENTED}`);
  const failed = editor.locator('[data-tone="warn"], [data-tone="fail"]');
  await expect(failed).toHaveText([/It paid for itself/]);
  await button("Check").click();
  await expect(verdict).toContainText("Version 1");
  await expect(verdict).toContainText("Blocked");
  await expect(failed).toHaveText([/It paid for itself/]);

  await button(/^Passed/).click();
  const real = card("I would not go back");
  await expect(real.getByRole("blockquote")).toContainText("I would not go back to the paper diary.");
  await expect(real.getByRole("link", { name: /alderbank-call\.vtt, line \d+/ })).toBeVisible();
  await expectAccessible(author);
  await screenshots(author, "sources-check");

  await choose("More actions", "Judge against the sources");
  await expect(author.getByRole("article", { name: "Fabricated quote: It paid for itself" })).toBeVisible();
  await expectAccessible(author);
  await screenshots(author, "judge");
  const [download] = await Promise.all([author.waitForEvent("download"), button("Download YAML").click()]);
  expect(parse(await readFile(await download.path(), "utf8"))).toMatchObject({
    verdict: "fail",
    findings: [{ kind: "fabricated-quote" }],
  });
});

test("an admin makes a fact of a figure that a source gave", async ({ admin }) => {
  const { paste, button, card } = checkPage(admin);
  await admin.goto("/");
  await paste("Recall cut missed appointments by 31%.");
  await button(/^Passed/).click();
  await card("Found in a source: 31%").getByRole("button", { name: "Make this a fact" }).click();
  await admin.getByLabel("What it is").fill("Cut in missed appointments");
  await screenshots(admin, "sources-make-fact");
  await button("Add").click();
  await expect(card("Matches: 31%")).toBeVisible();
});

test("a source is marked internal, and a file of the same name replaces it only when asked", async ({ admin }) => {
  await admin.goto("/sources");
  const row = admin.getByRole("row", { name: /fleet\.xlsx/ });
  await row.getByRole("button").click();
  await admin.getByRole("menuitem", { name: "Mark as internal" }).click();
  await expect(row).toContainText("Internal");

  await admin
    .getByLabel("Drop files here")
    .setInputFiles({ name: "fleet.xlsx", mimeType: "", buffer: fixture("board-notes.docx") });
  await admin.getByRole("button", { name: "Replace it" }).click();
  await expect(row).toContainText("Word");
  await expect(row).toContainText("Internal");
});

test("deleting a source names the published draft that rested on it", async ({ admin, app }) => {
  await publishDraft(app.as.author, await writeDraft(app.as.author, `# A calmer lunch\n\n${REAL}`));
  await admin.goto("/sources");
  await admin.getByRole("button", { name: "Actions for alderbank-call.vtt" }).click();
  await admin.getByRole("menuitem", { name: "Delete" }).click();
  await admin.getByRole("button", { name: "Delete source" }).click();
  await expect(admin.getByRole("link", { name: "A calmer lunch" })).toBeVisible();
  await expect(admin.getByRole("link", { name: "alderbank-call.vtt" })).toHaveCount(0);
  await screenshots(admin, "sources-deleted");
});

testWithModel()("SelfCheck runs when asked, and shows its samples", async ({ author, app, model }) => {
  await uploadSource(app.as.admin, { name: "notes.md", content: "Refunds rose in the autumn. Postage cost $4,000." });
  const { id } = await writeDraft(
    app.as.author,
    "Refunds came to $73,000. Postage cost $9,000.\n\nParking cost $800 (notes.md).",
  );
  model.always({ text: "NOT STATED" });
  await author.goto(`/drafts/${id}/judge`);
  expect(model.requests).toEqual([]);

  await author.getByRole("button", { name: "Run SelfCheck" }).click();
  await expect(author.getByRole("article", { name: "$73,000" })).toContainText("0 of 5 answers give the claim");
  await expect(author.getByRole("listitem").filter({ hasText: "Parking" })).toContainText("citing notes.md");
  await expectAccessible(author);
  await screenshots(author, "judge-selfcheck");
});
