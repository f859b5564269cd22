import { createDraft } from "@/lib/services/drafts/create-draft";
import { loadSample } from "@/lib/services/truth/load-sample";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";

const test = testWithApp();

const DAY_MS = 86_400_000;

test("the overview goes from empty to a month of checks", async ({ author, app }) => {
  const card = (name: string) => author.getByRole("region", { name });
  await author.goto("/overview");
  await expect(card("Pass rate over time")).toContainText("No checks in the last 30 days");
  await expectAccessible(author);
  await screenshots(author, "overview-empty");

  await loadSample(app.as.admin);
  const texts = ["Our ARR is $6.2M.", "Hello.", "Our headcount is 50.", "Welcome.", "Our ARR is $9M.", "Thank you."];
  for (const [index, daysAgo] of [60, 20, 20, 12, 12, 12, 5, 5, 2, 2, 2, 0, 0].entries()) {
    const then = { ...app.as.author, now: () => new Date(Date.now() - daysAgo * DAY_MS) };
    await createDraft(then, { text: texts[index % texts.length] });
  }
  await author.reload();
  const headlines = author.getByRole("list", { name: "Headlines" });
  await expect(headlines).toContainText(/50%\s*Of 12 checks/);
  await expect(headlines).toContainText("Longest wait: 60 days");
  await expect(card("Most often misquoted").getByRole("listitem")).toHaveText([
    /recurring revenue.*4 drafts/i,
    /2 drafts/,
  ]);
  await expect(card("Stale facts")).toContainText("overdue");
  await expect(card("Age of the queue")).toContainText(/Over a week\s*3 drafts/);
  await expect(card("Pass rate over time").locator(".recharts-line-dot")).toHaveCount(5);
  await expectAccessible(author);
  await screenshots(author, "overview");

  await author.getByRole("link", { name: "13 weeks" }).click();
  await expect(headlines).toContainText("Of 13 checks");
});
