import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "@/lib/engine";
import { publishDraft } from "../drafts/publish-draft";
import { writeDraft } from "../drafts/testing/drafting";
import { createWorkspace } from "../testing/workspace";
import { importTruth } from "../truth/import-truth";
import { getSettings } from "./get-settings";
import { updateCheckSettings } from "./update-check-settings";

test("only what changed is audited", async () => {
  const { admin, auditRows } = await createWorkspace();
  await updateCheckSettings(admin, DEFAULT_SETTINGS);
  await updateCheckSettings(admin, { ...DEFAULT_SETTINGS, currency: "EUR" });
  expect((await getSettings(admin)).check).toEqual({ ...DEFAULT_SETTINGS, currency: "EUR" });
  expect(await auditRows()).toMatchObject([
    { action: "settings.changed", detail: '{"Currency":{"from":"USD","to":"EUR"}}' },
  ]);
});

test.each([
  [{ money_tolerance: 2 }, "between 0% and 100%"],
  [{ count_tolerance: -1 }, "0 or more"],
  [{ currency: "euros" }, "three-letter code"],
  [{ locale: "not a locale" }, "language tag"],
  [{ fiscal_year_start_month: 13 }, "from 1 to 12"],
])("%o is refused", async (change, cause) => {
  const { admin } = await createWorkspace();
  await expect(updateCheckSettings(admin, { ...DEFAULT_SETTINGS, ...change })).rejects.toThrow(cause);
  expect((await getSettings(admin)).check).toEqual(DEFAULT_SETTINGS);
});

test("a stricter tolerance lists the published draft that it makes wrong", async () => {
  const { admin, author } = await createWorkspace();
  await importTruth(admin, { name: "truth.json", content: JSON.stringify({ static: { current_arr: "$5M" } }) });
  const draft = await writeDraft(author, "Our ARR is $5.08M.");
  await publishDraft(author, draft);
  const { nowWrong } = await updateCheckSettings(admin, { ...DEFAULT_SETTINGS, money_tolerance: 0.01 });
  expect(nowWrong).toMatchObject([{ id: draft.id }]);
});
