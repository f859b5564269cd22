import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, LimitError } from "../../input-error";
import { DEFAULT_SETTINGS, exportTruth } from "../truth-file";
import { parseTruth } from ".";

const withFact = (fact, settings?) => ({ dynamic: { arr: fact }, settings });

describe("parseTruth", () => {
  test("fills in what is left out", () => {
    expect(parseTruth({})).toEqual({ static: {}, dynamic: {}, anti_facts: {}, quotes: [], settings: DEFAULT_SETTINGS });
  });

  test("unwraps the lock, and passes over metadata and comments", () => {
    const { static: facts } = parseTruth({
      $schema: "truth.schema.json",
      ground_truth_lock: {
        version: 3,
        _comment: "x",
        static: { _comment: "x", version: "2.1", sites: { value: 4, note: "x" } },
      },
    });
    expect(facts).toEqual({ version: { value: "2.1" }, sites: { value: 4 } });
  });

  test("keeps __proto__ as a key like any other", () => {
    const truth = parseTruth(JSON.parse('{"static": {"__proto__": 4}, "anti_facts": {"__proto__": 5}}'));
    expect(Object.entries(truth.static)).toEqual([["__proto__", { value: 4 }]]);
    expect(Object.entries(truth.anti_facts)).toEqual([["__proto__", [5]]]);
  });

  test("takes what is clear though loosely written", () => {
    const truth = parseTruth({
      dynamic: {
        arr: { aliases: "run rate", internal: "yes", max_age_days: "45", history: { period: 2025, value: 1 } },
      },
      anti_facts: { arr_must_not_say: "$6M" },
      settings: { money_tolerance: "5%", currency: "gbp", locale: "en_gb" },
    });
    expect(truth.dynamic.arr).toEqual({
      aliases: ["run rate"],
      internal: true,
      max_age_days: 45,
      history: [{ period: "2025", value: 1 }],
    });
    expect(truth.anti_facts.arr_must_not_say).toEqual(["$6M"]);
    expect(truth.settings).toMatchObject({ money_tolerance: 0.05, currency: "GBP", locale: "en-GB" });
  });

  test.each([
    ["2026-3-6", "en-US", "2026-03-06"],
    ["2026-03-06T23:30:00-08:00", "en-US", "2026-03-06"],
    [new Date("2026-03-06"), "en-US", "2026-03-06"],
    [20260306, "en-US", "2026-03-06"],
    ["06/03/2026", "en-US", "2026-06-03"],
    ["06/03/2026", "en-GB", "2026-03-06"],
    ["30/11/2026", "en-US", "2026-11-30"],
    ["06.03.2026", "en-US", "2026-03-06"],
    ["Friday, March 6th, 2026", "en-GB", "2026-03-06"],
    ["6-Mar-26", "en-US", "2026-03-06"],
    ["2026-03", "en-US", "2026-03-01"],
    ["March 2026", "en-US", "2026-03-01"],
  ])("reads the as_of %s in %s", (as_of, locale, day) => {
    expect(parseTruth(withFact({ value: 1, as_of }, { locale })).dynamic.arr.as_of).toBe(day);
  });

  test.each([
    [[], "but found a list"],
    [{ dinamic: {} }, 'dinamic: unknown section "dinamic". Did you mean "dynamic"?'],
    [{ antiFacts: {} }, 'Did you mean "anti_facts"?'],
    [{ current_arr: "$5M" }, "The sections are static, dynamic"],
    [{ ground_truth_lock: {}, quotes: [] }, 'quotes: this section is outside "ground_truth_lock"'],
    [{ static: ["a"] }, "static: expected an object"],
    [{ static: { " ": 1 } }, "a key cannot be empty"],
    [{ static: { arr: 1 }, dynamic: { arr: 2 } }, 'dynamic.arr: this fact is also in "static"'],
    [withFact({ interal: true }), 'dynamic.arr.interal: unknown field "interal". Did you mean "internal"?'],
    [withFact({ _internal: true }), 'Did you mean "internal"?'],
    [withFact({ confidential: true }), 'Did you mean "internal"?'],
    [withFact({ internal: "ture" }), "dynamic.arr.internal: expected true or false"],
    [withFact({ as_of: "2026-02-30" }), 'dynamic.arr.as_of: "2026-02-30" is not a date'],
    [withFact({ max_age_days: -1 }), "dynamic.arr.max_age_days: expected a whole number"],
    [withFact({ value: { amount: 5 } }), "dynamic.arr.value: expected text or a number, but found an object"],
    [withFact(NaN), "but found NaN"],
    [withFact({ history: [{ value: 1 }] }), "dynamic.arr.history[0]: a snapshot needs a day"],
    [withFact({ history: [{ period: "Q3", value: 1 }] }), '"Q3" has no year'],
    [withFact({ history: [{ period: "2025", value: 1, internal: true }] }), "history[0].internal: unknown field"],
    [{ quotes: [{ text: "Hello." }] }, 'quotes[0]: a quote needs its "speaker"'],
    [{ quotes: [{ speaker: "Ann", text: "Hello.", approved: false }] }, "quotes[0].approved: unknown field"],
    [{ settings: { money_tolerance: 2 } }, "settings.money_tolerance: expected a share"],
    [{ settings: { locale: "english" } }, 'settings.locale: "english" is not a locale'],
    [{ settings: { currency: "$" } }, "is not a currency code"],
    [{ settings: { fiscal_year_start_month: 13 } }, "from 1 to 12"],
  ])("refuses %j", (input, message) => {
    expect(() => parseTruth(input)).toThrow(message);
  });

  test("takes 10,000 facts and no more", () => {
    const facts = Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [`fact_${n}`, n]));
    expect(Object.keys(parseTruth({ static: facts }).static)).toHaveLength(10_000);
    expect(() => parseTruth({ static: facts, dynamic: { extra: 1 } })).toThrow(LimitError);
  });

  test("either refuses with an InputError, or gives what it would take again", () => {
    const anything = fc.jsonValue({ maxDepth: 2 });
    const fields = fc.dictionary(
      fc.constantFrom("value", "as_of", "aliases", "history", "internal", "label"),
      anything,
      { maxKeys: 2 },
    );
    const section = fc.dictionary(fc.string(), fc.oneof(anything, fields), { maxKeys: 2 });
    fc.assert(
      fc.property(
        fc.dictionary(fc.constantFrom("static", "anti_facts", "quotes", "settings"), fc.oneof(section, anything), {
          maxKeys: 2,
        }),
        (input) => {
          let truth;
          try {
            truth = parseTruth(input);
          } catch (error) {
            return void expect(error).toBeInstanceOf(InputError);
          }
          expect(parseTruth(truth)).toEqual(truth);
          expect(parseTruth(exportTruth(truth))).toEqual(truth);
        },
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});
