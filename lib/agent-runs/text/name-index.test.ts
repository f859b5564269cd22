import { expect, test } from "vitest";
import { NameIndex } from "./name-index";

const sources = [
  { text: "src/Billing.ts was added in 3fa91c2d0b7e4a5f6c8d9e0f1a2b3c4d5e6f7a8b" },
  { text: "billing.tsx holds 4210 rows" },
  { text: "See billing.ts." },
];

test.each([0, 40])("finds the latest text with a whole name, after %i other names", (others) => {
  const index = new NameIndex(sources);
  for (let other = 0; other < others; other += 1) expect(index.latestWith(`absent${other}`, 1)).toBeUndefined();
  expect(["billing.ts", "3fa91c2", "4210", "421"].map((name) => index.latestWith(name, 2))).toEqual([
    0,
    0,
    1,
    undefined,
  ]);
  expect(index.latestWith("billing.ts", 3)).toBe(2);
});
