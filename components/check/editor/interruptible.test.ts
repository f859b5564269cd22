import { expect, test } from "vitest";
import { checkDraft, checkInSteps, indexTruth, parseTruth } from "@/lib/engine";
import { whileWanted } from "./interruptible";

test("a check that stays wanted gives the whole report", async () => {
  const options = { truth: indexTruth(parseTruth({ dynamic: { current_arr: "$3.2M" } })), asOf: "2026-12-15" };
  const text = "ARR is $5M. ".repeat(300);
  expect(await whileWanted(checkInSteps(text, options), () => true)).toEqual(checkDraft(text, options));
});

test("endless work lets a message in, and stops when that says so", async () => {
  function* endless() {
    for (;;) yield;
  }
  let wanted = true;
  setTimeout(() => (wanted = false));
  expect(await whileWanted(endless(), () => wanted)).toBeNull();
});
