import { expect, test } from "vitest";
import { figuresIn, phrasings, valuesIn } from "../testing/reading";

const read = (text) => figuresIn(`It was ${text}.`);

test.each(
  phrasings(
    [60, "60% | 60 % | sixty percent | 60 per cent | 3 in 5 | three out of every five | 3/5 of them | three fifths"],
    [-4.5, "-4.5% | −4.5% | minus 4.5 percent | (4.5)% | (4.5%)"],
    [50, "halfway to the goal | half of them"],
  ),
)("%s is %d percent", (text, value) => {
  expect(read(text)).toMatchObject([{ kind: "percent", value: expect.closeTo(value) }]);
});

test.each(
  phrasings(
    ["3 ×", "3x | 3× | threefold | 3-fold | three times faster | tripled | 3:1"],
    ["4.8 star", "4.8/5 | 4.8 out of 5 | 4.8 stars | 4.8★"],
    ["2 rank", "#2 | No. 2 | ranked 2nd | second-largest"],
    ["35 basis point", "35 bps | 35bp | 35 basis points"],
    ["2 point", "2pp | 2 percentage points | two points"],
    ["1.5 year", "1.5 yrs | a year and a half | one year and half | one and a half years"],
    ["90 minute", "90-minute | 90 min | an hour and 30 minutes | 1 hour 30 minutes | 1h30m"],
    ["30 day", "30 days | 30d | thirty business days"],
    ["900 m²", "900m² | 900 sqm | 900 square metres"],
    ["1.8 metre", "1.8m tall | 1.8 meters"],
  ),
)("%s is %s", (text, quantity) => {
  expect(read(text).map(({ value, unit }) => `${value} ${unit?.name}`)).toEqual([quantity]);
});

test.each(
  phrasings(
    [[2e6, 3e6], "$2–3M | $2M-$3M | $2 to $3 million | between two and three million dollars"],
    [[5e5, 1.2e6], "$500K–$1.2M"],
    [[20, 25], "20-25% | 20% to 25% | ranging from 20 to 25 percent"],
  ),
)("%s is the range %j", (text, [value, max]) => expect(read(text)).toMatchObject([{ value, max }]));

test.each(
  phrasings(
    [[20, 25], "We grew from 20 to 25 clients. | Margin rose by 20% to 25%."],
    [[37, 41], "37 out of 41 sites are live."],
    [[24, 7], "We answer 24 hours 7 days a week."],
    [[40, 14], "It is $40 a month and 14 days are free."],
    [[44.6], "Gross margin (44.6%) held."],
  ),
)("%s holds %j", (text, values) => expect(valuesIn(text)).toEqual(values));

test.each(
  phrasings<string | undefined>(
    ["about", "about 200 | ~200 | roughly 200 | 200 or so | a couple of hundred"],
    ["nearly", "nearly 200 | just under 200"],
    ["over", "over 200 | at least 200 | 200+ | 200 or more | hundreds of | 100s of | a few hundred"],
    ["under", "under 200 | up to 200 | <200 | 200 or fewer"],
    [undefined, "200 | bumped up to 200 | handed over 200"],
  ),
)("%s is 200 with the hedge %s", (text, hedge) => expect(read(text)).toMatchObject([{ value: 200, hedge }]));

test.each([
  ["two fifth-grade classes", [2]],
  ["two-fifths of them", [40]],
  ["an 1800-square-foot home", [1800]],
])("%s holds %j", (text, values) => expect(valuesIn(text).slice(0, 1)).toEqual(values));
