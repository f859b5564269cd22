import { expect, it, vi } from "vitest";
import { modelPassOf } from "@/lib/generate";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { checkSavedDraft } from "../drafts/check-saved-draft";
import { getDraft } from "../drafts/get-draft";
import { publishDraft } from "../drafts/publish-draft";
import { writeDraft } from "../drafts/testing/drafting";
import { getModelSettings } from "./get-model-settings";
import { sampleWorkspace } from "./testing/sample-workspace";
import { updateModelSettings } from "./update-model-settings";

const { server } = await fakeModel();
const TEXT = "We now look after 112 stables.";
const LINKED = {
  json: { links: [{ claim: 1, quote: "112 stables", fact: "client_count", wording: "stables" }], statements: [] },
};

it("keeps the model's reading for later checks of the same text, with no second call", async () => {
  const { author } = await sampleWorkspace();
  const draft = await writeDraft(author, TEXT);
  server.reply(LINKED);
  await checkSavedDraft(author, draft);
  await checkSavedDraft(author, draft);

  expect((await getDraft(author, draft)).report).toMatchObject({
    fails: 1,
    suggested_links: [{ fact: "client_count" }],
  });
  await expect(publishDraft(author, draft)).rejects.toThrow(/1 claim fails/);
  expect(server.requests).toHaveLength(1);
});

it("publishes on a link while an admin trusts links, and lists the draft as wrong once they stop", async () => {
  const { author, admin } = await sampleWorkspace();
  const { settings } = await getModelSettings(admin);
  await updateModelSettings(admin, { ...settings, trustLinks: true });
  const draft = await writeDraft(author, TEXT);
  server.reply(LINKED);
  await checkSavedDraft(author, draft);
  expect((await publishDraft(author, draft)).status).toBe("published");

  await updateModelSettings(admin, settings);
  expect((await getDraft(author, draft)).wrong).toMatchObject([{ stage: "published" }]);
});

it.each([
  ["the model answers", () => server.always({ json: { links: [], statements: [] } })],
  ["the model is turned off", () => vi.stubEnv("ANTHROPIC_API_KEY", "")],
])("holds a draft whose deep check failed, until %s", async (_, mend) => {
  const { author } = await sampleWorkspace();
  const draft = await writeDraft(author, "Our ARR is $5M.");
  server.always({ status: 529 });
  const failed = await checkSavedDraft(author, draft);
  expect(failed).toMatchObject({ status: "blocked", text: "Our ARR is $5M." });
  expect(modelPassOf(failed.report).message).toMatch(/overloaded/);
  await expect(publishDraft(author, draft)).rejects.toThrow();

  mend();
  expect((await checkSavedDraft(author, draft)).status).toBe("ready");
});
