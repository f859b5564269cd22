import { expect, it } from "vitest";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { getDraft } from "../drafts/get-draft";
import { writeDraft } from "../drafts/testing/drafting";
import { sampleWorkspace } from "../model/testing/sample-workspace";
import { rewriteToFix } from "./rewrite-to-fix";
import { writeFromBrief } from "./write-from-brief";

const { server } = await fakeModel();
const BAD = "Our ARR is $12M.";

it("offers a checked rewrite, logs it, and leaves the draft alone", async () => {
  const { author, auditRows } = await sampleWorkspace();
  const draft = await writeDraft(author, BAD);
  server.reply("Our ARR is $5M.");

  expect(await rewriteToFix(author, draft)).toMatchObject({
    original: BAD,
    text: "Our ARR is $5M.",
    report: { pass: true },
  });
  expect((await getDraft(author, draft)).text).toBe(BAD);
  expect((await auditRows()).at(-1)).toMatchObject({ action: "draft.rewritten", subjectId: draft.id });
});

it("keeps an author's link, but not one that a model made up earlier", async () => {
  const { author } = await sampleWorkspace();
  const link = "Read https://larkspur.example/study today.";
  server.always(`Our ARR is $5M. ${link}`);
  expect((await rewriteToFix(author, await writeDraft(author, `${BAD} ${link}`))).report.pass).toBe(true);

  const id = crypto.randomUUID();
  await writeFromBrief(author, { id, brief: "Announce our growth.", kind: "post" });
  server.always(`Our ARR is now $5M. ${link}`);
  expect((await rewriteToFix(author, { id })).report.pass).toBe(false);
});

it("offers nothing when the reply is cut off", async () => {
  const { author } = await sampleWorkspace();
  server.reply({ text: "Our ARR is $5M.", stopReason: "max_tokens" });
  await expect(rewriteToFix(author, await writeDraft(author, BAD))).rejects.toThrow(/cut off/);
});

it("refuses another author's draft before any call", async () => {
  const { author, addPerson } = await sampleWorkspace();
  const draft = await writeDraft(author, BAD);
  await expect(rewriteToFix(await addPerson("author", "Oz Other"), draft)).rejects.toThrow(/other people's drafts/);
  expect(server.requests).toEqual([]);
});
