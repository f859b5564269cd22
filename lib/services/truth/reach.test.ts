import { expect, test } from "vitest";
import { createDraft } from "../drafts/create-draft";
import { publishDraft } from "../drafts/publish-draft";
import { deleteItem } from "./delete-item";
import { setFactValue } from "./edit-facts";
import { importTruth } from "./import-truth";
import { workspaceWith } from "./testing/with-truth";

const TRUTH = { static: { off_limits_terms: ["cheap"] }, dynamic: { current_arr: "$5M", headcount: 24 } };

test.each([
  ["a new value", (admin) => setFactValue(admin, { key: "current_arr", version: 1, value: "$7M" }), true],
  ["a deleted fact", (admin) => deleteItem(admin, { kind: "fact", key: "current_arr", version: 1 }), true],
  [
    "a new banned term",
    (admin) => setFactValue(admin, { key: "off_limits_terms", version: 1, value: ["synergy"] }),
    true,
  ],
  [
    "an import",
    (admin) => importTruth(admin, { name: "t.json", content: '{"dynamic": {"current_arr": "$2M"}}' }),
    true,
  ],
  ["another fact's new value", (admin) => setFactValue(admin, { key: "headcount", version: 1, value: "30" }), false],
])("%s names the published draft only if it is now wrong", async (_, change, wrong) => {
  const { admin, author } = await workspaceWith(TRUTH);
  const { id } = await createDraft(author, { text: "Our ARR is $5M, thanks to synergy." });
  await publishDraft(author, { id });
  expect((await change(admin)).nowWrong.map((draft) => draft.id)).toEqual(wrong ? [id] : []);
});
