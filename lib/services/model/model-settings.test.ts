import { expect, it, vi } from "vitest";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { getDraft } from "../drafts/get-draft";
import { writeDraft } from "../drafts/testing/drafting";
import { createWorkspace } from "../testing/workspace";
import { getModelSettings } from "./get-model-settings";
import { getTokenUse } from "./get-token-use";
import { testModelConnection } from "./test-model-connection";
import { updateModelSettings } from "./update-model-settings";

const { server } = await fakeModel();

it("tests the models that the admin chose, and never shows or logs the key", async () => {
  const { admin, auditRows } = await createWorkspace();
  const { settings } = await getModelSettings(admin);
  await updateModelSettings(admin, { ...settings, audit: " claude-sonnet-5 " });
  server.always({ json: { ok: true } });

  expect(await testModelConnection(admin)).toEqual([
    { model: "claude-haiku-4-5", jobs: ["writing", "checking"], problem: null },
    { model: "claude-sonnet-5", jobs: ["audit"], problem: null },
  ]);
  const rows = await auditRows();
  expect(rows).toMatchObject([{ summary: "Changed the model settings: model for audits" }]);
  expect(JSON.stringify([rows, await getModelSettings(admin)])).not.toContain(server.env.ANTHROPIC_API_KEY);
});

it("refuses a name that is no model's", async () => {
  const { admin } = await createWorkspace();
  const { settings } = await getModelSettings(admin);
  await expect(updateModelSettings(admin, { ...settings, writing: "the best one" })).rejects.toThrow(
    /model for writing/,
  );
});

it("refuses a band that runs backwards, and a cutoff that is no date", async () => {
  const { admin } = await createWorkspace();
  const { settings } = await getModelSettings(admin);
  const bands = { legal: { general: { min: 80, max: 60 } } };
  await expect(updateModelSettings(admin, { ...settings, bands })).rejects.toThrow(/from a lower to a higher/);
  await expect(updateModelSettings(admin, { ...settings, modelCutoff: "2025-02-30" })).rejects.toThrow(
    /on the calendar/,
  );
});

it("checks drafts with the admin's bands", async () => {
  const { admin, author } = await createWorkspace();
  const { settings } = await getModelSettings(admin);
  await updateModelSettings(admin, { ...settings, bands: { software: { technical: { min: 50, max: 55 } } } });
  const { report } = await getDraft(author, await writeDraft(author, "React 18 added the useId() hook."));
  expect(report.extractions.map(({ confidence }) => confidence)).toContainEqual(
    expect.objectContaining({ min: 50, max: 55 }),
  );
});

it("adds up the tokens of the last 30 days, failed calls included", async () => {
  const { admin, setTime } = await createWorkspace("2026-09-01T09:00:00Z");
  server.always({ json: { ok: true } });
  await testModelConnection(admin);
  setTime("2026-10-01T09:00:00Z");
  await testModelConnection(admin);
  server.reply({ text: "", stopReason: "refusal" });
  await testModelConnection(admin);

  expect((await getTokenUse(admin)).rows).toEqual([
    { job: "writing", model: "claude-haiku-4-5", calls: 2, input: 240, output: 90, cacheRead: 1600, cacheWrite: 0 },
  ]);
});

it("calls nothing without a key, and says how to turn a model on", async () => {
  const { admin } = await createWorkspace();
  vi.stubEnv("ANTHROPIC_API_KEY", "");
  expect((await getModelSettings(admin)).connected).toBe(false);
  await expect(testModelConnection(admin)).rejects.toThrow(/set ANTHROPIC_API_KEY/);
  expect(server.requests).toEqual([]);
});
