import { expect, test } from "vitest";
import { offsetOfName } from "./excerpts";
import { SearchableText } from "./searchable-text";

const text = Array.from({ length: 3000 }, (_, row) => `tests/case_${row}.py → rows=${row * 37} v1.${row}.0`).join("\n");

test("a long text that is searched often gives the same places as a plain search", () => {
  const searchable = new SearchableText(text);
  // Every place near the end of a page, so that names run over it.
  const pieces = Array.from({ length: 60 }, (_, at) => text.slice(16_350 + at, 16_354 + at + (at % 12)));
  const names = [
    ...pieces,
    "case_2999.py",
    "case_3000.py",
    "110963",
    "1109",
    "1.2999.0",
    "ests/case_7.py",
    "rows",
    "7",
  ];
  for (const name of [...names, ...names]) {
    const isLate = (offset) => offset > 16_000;
    expect([searchable.offsetOf(name), searchable.offsetOf(name, isLate)], name).toEqual([
      offsetOfName(text, name),
      offsetOfName(text, name, isLate),
    ]);
  }
});
