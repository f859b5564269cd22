import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyFixes, checkDraft, indexTruth, MAX_DRAFT_BYTES } from ".";
import { corpus } from "./testing/corpus";
import { check, failures } from "./testing/sample";
import { overlaps } from "./text/token";

const SEEDED = { seed: 20261215, numRuns: 150 };

const failed = (text, options) => checkDraft(text, options).extractions.filter(({ verdict }) => verdict === "FAIL");
const verdicts = ({ extractions }) =>
  extractions.map(({ type, verdict, reason, fact, parsed }) => ({ type, verdict, reason, fact, parsed }));
const anyDraft = fc.constantFrom(...corpus);

test("the corpus gives the known faults and no others", async () => {
  const faults = corpus.flatMap(({ id, text, wrong, either, options }) => {
    const found = failed(text, options);
    const missed = wrong.filter((span) => !found.some((each) => overlaps(each, span) && each.reason === span.kind));
    const alarms = found.filter((each) => ![...wrong, ...either].some((span) => overlaps(each, span)));
    return [
      ...missed.map(
        (span) =>
          `${id}: "${span.quote}" is ${span.kind}, and got ${found.find((each) => overlaps(each, span))?.reason ?? "a pass"}`,
      ),
      ...alarms.map(({ value, reason }) => `${id}: "${value}" is right, and got ${reason}`),
    ];
  });
  await expect(`${faults.join("\n")}\n`).toMatchFileSnapshot("testing/known-faults.txt");
});

test("applying a fix clears its finding, on every draft of the corpus", () => {
  const uncleared = corpus.flatMap(({ id, text, options }) =>
    failed(text, options)
      .filter(({ replacement }) => replacement !== null)
      .filter((finding) => {
        const span = { start: finding.start, end: finding.start + finding.replacement.length };
        return failed(applyFixes(text, [finding]), options).some(
          (each) => overlaps(each, span) && each.type === finding.type,
        );
      })
      .map(({ value, replacement }) => `${id}: ${value} → ${replacement}`),
  );
  expect(uncleared).toEqual([]);
});

describe("properties", () => {
  const SENTENCES = {
    current_arr: (value) => `ARR is $${value}.`,
    pipeline_total: (value) => `We have $${value} in pipeline.`,
    total_funding: (value) => `We have raised $${value}.`,
    client_count: (value) => `We serve ${value} customers.`,
    headcount: (value) => `We are a team of ${value}.`,
    active_carriers: (value) => `There are ${value} active carriers.`,
    registered_carriers: (value) => `There are ${value} registered carriers.`,
  };

  test("swapping two facts' values fails a passing draft", () => {
    const keys = fc.shuffledSubarray(Object.keys(SENTENCES), { minLength: 2, maxLength: 2 });
    const values = fc.tuple(fc.integer({ min: 10, max: 900 }), fc.integer({ min: 3000, max: 900_000 }));
    fc.assert(
      fc.property(keys, values, ([a, b], [x, y]) => {
        const text = `${SENTENCES[a](x)} ${SENTENCES[b](y.toLocaleString("en-US"))}`;
        expect(failures(text, { truth: { dynamic: { [a]: x, [b]: y } } })).toEqual([]);
        expect(failures(text, { truth: { dynamic: { [a]: y, [b]: x } } }).map(({ reason }) => reason)).toEqual([
          "contradicts",
          "contradicts",
        ]);
      }),
      SEEDED,
    );
  });

  test("the order of facts changes nothing", () => {
    const shuffled = (facts) =>
      fc.shuffledSubarray(Object.entries(facts), { minLength: Object.keys(facts).length }).map(Object.fromEntries);
    const reordered = anyDraft.chain((draft) =>
      fc.tuple(
        fc.constant(draft),
        shuffled(draft.file.static),
        shuffled(draft.file.dynamic),
        shuffled(draft.file.anti_facts),
      ),
    );
    fc.assert(
      fc.property(reordered, ([{ text, file, options }, fixed, dynamic, anti_facts]) => {
        const truth = indexTruth({ ...file, static: fixed, dynamic, anti_facts });
        expect(checkDraft(text, { ...options, truth })).toEqual(checkDraft(text, options));
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  test("a byte-order mark, CRLF, curly quotes and emoji change no verdict", () => {
    const respell = (text) =>
      `\uFEFF${text
        .replace(/(?<=\w)'(?=\w)/g, "’")
        .replace(/"(?=\w)/g, "“")
        .replace(/"/g, "”")}\n\n🚀👩‍💻`.replaceAll("\n", "\r\n");
    fc.assert(
      fc.property(anyDraft, ({ text, options }) => {
        expect(verdicts(checkDraft(respell(text), options))).toEqual(verdicts(checkDraft(text, options)));
      }),
      SEEDED,
    );
  });

  test("no text throws, and every span slices back to its value", () => {
    const pieces = corpus.slice(0, 120).flatMap(({ text }) => text.split(/(?<=[\s$(-])|(?=[%.,)])/));
    const salad = fc.array(
      fc.oneof(
        fc.constantFrom(...pieces),
        fc.constantFrom(..."\"“”'|[]()#*$%-–/.,:\n0123456789"),
        fc.string({ unit: "grapheme", maxLength: 3 }),
      ),
      { minLength: 1, maxLength: 60, size: "max" },
    );
    fc.assert(
      fc.property(salad, anyDraft, (parts, { options }) => {
        const text = `${parts.join("").replaceAll("\0", "")}.`;
        for (const { start, end, value } of checkDraft(text, options).extractions)
          expect(text.slice(start, end)).toBe(value);
      }),
      { ...SEEDED, numRuns: 1500 },
    );
  });
});

test.each([
  ["", /empty/],
  [" \n ", /empty/],
  ["PK\0\0", /binary/],
  ["é".repeat(MAX_DRAFT_BYTES / 2 + 1), /over the limit of 1 MB/],
])("refuses draft %#, naming the cause", (text, cause) => expect(() => check(text)).toThrow(cause));
