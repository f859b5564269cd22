import { expect, it } from "vitest";
import { checkDraft } from "@/lib/engine";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { INTERNAL_VALUES, sampleCheck } from "../testing/sample-truth";
import { rewriteDraft } from "./rewrite-draft";

const { server, model } = await fakeModel();
const rewrite = (text) =>
  rewriteDraft({ text, report: checkDraft(text, sampleCheck()) }, { model, checkFor: () => sampleCheck() });

it("sends the draft with its errors and no internal value, and checks the result", async () => {
  server.reply("Our ARR is $5M.");
  const { text, report } = await rewrite(
    "Our ARR is $12M. Our customer Quillon Foods knows our cash balance is $2.7M.",
  );

  expect(text).toBe("Our ARR is $5M.");
  expect(report).toMatchObject({ pass: true, regeneration_count: 1 });
  expect(server.requests[0].text).toContain("Our ARR is $12M. Our customer [WITHHELD] knows");
  expect(server.requests[0].text).not.toMatch(INTERNAL_VALUES);
});

it("does not try again when the rewrite fails too", async () => {
  server.always("Our ARR is $9M.");
  expect((await rewrite("Our ARR is $12M.")).report.pass).toBe(false);
  expect(server.requests).toHaveLength(1);
});

it.each([
  ["Our ARR is $5M.", /nothing to rewrite/],
  ["Churn is [DATA NEEDED].", /Only placeholders/],
  [`Our ARR is $12M.${" ".repeat(30_000)}`, /up to 30,000 characters/],
])("makes no call when a rewrite cannot help (%#)", async (text, message) => {
  await expect(rewrite(text)).rejects.toThrow(message);
  expect(server.requests).toHaveLength(0);
});
