import { expect, test } from "vitest";
import { faults, ground } from "../testing/ground";

const EMAIL = `Dear Mr. Okell,

You told me that Harbottle Trailer Works has six welding jobs open.
Dunlin Steel Products installed three of our cells and has increased output by 35%.
Our new furnace in Reims has run for five months. A second is planned for Porto.
I will hold the price until Friday. Our engineer is away on Wednesday.
Councillor Ian Strachan warned that customers cannot switch supplier. "We love it," said resident Moira Tennant.

Kind regards,
Tessa Brandvold
Ironwood Power Systems`;

test.each([
  ["{Dunlin Steel Products|Harbottle Trailer Works} raised output by 35% with three cells.", "Dunlin Steel Products"],
  ["The company says that its furnace in {Reims|Porto} is new.", "Reims"],
  ["She holds the price until {Friday|Wednesday}, as a favour to a busy and valued buyer.", "Friday"],
  ["There was one complaint at the meeting, by Councillor {Ian Strachan|Moira Tennant}.", "Ian Strachan"],
  ["The offer comes from {Ironwood|Dunlin} Power Systems.", "Ironwood Power Systems"],
  ["{Ironwood|Redwood} Power Systems makes an offer.", "Ironwood Power Systems"],
  ["The offer comes from Tessa {Brandvold|Okell}.", "Tessa Brandvold"],
])("%s needs the first name", (draft, right) => {
  const [faithful, wrong] = ["$1", "$2"].map((choice) => draft.replace(/\{(.*)\|(.*)\}/, choice));
  expect(faults(faithful, EMAIL)).toEqual([]);
  expect(ground(wrong, EMAIL).find(({ reason }) => reason)?.explanation).toContain(right);
});

test("a blend is marked whole, and fixed by the source's name", () => {
  expect(ground("Golden Power Systems makes an offer.", EMAIL)).toMatchObject([
    { value: "Golden Power Systems", replacement: "Ironwood Power Systems" },
  ]);
});

test("an office is not given to someone who holds another", () => {
  const call = "I'm Priya Raman, CEO of Lumetrix. Costs will fall. Tom Becker, our CFO, has the details.";
  expect(faults("CEO Priya Raman and CFO Tom Becker spoke.", call)).toEqual([]);
  expect(faults("The call was opened by chief executive Tom Becker.", call)).toEqual(["contradicts: Tom Becker"]);
});

test.each([
  ["Corvane has $87 million in the bank.", "Corvane met. Finance chief Martin Szabo said that cash is $87 million."],
  ["Automaker Aurelia Motors gains a seat.", "Carmaker Aurelia Motors will get a seat on the board."],
  ["It was written by Senators Ruth Kallen and Omar Voss.", "Sen. Ruth Kallen wrote it with Sen. Omar Voss."],
  ["The Kestrel Metro is a city bike.", "Welcome to Kestrel Volt. Our city bike is the Metro."],
  [
    "Ana Reyes will audit the depot in May.",
    "Ana Reyes joins us. She will audit the depot in May. Ravi Nand will audit the mill.",
  ],
])("%s is not taken for another's", (draft, source) => expect(faults(draft, source)).toEqual([]));
