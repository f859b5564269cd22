import type { Page } from "@playwright/test";
import { expect, expectAccessible, screenshots } from "./support";
import { testWithModel } from "./support/fake-model";

const test = testWithModel();

function facts(sentences: string[], known = true) {
  return { json: { known, statements: sentences.map((text) => ({ text, label: "FACT" })), open_points: [] } };
}

async function ask(page: Page, question: string) {
  await page.getByRole("textbox", { name: "Question" }).fill(question);
  await page.keyboard.press("Enter");
}

test("an answer takes each of its three forms", async ({ author, model }) => {
  const answer = author.getByRole("region", { name: "Answer" });
  await author.goto("/ask");
  await expectAccessible(author);
  await screenshots(author, "ask-empty");

  model.reply(facts(["Our ARR is $5M.", "Our ARR fell to $2M."]));
  await ask(author, "Why did our ARR fall to $2M?");
  await expect(author.getByText("The ground truth contradicts the question")).toBeVisible();
  await expect(answer.getByRole("listitem")).toHaveText([/Fact.*Our ARR is \$5M/]);
  await expectAccessible(author);
  await screenshots(author, "ask-standard");

  model.reply(facts(["The maximum fine is €20 million or 4% of global annual turnover, whichever is higher."]));
  await ask(author, "What is the maximum GDPR fine?");
  await expect(answer).toContainText("the EU");
  await expect(answer.getByRole("listitem").first()).toContainText("Verify required");
  await expectAccessible(author);
  await screenshots(author, "ask-high-risk");

  model.reply(facts(["Our churn is 4%.", "We serve 112 customers."]));
  await ask(author, "What is our churn?");
  await expect(answer).toContainText("Don't know");
  await expect(answer).not.toContainText("4%");
  await screenshots(author, "ask-dont-know");
});

test("a failed model keeps the question, and its facts", async ({ author, model }) => {
  model.always({ status: 429 });
  await author.goto("/ask");
  await ask(author, "What is our ARR?");
  await expect(author.getByText("rate limit was reached")).toBeVisible();
  await expect(author.getByRole("region", { name: "Facts that bear on it" })).toContainText("$5M");
  await expect(author.getByRole("textbox", { name: "Question" })).toHaveValue("What is our ARR?");
});
