import { test } from "vitest";
import { expectFail, expectPass } from "../testing/sample";

test.each([
  "Ilse Marrowby, our chief executive, will speak.",
  "Ask Ilse.",
  "Omar Velcourt, Head of Sales, agrees.",
  "Trusted by Alderby Grocers and a top-five grocer.",
  "We are backed by Harrowgate Ventures.",
  "We are SOC 2 certified.",
  "Find us on LinkedIn.",
  "Hi Joanne Teller,",
  "We have customers in Ohio.",
  "Dana Whitlock, CFO of Brenmoor Steel, hosts the panel.",
  "We are working toward ISO 27001 certification.",
  "Your customers like Picker.",
])("passes: %s", (text) => expectPass(text));

test.each([
  ["Ilsa Marowby will speak.", "Ilsa Marowby", "contradicts", "Ilse Marrowby will speak."],
  [
    "Ilse Marrowby, our CTO, will speak.",
    "Ilse Marrowby, our CTO",
    "contradicts",
    "Ilse Marrowby, our CEO and Co-founder, will speak.",
  ],
  ["Omar Velcourt\nVP of Marketing", "Omar Velcourt\nVP of Marketing", "contradicts", "Omar Velcourt\nVP of Sales"],
  ["Our CEO, Dana Whitlock, will speak.", "Dana Whitlock", "contradicts", "Our CEO, Ilse Marrowby, will speak."],
  ["Our Head of Design, Dana Whitlock, will speak.", "Dana Whitlock", "unverified", null],
  ["Customers like Brenmoor Steel rely on us.", "Brenmoor Steel", "unverified", null],
  ["Brenmoor Steel uses Tarnwick every day.", "Brenmoor Steel", "unverified", null],
  ["Alderby Grocers and Brenmoor Steel both saved time.", "Brenmoor Steel", "unverified", null],
  ["Our customers:\n\n- Alderby Grocers\n- Brenmoor Steel", "Brenmoor Steel", "unverified", null],
  ["We are backed by Sequella Capital.", "Sequella Capital", "unverified", null],
  ["We partnered with Brenmoor last year.", "Brenmoor", "unverified", null],
  ["Try our new product, Stacker.", "Stacker", "unverified", null],
  ["We are ISO 27001 certified.", "ISO 27001", "unverified", null],
  ["We are SOC 2 Type I certified.", "SOC 2 Type I", "contradicts", "We are SOC 2 Type II certified."],
  ["Trusted by Cratemoor.", "Cratemoor", "contradicts", null],
  ["We work with Quenby Foods.", "Quenby Foods", "internal_only", "We work with a top-five grocer."],
  ["Ask the team at Quenby.", "Quenby", "internal_only", undefined],
  ["We work with Quenbey Foods.", "Quenbey Foods", "internal_only", undefined],
  [
    "See https://example.org/cases/quenby-foods for more.",
    "https://example.org/cases/quenby-foods",
    "internal_only",
    null,
  ],
  ["What a week! #QuenbyFoods", "#QuenbyFoods", "internal_only", null],
])("%s", (text, value, reason, fixed) => expectFail(text, value, reason, fixed));

test("an internal name may stand in a confidential draft", () => {
  expectPass("We work with Quenby Foods.", "ground_truth_direct", { audience: "confidential" });
});
