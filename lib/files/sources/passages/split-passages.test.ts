import fc from "fast-check";
import { expect, test } from "vitest";
import { joinPassages, PASSAGE_LENGTH } from "./passage";
import { splitJson } from "./split-json";
import { splitMarkdown } from "./split-markdown";

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
const alone = (passages, words) => joinPassages([[...passages].find(({ body }) => body.includes(words))]);

test("a row far down a table keeps its headings, scale, caption and header, and its line", () => {
  const text = `# Report\n\nAll amounts are in thousands.\n\n## Old\n\n## Revenue\n\nBy depot\n\n| Depot | 2026 |\n| - | - |\n${lines(200, (at) => `| Depot ${at} | ${at} |`)}`;
  const excerpt = alone(splitMarkdown(text), "Depot 150 ");
  expect(excerpt.text).toMatch(
    /^# Report\n\n## Revenue\n\nAll amounts are in thousands.\n\nBy depot\n\n\| Depot \| 2026 \|\n\| - \| - \|\n\| Depot \d+ /,
  );
  const line = excerpt.firstLine + excerpt.text.split("\n").indexOf("| Depot 150 | 150 |");
  expect(text.split("\n")[line - 1]).toBe("| Depot 150 | 150 |");
});

test("the rest of a long speech keeps its speaker", () => {
  const text = `Tom: Go on.\n\nMaya Okafor: ${lines(200, (at) => `This is point ${at}.`).replaceAll("\n", " ")}`;
  expect(alone(splitMarkdown(text), "point 190.")).toEqual({
    text: expect.stringMatching(/^Maya Okafor: This is point \d+\./),
    firstLine: 3,
  });
});

test("a record deep in JSON keeps its keys and what names its parents", () => {
  const months = Array.from({ length: 200 }, (_, month) => ({ month, parcels: month * 7 }));
  const text = JSON.stringify({ depots: [{ name: "Leeds", vans: 42, months }] }, null, 2);
  const { depots } = JSON.parse(alone(splitJson(text), '"month": 150').text);
  expect(depots).toEqual([{ name: "Leeds", months: expect.arrayContaining([{ month: 150, parcels: 1050 }]) }]);
});

test("the passages of any text are that text, in pieces of bounded size", () => {
  const piece = fc.constantFrom("# A\n", "\n", "| a | b |\n", "| - | - |\n", "- a\n", "Words. ", "x".repeat(900), "😀");
  const property = fc.property(fc.array(piece, { maxLength: 400, size: "max" }), (pieces) => {
    const text = pieces.join("");
    const passages = [...splitMarkdown(text)];
    expect(joinPassages(passages)).toEqual({ text, firstLine: 1 });
    expect(passages.every(({ body }) => body.length < 10 * PASSAGE_LENGTH)).toBe(true);
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});

test("every passage of any JSON is JSON, and together they are its text", () => {
  const property = fc.property(fc.array(fc.jsonValue(), { minLength: 40, maxLength: 80 }), (list) => {
    const text = JSON.stringify({ 'a "key"': { list } }, null, 1);
    const passages = [...splitJson(text)];
    expect(joinPassages(passages).text).toBe(text);
    for (const passage of passages) expect(JSON.parse(joinPassages([passage]).text)['a "key"']).toHaveProperty("list");
  });
  fc.assert(property, { seed: 6, numRuns: 30 });
});
