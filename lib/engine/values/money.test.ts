import { expect, test } from "vitest";
import { figuresIn, phrasings } from "../testing/reading";

const moneyIn = (text, settings?) =>
  figuresIn(text, settings).flatMap(({ kind, value, currency }) => (kind === "money" ? [`${value} ${currency}`] : []));

test.each(
  phrasings(
    ["3200000 USD", "$3.2M | $3,200,000 | US$3.2m | USD3.2 million | 3.2 million dollars | 3.2 MUSD | 3.2 USD million"],
    ["5000000 EUR", "€5M | EUR5M | EUR 5 mn | 5 M€ | five million euros | €5.000.000"],
    ["4.5 GBP", "£4.50 | 450p | 4 pounds 50 pence | four pounds fifty | 4.50 GBP"],
    ["0.05 USD", "$.05 | 5¢ | five cents"],
    ["200000 INR", "₹2,00,000 | Rs. 2 lakh | ₹2L | INR 2 lacs | two lakh rupees"],
    ["40 CAD", "C$40 | CAD 40 | $40 CAD | 40 Canadian dollars"],
    ["1000 USD", "$1K | a thousand dollars | thousand dollars | $1 thousand"],
    ["-1200000 USD", "-$1.2M | $-1.2M | negative $1.2 million | $(1.2) million | $(1.2)M | ($1.2M)"],
  ),
)("%s is %s", (text, money) => {
  expect(moneyIn(`The balance was ${text}.`)).toEqual([money]);
});

test.each([
  "We rescued 900 pounds of food.",
  "ALL 70 stores are open.",
  "It is a multi-million dollar market.",
  "Uptake is 5 per cent.",
])("%s holds no money", (text) => expect(moneyIn(text)).toEqual([]));

test("brackets round an aside make nothing negative", () => {
  expect(moneyIn("Our seed round ($1.2M) closed.")).toEqual(["1200000 USD"]);
});

test("a count before a price stays out of it", () => {
  expect(moneyIn("We gave away 3 $50 vouchers.")).toEqual(["50 USD"]);
});

test("a bare dollar sign is the company's own dollar, or else the US one", () => {
  expect(moneyIn("$40", { currency: "AUD" })).toEqual(["40 AUD"]);
  expect(moneyIn("$40", { currency: "GBP" })).toEqual(["40 USD"]);
});
