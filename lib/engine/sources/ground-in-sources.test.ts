import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { searchTerms } from "./search-terms";
import { faults, ground } from "./testing/ground";

describe("the ground truth", () => {
  const truth = { dynamic: { current_arr: "$3.2M" } };

  test("outranks a source", () => {
    expect(ground("ARR is $5M.", "ARR is $5M.", { truth })).toMatchObject([
      { reason: "contradicts", fact: "current_arr", evidence: null },
    ]);
    expect(ground("ARR is $3.2M.", "ARR is $5M.", { truth })).toMatchObject([{ match: "ground_truth_direct" }]);
  });

  test("outranks a true quote too", () => {
    expect(faults('"Our ARR is $5M today," said Ines Abara.', "Ines Abara: Our ARR is $5M today.", { truth })).toEqual([
      "contradicts: $5M",
    ]);
  });

  test("leaves the rest to the sources, and says what was searched for", () => {
    expect(ground("We run 14 depots.", "We run 14 depots.", { truth })).toMatchObject([{ match: "source" }]);
    expect(ground("We run 14 depots.", "It rained.", { truth })).toMatchObject([
      { reason: "unverified", searched: ["14", "depots"] },
    ]);
  });
});

describe("an internal source", () => {
  const secret = {
    name: "board-pack.md",
    text: "Cash on hand is $2.1M. We signed Marlow Foods. We were founded in 2019.",
    internal: true,
  };

  test.each([
    ["Cash on hand is $2.1M.", "internal_only"],
    ["Cash on hand is $3M.", "contradicts"],
    ["We signed Marlow Foods.", "internal_only"],
    ["We signed Marlowe Foods.", "contradicts"],
  ])("reveals nothing in an external draft: %s", (draft, reason) => {
    const [found] = ground(draft, [secret]);
    expect(found).toMatchObject({ reason, evidence: null, replacement: null });
    for (const hidden of ["2.1", "Marlow F", "board-pack"].filter((text) => !draft.includes(text)))
      expect(JSON.stringify(found)).not.toContain(hidden);
  });

  test("supports a confidential draft", () => {
    expect(ground("Cash on hand is $2.1M.", [secret], { audience: "confidential" })).toMatchObject([
      { match: "source", evidence: { source: "board-pack.md" } },
    ]);
  });

  test("does not make a secret of what an open source states, or of a year", () => {
    const open = { name: "blog.md", text: "Cash on hand is $2.1M." };
    expect(ground("Cash on hand is $2.1M.", [secret, open])).toMatchObject([{ evidence: { source: "blog.md" } }]);
    expect(faults("We were founded in 2019.", [secret])).toEqual([]);
  });
});

describe("the index", () => {
  test("finds one passage among thousands, with its line", () => {
    const filler = Array.from(
      { length: 3000 },
      (_, i) => `The depot moved ${i + 100} pallets that week, and the drivers were paid on time.`,
    );
    filler[2500] = "The Okell depot repaired 77 forklifts.";
    expect(ground("The Okell depot repaired 77 forklifts.", filler.join("\n\n")).at(-1)?.evidence?.line).toBe(5001);
  });

  test("finds one row among thousands", () => {
    const rows = Array.from({ length: 5000 }, (_, i) => `Model X${i},${i % 90},${i % 7}`);
    const csv = ["product,stock,returns", ...rows].join("\n");
    expect(faults("The Model X4321 had 2 returns.", csv)).toEqual([]);
    expect(faults("The Model X4321 had 3 returns.", csv)).toEqual(["contradicts: 3"]);
  });

  test("counts an excerpt's lines from its place in the document", () => {
    expect(
      ground("We run 14 depots.", [{ name: "a", text: "Hello.\r\n\r\nWe run 14 depots.", firstLine: 40 }])[0].evidence
        ?.line,
    ).toBe(42);
  });

  test("no text throws, and every span slices back to its value", () => {
    const pieces = [
      "{",
      "}",
      "[",
      "]",
      '"a":',
      '"',
      ",",
      ";",
      "\t",
      "|",
      "\n",
      "\n\n",
      "| --- |",
      "# ",
      "Tarn",
      " Okell",
      " said ",
      " Director",
      " revenue ",
      " was ",
      " rose ",
      "$5M",
      " 12",
      "-",
      "%",
      " in Q3",
      " 2025",
      " and ",
      " respectively",
      ": ",
      ". ",
      "(",
      ")",
      " of ",
      "😀",
    ];
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }).map((parts) => parts.join(""));
    fc.assert(
      fc.property(text, text, fc.boolean(), (words, other, isCopy) => {
        const draft = `Tarn ${words}`;
        for (const { start, end, value } of ground(draft, isCopy ? words + other : other))
          expect(draft.slice(start, end)).toBe(value);
      }),
      { seed: 6, numRuns: 400 },
    );
  });
});

test("searchTerms gives each claim's figures, names and words", () => {
  const [name, figure] = searchTerms("We sold Halcyon Dairies 40 trucks.");
  expect(name).toMatchObject({ phrase: "Halcyon Dairies", numbers: [] });
  expect(figure).toMatchObject({ phrase: null, numbers: [40] });
  expect(figure.subject[0]).toContain("trucks");
});
