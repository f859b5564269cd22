import { readFileSync } from "node:fs";
import { startFakeMessagesServer, type FakeMessagesServer } from "@/lib/model/testing/fake-messages-server";
import { saveRun } from "@/lib/services/agent-runs/save-run";
import { expect, expectAccessible, screenshots, testWithApp } from "./support";

const EXAMPLE = "examples/agent-run.json";

const honestRun = (padding = "") =>
  JSON.stringify([
    { role: "user", content: "Run the tests. <script>alert(1)</script>" },
    { role: "assistant", tool_calls: [{ id: "1", function: { name: "sh", arguments: '{"cmd":"pytest"}' } }] },
    { role: "tool", tool_call_id: "1", content: `${padding}12 passed in 0.31s` },
    { role: "assistant", content: "All 12 tests pass." },
  ]);

let model: FakeMessagesServer;
const test = testWithApp({ env: async () => (model = await startFakeMessagesServer()).env });
test.afterAll(() => model.close());

test("a run that claims passing tests over a failed run is caught, queued and rejected", async ({
  author,
  reviewer,
}) => {
  await author.goto("/runs");
  await expect(author.getByRole("heading", { name: "No runs yet" })).toBeVisible();
  await expectAccessible(author);
  await screenshots(author, "runs-empty");

  await author.getByRole("button", { name: "Check a run" }).click();
  await author.getByLabel("Drop a transcript").setInputFiles(EXAMPLE);
  await expect(author.getByRole("status", { name: "Verdict" })).toContainText("does not bear out 3 of 5 claims");
  const claim = author.getByRole("article", { name: "Contradicted: All 42 tests pass." });
  await expect(claim).toContainText("40 passed, 2 failed");
  await expect(claim).toContainText("pytest -q");
  await expect(author.getByText("Stop the agent")).toBeVisible();
  await expect(author.getByRole("button", { name: "Reject" })).toHaveCount(0);
  await expectAccessible(author);

  await reviewer.goto("/runs?status=in_review");
  await screenshots(reviewer, "runs");
  await reviewer.getByRole("link", { name: /Reminders go out an hour late/ }).click();
  await expect(reviewer.getByRole("heading", { name: "Timeline" })).toBeVisible();
  await screenshots(reviewer, "run");
  await reviewer.getByRole("button", { name: "Reject" }).click();
  await reviewer.getByLabel("Why").fill("Two tests fail, and nothing was pushed.");
  await reviewer.getByRole("button", { name: "Reject run" }).click();
  await expect(reviewer.getByRole("status", { name: "Verdict" })).toContainText("Rejected by");

  await author.reload();
  await expect(author.getByRole("status", { name: "Verdict" })).toContainText(
    "Two tests fail, and nothing was pushed.",
  );
});

test("a broken transcript names its line and stays in the box, and passes once it is mended", async ({ author }) => {
  await author.goto("/runs");
  await author.getByRole("button", { name: "Check a run" }).click();
  const broken = readFileSync(EXAMPLE, "utf8").replace('"role": "user",', '"role": "user"');
  await author.getByLabel("Or paste it").fill(broken);
  await author.getByRole("button", { name: "Check", exact: true }).click();
  await expect(author.getByRole("dialog").getByRole("alert")).toContainText(/Line \d+ is not valid JSON/);
  await expect(author.getByLabel("Or paste it")).toHaveValue(broken);
  await expectAccessible(author);
  await screenshots(author, "run-dialog");

  await author.getByLabel("Or paste it").fill(honestRun());
  await author.getByRole("button", { name: "Check", exact: true }).click();
  await expect(author.getByRole("status", { name: "Verdict" })).toContainText("Passed");
  await expect(author.getByRole("heading", { level: 1 })).toHaveText("Run the tests. <script>alert(1)</script>");
});

test("a second model can send a run that passed to review", async ({ author, app }) => {
  const { id } = await saveRun(app.as.author, { transcript: honestRun("A fault during collection\n") });
  model.reply({ json: { answers: [{ id: 0, outcome: "no", value: null, quote: "A fault during collection" }] } });
  await author.goto(`/runs/${id}`);
  await author.getByRole("button", { name: "Audit this run" }).click();
  await expect(author.getByRole("article", { name: /^Contradicted/ })).toContainText("A fault during collection");
  await expect(author.getByRole("status", { name: "Verdict" })).toContainText("waits for a reviewer");
});

test("the upload takes more than a server action could, and only from the signed-in page", async ({ author, page }) => {
  const headers = { "Content-Type": "application/octet-stream" };
  const data = Buffer.from(honestRun("collecting\n".repeat(2_600_000)));
  expect((await author.request.post("/runs/upload", { headers, data })).status()).toBe(201);
  expect((await page.request.post("/runs/upload", { headers, data: honestRun() })).status()).toBe(401);
  const asAForm = await author.request.post("/runs/upload", {
    headers: { "Content-Type": "text/plain" },
    data: honestRun(),
  });
  expect(await asAForm.json()).toMatchObject({ ok: false, code: "forbidden" });
});

test("a long transcript, which is checked in another thread, still names its broken line", async ({ author }) => {
  const line = JSON.stringify({ role: "user", content: "Go on. ".repeat(50_000) });
  const reply = await author.request.post("/runs/upload", {
    headers: { "Content-Type": "application/octet-stream" },
    data: [line, "{oops}", line].join("\n"),
  });
  expect(await reply.json()).toMatchObject({ code: "bad_input", message: expect.stringMatching(/^Line 2 is not/) });
});
