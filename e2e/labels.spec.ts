import { readFile } from "node:fs/promises";
import { loadSample } from "@/lib/services/truth/load-sample";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";
import { checkPage } from "./support/check-page";

const test = testWithApp({ seed: (app) => loadSample(app.as.admin) });

const DRAFT = `Our ARR is $4.6M, which suggests that clinics want this. We are the fastest way to book a vet.

It is illegal to text owners without consent.`;

test("a draft with no failure is held by a label, verified, and downloaded with its labels", async ({
  author,
  reviewer,
}) => {
  const { editor, paste, button, verdict, card, choose } = checkPage(author);
  await author.goto("/");
  await paste(DRAFT);
  await expect(verdict).toContainText("Held for a reviewer");
  const chips = () =>
    editor.locator(".claim-label").evaluateAll((all) => all.map((chip) => chip.getAttribute("data-label")));
  await expect.poll(chips).toEqual(["Fact", "Inference", "Uncertain", "Verify required"]);
  await expect(card("High stakes: It is illegal")).toContainText("a lawyer in that jurisdiction");
  await author.getByText("Quality gates").click();
  await expect(author.getByRole("list", { name: "Quality gates" })).toContainText("in which country or state");
  await expectAccessible(author);
  await screenshots(author, "labels-held");
  await button("Send for review").click();
  await expect(verdict).toContainText("Waiting for review");

  await reviewer.goto("/review");
  await expect(reviewer.getByRole("row").last()).toContainText("Held");
  await reviewer.locator("a[data-review]").first().click();
  await expect(reviewer.getByRole("region", { name: "To verify" })).toContainText("Verify required");
  await expectAccessible(reviewer);
  await screenshots(reviewer, "labels-review");
  await reviewer.getByRole("button", { name: /^Approve/ }).click();
  await expect(reviewer.getByText("No drafts are waiting")).toBeVisible();

  await author.reload();
  await expect(verdict).toContainText("Approved");
  const downloading = author.waitForEvent("download");
  await choose("Copy or download", "Download with labels");
  expect(await readFile(await (await downloading).path(), "utf8")).toBe(
    `[INFERENCE] ${DRAFT.replace("We are", "[UNCERTAIN] We are").replace("It is", "[VERIFY_REQUIRED] It is")}`,
  );
});
