import { test } from "vitest";
import { expectFail, expectPass } from "../testing/sample";

test.each([
  "We were founded in 2021.",
  "Dock Summit is on February 9, 2027.",
  "See you at Dock Summit in February 2027.",
  "Dock Summit is on 9 Feb.",
  "We started five years ago.",
  "In Q3 we worked hard.",
  "Can we talk on January 8?",
])("passes: %s", (text) => expectPass(text));

test.each([
  ["We were founded in 2019.", "2019", "contradicts", "We were founded in 2021."],
  ["We have served grocers since 2015.", "2015", "contradicts", "We have served grocers since 2021."],
  ["Dock Summit is on Feb 10th.", "Feb 10th", "contradicts", "Dock Summit is on Feb 9th."],
  ["Dock Summit is on 02/10/2027.", "02/10/2027", "contradicts", "Dock Summit is on 02/09/2027."],
  ["Dock Summit is in March 2027.", "March 2027", "contradicts", "Dock Summit is in February 2027."],
  ["We raised a $14M Series A in March 2024.", "March 2024", "contradicts", "We raised a $14M Series A in June 2025."],
  ["We launch publicly on March 3, 2027.", "March 3, 2027", "unverified", null],
  ["The depot opens in April 2027.", "April 2027", "unverified", null],
  ["The idea dates from 1982.", "1982", "unverified", null],
])("%s", (text, value, reason, fixed) => expectFail(text, value, reason, fixed));
