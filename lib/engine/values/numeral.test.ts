import { expect, test } from "vitest";
import { phrasings } from "../testing/reading";
import { tokenize } from "../text/tokenize";
import { readNumeral, readOrdinal } from "./numeral";

const read = (text, decimalComma = false) => readNumeral(tokenize(text), 0, { decimalComma });

test.each(
  phrasings(
    [45, "45 | forty-five | Forty five | fourty five | ４５"],
    [2.5, "2.5 | 2,5 | 2½ | 2 1/2 | 2-1/2 | two and a half | 2 and a half | two point five | two and one-half"],
    [0.75, ".75 | 0,75 | ¾ | three quarters | seventy-five hundredths | zero point seven five"],
    [24, "two dozen | 2 dozen"],
    [2305, "2,305 | 2 305 | two thousand three hundred and five | two thousand, three hundred & five"],
    [500_000, "500k | 0.5M | 5,00,000 | 5 lakh | half a million | 1/2 million | five hundred thousand | 5e5"],
    [1_500_000, "1,500,000 | 1.500.000 | 1'500'000 | 1.5 million | 1.5mn | 1.5MM | a million and a half"],
    [4_300_000_000, "4.3B | 4.3bn | 4,300 million | 430 crore | four point three billion"],
    [0.001, "10^-3"],
  ),
)("%s is %d", (text, value) => {
  expect(read(text)).toMatchObject({ value, to: tokenize(text).length });
});

test.each(
  phrasings([5, "5mm | 5t | 5 m | 5m² | 5m tall | 5 k.g."], [2e6, "2m high-value | two million and three million"]),
)("%s opens with %d", (text, value) => expect(read(text)?.value).toBe(value));

test.each(["a team", "quarter", "million", "point five", "often"])("%s is no number", (text) => {
  expect(read(text)).toBeNull();
});

test.each(["1,23,4", "9".repeat(40)])("%s is a number that cannot be read", (text) => {
  expect(read(text)?.value).toBeNaN();
});

test("the locale settles a single point before three digits", () => {
  expect([read("1.250")?.value, read("1.250", true)?.value]).toEqual([1.25, 1250]);
});

test.each(phrasings([1, "187,000"], [0.1, "41.6"], [1000, "187k"], [100_000, "3.2M"]))(
  "%s is written to the nearest %d",
  (text, step) => expect(read(text)?.step).toBeCloseTo(step),
);

test.each(phrasings([21, "21st | twenty-first"], [10_000, "10,000th"]))("%s is ordinal %d", (text, value) => {
  expect(readOrdinal(tokenize(text), 0)?.value).toBe(value);
});
