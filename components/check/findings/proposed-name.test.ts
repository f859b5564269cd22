import { expect, test } from "vitest";
import { checkDraft, indexTruth, parseTruth } from "@/lib/engine";
import { keyFromName } from "@/lib/services/truth/naming";
import { proposedName } from "./proposed-name";

const claimIn = (text, facts = {}) =>
  checkDraft(text, { truth: indexTruth(parseTruth({ static: facts })), asOf: "2026-12-15" }).extractions[0];

test("a proposed fact keeps its rate", () => {
  const claim = claimIn("We send 2 million reminders a month.");
  expect(proposedName(claim)).toBe("reminders per month");
  const facts = { [keyFromName(proposedName(claim))]: claim.value };
  expect(claimIn(claim.context, facts).verdict).toBe("PASS");
  expect(claimIn("We send 2 million reminders a week.", facts).verdict).toBe("FAIL");
});

test("a time in the past is no rate", () => {
  expect(proposedName(claimIn("We had 300 clinics a year ago."))).toBe("clinics");
});
