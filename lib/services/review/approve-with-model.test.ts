import { expect, it } from "vitest";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { getDraft } from "../drafts/get-draft";
import { approveDraft } from "./approve-draft";
import { overrideAll, RIGHT, submit, UNVERIFIED, workspaceWithTruth, WRONG } from "./testing/reviewing";

const { server } = await fakeModel();

const CORRECTED = `${RIGHT} ${UNVERIFIED}`;

async function correctedDraft() {
  const { author, reviewer } = await workspaceWithTruth();
  const { id, draft } = await submit(author, `${WRONG} ${UNVERIFIED}`);
  const overrides = await overrideAll(reviewer, id, CORRECTED);
  return {
    approve: () => approveDraft(reviewer, { id, text: CORRECTED, overrides }),
    status: async () => (await getDraft(author, draft)).status,
  };
}

it("refuses a corrected text in which the deep check finds a contradiction", async () => {
  const { approve, status } = await correctedDraft();
  server.always({
    json: { links: [{ claim: 1, quote: "19", fact: "headcount", wording: "warehouses" }], statements: [] },
  });
  await expect(approve()).rejects.toThrow(/19.*still fails/);
  expect(await status()).toBe("in_review");
});

it("says once that the deep check did not finish, and then goes on without it", async () => {
  const { approve, status } = await correctedDraft();
  server.always({ status: 401 });
  await expect(approve()).rejects.toThrow("did not finish");
  expect(await status()).toBe("in_review");
  await approve();
  expect(await status()).toBe("approved");
});
