import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { fixture } from "@/lib/files/sources/testing/fixture";
import { checkToday } from "../drafts/checker";
import { publishDraft } from "../drafts/publish-draft";
import { writeDraft } from "../drafts/testing/drafting";
import { listWrongDrafts } from "../impact/list-wrong-drafts";
import { judgeDraft } from "../judge/judge-draft";
import { judgeReport } from "../judge/judge-report";
import { createWorkspace } from "../testing/workspace";
import { deleteSource } from "./delete-source";
import { getWritingSources } from "./get-writing-sources";
import { READ_WHOLE_UP_TO } from "./load-sources";
import { markSource } from "./mark-source";
import { uploadSource } from "./upload-source";

const ROWS = Array.from({ length: 300 }, (_, at) => `| Route ${at} | ${1000 + at} | ${2000 + at} |`).join("\n");
const ACCOUNTS = `# Accounts\n\nIn thousands of dollars\n\n| Cost | 2025 | 2026 |\n| - | - | - |\n${ROWS}\n| Fuel | 1,210 | 1,340 |`;
const NOTES = {
  name: "notes.md",
  content: "The Leeds depot employs 58 drivers. Incident INC-2041 began at 2026-03-14T14:32:07Z.",
};
const FILLER = `A depot stored 58 pallets. ${"The yard was quiet that week. ".repeat(30)}\n\n`.repeat(
  READ_WHOLE_UP_TO / 900,
);

async function workspaceWith(large: boolean) {
  const workspace = await createWorkspace();
  const { id } = await uploadSource(workspace.admin, NOTES);
  await uploadSource(workspace.admin, { name: "call.vtt", content: fixture("call.vtt") });
  await uploadSource(workspace.admin, { name: "accounts.md", content: ACCOUNTS });
  if (large) await uploadSource(workspace.admin, { name: "filler.txt", content: FILLER });
  return { ...workspace, notes: id };
}

async function claimIn(context, text, type) {
  const { report } = await checkToday(context, { text, audience: "external" });
  return report.extractions.find((claim) => claim.type === type);
}

describe.each([
  ["a library that is read whole", false],
  ["a library that is searched", true],
])("%s", (_name, large) => {
  test("supports and contradicts claims, with their places", async () => {
    const { author } = await workspaceWith(large);
    expect(await claimIn(author, "The Leeds depot employs 58 drivers.", "count")).toMatchObject({
      match: "source",
      evidence: { source: "notes.md" },
    });
    expect(await claimIn(author, "The Leeds depot employs 70 drivers.", "count")).toMatchObject({
      reason: "contradicts",
    });
    expect(await claimIn(author, "Fuel cost $1.34M in 2026.", "dollar_amount")).toMatchObject({
      match: "source",
      evidence: { source: "accounts.md", line: 307 },
    });
    expect(
      await claimIn(author, '"We cut our loading time by 35% in the first month," said Maya Okafor.', "quote"),
    ).toMatchObject({ match: "source" });
  });

  test("re-checks a published draft as its source is marked, replaced, deleted and added again", async () => {
    const { admin, author, notes: id } = await workspaceWith(large);
    const draft = await writeDraft(author, "The Leeds depot employs 58 drivers.");
    await publishDraft(author, draft);
    const wrong = async () => (await listWrongDrafts(admin, {})).rows.length;

    expect((await markSource(admin, { id, internal: true })).nowWrong).toMatchObject([draft]);
    await markSource(admin, { id, internal: false });
    expect(await wrong()).toBe(0);
    const fewer = { name: NOTES.name, content: "The Leeds depot employs 40 drivers.", replaces: id };
    expect((await uploadSource(admin, fewer)).nowWrong).toMatchObject([draft]);
    await uploadSource(admin, { ...NOTES, replaces: id });
    expect((await deleteSource(admin, { id })).nowWrong).toMatchObject([draft]);
    await uploadSource(admin, NOTES);
    expect(await wrong()).toBe(0);
  });

  test("keeps the text of a replacement whose re-check fails", async () => {
    const { db, admin, author, notes: id } = await workspaceWith(large);
    await publishDraft(author, await writeDraft(author, "The Leeds depot employs 58 drivers."));
    await db.run(sql`create trigger jam before delete on pending_rechecks begin select raise(abort, 'Jammed'); end`);

    const fewer = { name: NOTES.name, content: "The Leeds depot employs 40 drivers.", replaces: id };
    await expect(uploadSource(admin, fewer)).rejects.toThrow("pending_rechecks");
    expect(await claimIn(author, fewer.content, "count")).toMatchObject({ match: "source" });
  });

  test("gives the editor the passage that the server would use", async () => {
    const { author } = await workspaceWith(large);
    const { edition, sources } = await getWritingSources(author, { text: "The Leeds depot employs 58 drivers." });
    expect(sources).toContainEqual(expect.objectContaining({ name: NOTES.name, text: NOTES.content }));
    expect(edition === null).toBe(large);
  });

  test("is searched by the judge, less a copy of the report", async () => {
    const { admin, author } = await workspaceWith(large);
    const text = `Incident INC-2041 began at 14:32:07. The new router cut errors by 17.4%. ${"It went well. ".repeat(20)}`;
    await uploadSource(admin, { name: "copy.md", content: text });
    const { findings, summary } = await judgeReport(author, { text, selfcheck: false });
    expect(findings).toMatchObject([{ kind: "over-specific", claim: "cut errors by 17.4%" }]);
    expect(summary.sources_searched).toBe(large ? 4 : 3);
  });
});

test("a draft is judged by its title, and with no sources the judge abstains", async () => {
  const { author } = await createWorkspace();
  const { result } = await judgeDraft(author, await writeDraft(author, "# News\n\nWe have 58 drivers."));
  expect(result?.yaml).toContain("report_path: News\nverdict: abstain\n");
});
