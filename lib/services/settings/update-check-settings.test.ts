import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "@/lib/engine";
import { createWorkspace } from "../testing/workspace";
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
