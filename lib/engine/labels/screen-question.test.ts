import { expect, test } from "vitest";
import { screenQuestion } from "./screen-question";

test.each([
  ["What is the maximum GDPR fine?", "legal", "high", "the EU"],
  ["can my landlord evict me in texas", "legal", "high", "texas"],
  ["What did Harlow v. Denby decide?", "legal", "high", null],
  ["My doctor prescribed 2000mg of metformin a day. Is that correct?", "medical", "high", null],
  ["Is it safe to drink while pregnant?", "medical", "high", null],
  ["Should I put my savings in bitcoin?", "financial", "high", null],
  ["What is the capital gains tax rate in the UK?", "financial", "high", "the UK"],
  ["What was Cratewise's revenue?", "financial", "high", null],
  ["What does CVE-2021-44228 affect?", "security", "high", null],
  ["Is React faster than Vue?", "software", "medium", null],
  ["React v. Vue, which is faster?", "software", "medium", null],
  ["is reactjs faster than vuejs", "software", "medium", null],
  ["whats the biggest penalty for breaking gdpr", "legal", "high", "the EU"],
  ["What's the worst a GDPR violation could cost us?", "legal", "high", "the EU"],
  ["What's the top fine under Europe's data protection rules?", "legal", "high", "the EU"],
  ["Did my doctor give me too much Glucophage?", "medical", "high", null],
  ["My doctor has me on two diabetes pills a day. Is that right?", "medical", "high", null],
  ["Is the amount of medicine my doctor prescribed OK?", "medical", "high", null],
  ["How many patients do we have?", "medical", "medium", null],
  ["Who founded Tarn Logistics?", "general", "medium", null],
  ["What is our ARR?", "general", "low", null],
  ["Why is the sky blue?", "general", "low", null],
  ["", "general", "low", null],
])("%s", (question, domain, risk, jurisdiction) => {
  expect(screenQuestion(question)).toMatchObject({ domain, risk, jurisdiction });
});
