import { readFileSync } from "node:fs";
import { check } from "@/lib/library";
import { connectOverHttp, connectOverStdio } from "@/lib/mcp/testing/connect";
import { createKey } from "@/lib/services/api-keys/create-key";
import { getVersion } from "@/lib/services/drafts/get-version";
import { listDrafts } from "@/lib/services/drafts/list-drafts";
import { uploadSource } from "@/lib/services/sources/upload-source";
import { loadSample } from "@/lib/services/truth/load-sample";
import { expect, PEOPLE, testWithApp } from "./support";
import { checkPage } from "./support/check-page";

const TRUTH = "examples/ground-truth.json";
const SOURCE = "examples/sources/alderbank-call.vtt";
const read = (file: string) => readFileSync(file, "utf8");

const QUOTE = '"I would not go back to the paper diary," said Nadia Brennock.';
const DRAFT = `${read("examples/draft-with-errors.md")}\n🚀 ${QUOTE}\n`;

const test = testWithApp({
  async seed(app) {
    await loadSample(app.as.admin);
    await uploadSource(app.as.admin, { name: SOURCE, content: read(SOURCE) });
  },
});

const byLibrary = (text: string, asOf: string) =>
  check(text, { truth: JSON.parse(read(TRUTH)), sources: [{ name: SOURCE, text: read(SOURCE) }], asOf });

async function byMcp(connecting: ReturnType<typeof connectOverStdio>) {
  const client = await connecting;
  const call = client.callTool({ name: "check_draft", arguments: { text: DRAFT } });
  return (await call.finally(() => client.close())).structuredContent;
}

test("one draft gets the same findings everywhere", async ({ author, request, app }) => {
  const { paste, button, verdict, card } = checkPage(author);
  await author.goto("/");
  await paste(DRAFT);
  await button("Check").click();
  await expect(verdict).toContainText("Version 1");
  const [{ id }] = (await listDrafts(app.as.author, {})).rows;
  const { report: dashboard } = await getVersion(app.as.author, { id, number: 1 });

  const expected = byLibrary(DRAFT, dashboard.as_of);
  const failures = expected.extractions.filter(({ verdict }) => verdict === "FAIL");
  expect(failures.map(({ reason }) => reason)).toEqual(["contradicts", "anti_fact", "internal_only"]);
  expect(expected.extractions.map(({ match }) => match)).toContain("source");
  for (const { value } of failures) await expect(card(value)).toBeVisible();

  const { key } = await createKey(app.as.admin, { email: PEOPLE.author.email, name: "Tests" });
  const sent = { headers: { authorization: `Bearer ${key}` }, data: { text: DRAFT } };
  const flags = ["--truth", TRUTH, "--source", SOURCE, "--as-of", dashboard.as_of];
  const reports = {
    dashboard,
    "POST /check": await (await request.post("/api/v1/check", sent)).json(),
    "POST /drafts": (await (await request.post("/api/v1/drafts", sent)).json()).report,
    "command line": JSON.parse((await app.cli(["check", "--format", "json", ...flags], DRAFT)).stdout),
    "MCP over stdio": await byMcp(connectOverStdio(flags)),
    "MCP over HTTP": await byMcp(connectOverHttp(app.url, key)),
  };
  for (const [surface, report] of Object.entries(reports)) expect(report, surface).toEqual(expected);
});

test("a long draft, which the server checks in a thread, gets them too, and follows the facts", async ({
  request,
  app,
}) => {
  const { key } = await createKey(app.as.admin, { email: PEOPLE.admin.email, name: "Tests" });
  const headers = { authorization: `Bearer ${key}` };
  const post = async (route: string, data: object) => (await request.post(route, { headers, data })).json();
  const text = `${DRAFT}\nWe run 17 depots.\n\n`.repeat(100);

  const report = await post("/api/v1/check", { text });
  expect(report).toEqual(byLibrary(text, report.as_of));
  await post("/api/v1/metrics", [{ key: "depot_count", value: 17, as_of: report.as_of }]);
  expect((await post("/api/v1/check", { text })).fails).toBe(report.fails - 100);
});
