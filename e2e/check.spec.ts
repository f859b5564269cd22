import { readFile } from "node:fs/promises";
import { writeDraft } from "@/lib/services/drafts/testing/drafting";
import { loadSample } from "@/lib/services/truth/load-sample";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";
import { checkPage } from "./support/check-page";

const test = testWithApp({ seed: (app) => loadSample(app.as.admin) });

test("a first visit teaches with the sample draft", async ({ author }) => {
  const { button, verdict, card } = checkPage(author);
  await author.goto("/");
  await expectAccessible(author);
  await screenshots(author, "check-empty");
  await button("Check").click();
  await expect(author.getByText("The draft is empty")).toBeVisible();
  await button("Dismiss").click();

  await button("Try the sample draft").click();
  await expect(verdict).toContainText("Blocked");
  await expect(author.getByRole("article").first()).toHaveAccessibleName("Internal only: Caldmoor Pet Hospitals");
  await expect(card("Contradicts the facts: 124%")).toContainText("114%");
  await expect(card("Not achieved: $8M")).toBeVisible();
  await expectAccessible(author);
  await screenshots(author, "check-sample");
});

test("an author pastes, fixes, undoes, reloads and finds the draft saved", async ({ author }) => {
  const { editor, paste, button, verdict, card, saved, choose } = checkPage(author);
  const wrong = "🚀 Our ARR is $6.2M. Our headcount is 50.";
  const right = "🚀 Our ARR is $4.6M. Our headcount is 34.";
  await author.goto("/");
  await paste(wrong);
  await expect(editor.locator('[data-tone="fail"]')).toHaveText(["$6.2M", "50"]);
  await button("Check").click();
  await expect(verdict).toContainText("Version 1");

  await card("$6.2M").getByRole("button", { name: "Apply fix" }).click();
  await expect(editor).toHaveText("🚀 Our ARR is $4.6M. Our headcount is 50.");
  await editor.press("ControlOrMeta+z");
  await expect(editor).toHaveText(wrong);
  await button("Fix all (2)").click();
  await expect(editor).toHaveText(right);
  await button("Undo").first().click();
  await expect(editor).toHaveText(wrong);
  await button("Redo").click();
  await expect(verdict).toContainText("Ready to publish");
  await saved();

  await author.reload();
  await expect(editor).toHaveText(right);
  await editor.press("ControlOrMeta+Enter");
  await expect(verdict).toContainText("Version 2");
  await screenshots(author, "check-ready");

  await choose("More actions", "Version history");
  await author.getByRole("combobox", { name: "Version" }).selectOption("1");
  await expect(author.getByRole("dialog").getByRole("article", { name: "$6.2M" })).toContainText("$4.6M");
  await expectAccessible(author);
  await screenshots(author, "check-history");
  await button("Restore this text").click();
  await expect(editor).toHaveText(wrong);
});

test("a fix lands on its own words, however the text has moved since the card was drawn", async ({ author }) => {
  const { editor, paste, card } = checkPage(author);
  await author.goto("/");
  await paste("Our ARR is $6.2M.");
  await expect(card("$6.2M")).toBeVisible();
  await author.keyboard.press("ControlOrMeta+Home");
  // In one task, so that no check can come between the edit and the click.
  await card("$6.2M")
    .getByRole("button", { name: "Apply fix" })
    .evaluate((apply: HTMLElement) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "Our pipeline is $6.2M. ");
      document.activeElement!.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      apply.click();
    });
  await expect(editor).toHaveText("Our pipeline is $6.2M. Our ARR is $4.6M.");
});

test("a note offers the exact value, and an unverified claim can be proposed", async ({ author }) => {
  const { editor, paste, button, card } = checkPage(author);
  await author.goto("/");
  await paste("Our headcount is 35. Our uptime is 97%.");
  await screenshots(author, "check-notes");
  await button("Use 34").click();
  await expect(editor).toContainText("headcount is 34.");

  await card("Unverified: 97%").getByRole("button", { name: "Propose as a fact" }).click();
  await author.getByLabel("What it is").fill("Uptime");
  await expectAccessible(author);
  await screenshots(author, "check-propose");
  await button("Send proposal").click();
  await expect(author.getByText("Sent to the admins")).toBeVisible();

  await button("This is about…").click();
  await author.getByLabel("The fact that it is about").selectOption("net_revenue_retention");
  await author.getByLabel("The draft's words for it").fill("uptime");
  await button("Send proposal").click();
  await expect(author.getByRole("dialog")).toBeHidden();
});

test("internal values are offered only to a draft that may hold them", async ({ author }) => {
  const { editor, button, choose } = checkPage(author);
  const promptBlock = async () => {
    await author.evaluate(() => navigator.clipboard.writeText(""));
    await button("Copy prompt block").click();
    await expect.poll(() => author.evaluate(() => navigator.clipboard.readText())).toContain("$4.6M");
    return author.evaluate(() => navigator.clipboard.readText());
  };
  await author.goto("/");
  await author.getByRole("tab", { name: "Facts and quotes" }).click();
  await expect(button(/^Insert \$4\.6M/)).toBeVisible();
  await expect(author.getByRole("tabpanel")).not.toContainText(/\$7\.3M|Caldmoor|pet shops/);
  await expectAccessible(author);
  await screenshots(author, "check-insert");
  expect(await promptBlock()).not.toContain("$7.3M");

  await choose(/^Audience/, "Confidential");
  await button(/^Insert \$7\.3M/).click();
  await expect(editor).toHaveText("$7.3M");
  expect(await promptBlock()).toContain("$7.3M");
});

test("a rich paste keeps its links and tables, and so does the copy of a cleared draft", async ({ author }) => {
  const { editor, paste, choose, verdict } = checkPage(author);
  await author.goto("/");
  await paste(
    "Read our guide",
    '<p>Read <a href="https://example.com/guide">our guide</a></p><table><tr><td>Metric</td><td>Value</td></tr><tr><td>ARR</td><td>$4.6M</td></tr></table>',
  );
  await expect(editor).toContainText("[our guide](https://example.com/guide)");
  await expect(editor).toContainText("| ARR | $4.6M |");
  await expect(verdict).toContainText("Ready to publish");

  await choose("Copy or download", "Copy with formatting");
  await expect(author.getByText("Copied.")).toBeVisible();
  const html = await author.evaluate(async () =>
    (await (await navigator.clipboard.read())[0].getType("text/html")).text(),
  );
  expect(html).toContain('href="https://example.com/guide"');
  expect(html).toMatch(/<td[^>]*>\$4\.6M<\/td>/);
});

test("a dropped file becomes the draft, and a bad one changes nothing", async ({ author }) => {
  const { editor, drop } = checkPage(author);
  await author.goto("/");
  await drop("board.docx", await readFile("lib/files/sources/testing/board-notes.docx"));
  await expect(editor).toContainText("| - |");
  await drop("notes.txt", Buffer.from("\ufeffCafé “notes”\r\n", "utf16le"));
  await expect(editor).toHaveText("Café “notes”");

  await drop("photo.txt", Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"));
  await expect(author.getByText(/photo\.txt: .*binary/)).toBeVisible();
  await drop("book.md", Buffer.from("word ".repeat(220_000)));
  await expect(author.getByText(/book\.md: .*1 MB/)).toBeVisible();
  await expect(editor).toHaveText("Café “notes”");
});

test("an internal draft is flagged, cannot be published, and its copy carries the flag", async ({ author, app }) => {
  const { choose, verdict, button } = checkPage(author);
  const { id } = await writeDraft(app.as.author, "Our ARR is $6.2M.");
  await author.goto(`/drafts/${id}`);
  await expect(verdict).toContainText("Blocked");
  await choose(/^Audience/, "Internal");
  await expect(verdict).toContainText("Flagged");
  await expect(button("Mark as published")).toBeHidden();

  const download = author.waitForEvent("download");
  await choose("Copy or download", "Download as Markdown");
  expect(await readFile(await (await download).path(), "utf8")).toMatch(
    /^Internal[^]*⚠️ flagged[^]*Our ARR is \$6\.2M\.$/i,
  );
});
