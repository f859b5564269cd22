import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openDatabase } from "@/db/client";
import { exportTruth, parseTruth } from "@/lib/engine";
import { ConflictError, transact } from "../core";
import { checkSettings } from "../settings/check-settings";
import { createWorkspace } from "../testing/workspace";
import { exportGroundTruth } from "./export-ground-truth";
import { importTruth, previewTruthImport } from "./import-truth";
import { loadSample } from "./load-sample";
import { loadTruth } from "./load-truth";
import { removeSample } from "./remove-sample";
import { isSample, SAMPLE_TRUTH } from "./sample";

const file = (truth, mode = "replace") => ({ name: "truth.json", content: JSON.stringify(truth), mode });

describe("importing a ground-truth file", () => {
  test("exports what was imported, whatever was there before", async () => {
    const { admin } = await createWorkspace();
    const scalar = fc.oneof(fc.integer(), fc.constantFrom("37", "$3.2M", "naïve 🙂", "=1+1", ""));
    const value = fc.oneof(scalar, fc.constant(null), fc.boolean(), fc.array(scalar, { maxLength: 3 }));
    const snapshot = fc.oneof(
      fc.record({ as_of: fc.constantFrom("2026-01-31", "2025-06-30"), value }),
      fc.record({ period: fc.constantFrom("Q3 2026", "2025"), value }),
    );
    const fact = fc.oneof(
      value,
      fc.record({ value, history: fc.array(snapshot), internal: fc.boolean() }, { requiredKeys: [] }),
    );
    const facts = (...keys) =>
      fc.uniqueArray(fc.tuple(fc.constantFrom(...keys), fact), { selector: ([key]) => key }).map(Object.fromEntries);
    const truths = fc.record({
      static: facts("__proto__", "Odd key.", "a"),
      dynamic: facts("arr", "ARR", "constructor"),
      anti_facts: fc.dictionary(fc.constantFrom("a", "arr_must_not_say"), fc.array(scalar)),
      quotes: fc.array(fc.record({ speaker: fc.constantFrom("Ann", "Bo"), text: fc.constantFrom("Yes.", "No.") })),
      settings: fc.record({ count_tolerance: fc.nat(3), locale: fc.constantFrom("en-US", "en-GB") }),
    });
    await fc.assert(
      fc.asyncProperty(truths, async (truth) => {
        await importTruth(admin, file(truth));
        const exported = await exportGroundTruth(admin, { internal: true });
        expect(exported).toEqual(exportTruth(parseTruth(truth)));
        expect(await previewTruthImport(admin, file(exported))).toMatchObject({ added: 0, changed: 0, removed: 0 });
      }),
      { seed: 7, numRuns: 40 },
    );
  });

  test("previews each change in plain words, and changes nothing", async () => {
    const { admin } = await createWorkspace();
    await importTruth(admin, file({ static: { offices: 2, depots: 4, plants: 1 } }));
    const next = { static: { offices: 3, plants: 1, kiosks: 9 }, settings: { money_tolerance: 0.05 } };
    const preview = await previewTruthImport(admin, file(next));
    expect(preview).toMatchObject({ added: 1, changed: 2, removed: 1, unchanged: 1 });
    expect(preview.changes.map(({ summary }) => summary)).toEqual([
      "Deleted. It was: 4",
      "2% → 5%",
      "Value: 2 → 3",
      "Added: 9",
    ]);
    expect((await loadTruth(admin)).file.static.offices.value).toBe(2);
  });

  test("a merge keeps the facts and settings that the file leaves out", async () => {
    const { admin } = await createWorkspace();
    await importTruth(admin, file({ static: { offices: 2, depots: 4 }, settings: { currency: "EUR" } }));
    await importTruth(admin, file({ static: { offices: 3 } }, "merge"));
    expect(await exportGroundTruth(admin, {})).toMatchObject({
      static: { offices: 3, depots: 4 },
      settings: { currency: "EUR" },
    });
  });

  test("a bad file names its place, and changes nothing", async () => {
    const { admin, auditRows } = await createWorkspace();
    const bad = file({ static: { offices: 2, cash: { value: 1, interal: true } } });
    await expect(importTruth(admin, bad)).rejects.toThrow(/^truth\.json:1:\d+: static\.cash\.interal/);
    expect((await loadTruth(admin)).items.size).toBe(0);
    expect(await auditRows()).toEqual([]);
  });

  test("is refused if the ground truth changed after the preview", async () => {
    const { admin } = await createWorkspace();
    const { revision } = await previewTruthImport(admin, file({ static: { offices: 2 } }));
    await importTruth(admin, file({ static: { depots: 4 } }));
    await expect(importTruth(admin, { ...file({ static: { offices: 2 } }), revision })).rejects.toThrow(ConflictError);
  });

  test("takes 10,000 facts, and refuses one more", async () => {
    const { admin } = await createWorkspace();
    const fact = { history: [{ as_of: "2026-01-31", value: 1 }] };
    const dynamic = Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [`site_${n}_output`, fact]));
    expect(await importTruth(admin, file({ dynamic }))).toMatchObject({ added: 10_000 });
    await expect(importTruth(admin, file({ static: { extra: 1 } }, "merge"))).rejects.toThrow("limit of 10,000 facts");
  });
});

describe("exporting", () => {
  test("gives internal values only to an admin who asks", async () => {
    const { admin, author } = await createWorkspace();
    await importTruth(
      admin,
      file({
        static: { clients: { value: ["Secret Foods"], internal: true }, offices: 2 },
        anti_facts: { partners_must_not_say: ["Secret Foods", "Open Ltd"] },
        quotes: [{ speaker: "Ann", text: "We won Secret Foods." }],
      }),
    );
    const open = await exportGroundTruth(author, {});
    expect(open).toMatchObject({ static: { offices: 2 }, anti_facts: { partners_must_not_say: ["Open Ltd"] } });
    expect(JSON.stringify(open)).not.toContain("Secret");
    await expect(exportGroundTruth(author, { internal: true })).rejects.toThrow("Only admins");
    expect(JSON.stringify(await exportGroundTruth(admin, { internal: true }))).toContain("We won Secret Foods");
  });
});

describe("loading the ground truth", () => {
  test("reuses one index until another connection changes a fact or a setting", async () => {
    const { admin, url } = await createWorkspace();
    await importTruth(admin, file({ static: { offices: 2 } }));
    expect((await loadTruth(admin)).index).toBe((await loadTruth(admin)).index);

    const other = { ...admin, db: openDatabase(url) };
    await importTruth(other, file({ static: { offices: 3 } }));
    expect((await loadTruth(admin)).versions.get("offices")).toBe(2);
    await transact(other, (tx) => checkSettings.write(tx, { currency: "EUR" }));
    other.db.$client.close();
    expect((await loadTruth(admin)).file.settings.currency).toBe("EUR");
  });

  test("sees an open transaction's change, and forgets it after a rollback", async () => {
    const { admin } = await createWorkspace();
    const abandoned = transact(admin, async (tx) => {
      await importTruth(tx, file({ static: { offices: 9 } }));
      expect((await loadTruth(tx)).file.static.offices.value).toBe(9);
      throw new Error("abandoned");
    });
    await expect(abandoned).rejects.toThrow("abandoned");
    await importTruth(admin, file({ static: { offices: 2 } }));
    expect((await loadTruth(admin)).file.static.offices.value).toBe(2);
  });
});

describe("the sample company", () => {
  test("loads into an empty ground truth", async () => {
    const { admin } = await createWorkspace();
    await loadSample(admin);
    const { file } = await loadTruth(admin);
    expect(file).toEqual(SAMPLE_TRUTH);
    expect(isSample(file)).toBe(true);
  });

  test("can be removed, leaving what an admin added or edited", async () => {
    const { admin } = await createWorkspace();
    await loadSample(admin);
    await importTruth(admin, file({ static: { offices: 2, founding_year: 1999 } }, "merge"));
    await removeSample(admin);
    expect((await loadTruth(admin)).file).toEqual(parseTruth({ static: { offices: 2, founding_year: 1999 } }));
  });

  test("never mixes with real facts", async () => {
    const { admin } = await createWorkspace();
    await importTruth(admin, file({ static: { offices: 2 } }));
    await expect(loadSample(admin)).rejects.toThrow(ConflictError);
  });
});
