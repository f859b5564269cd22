import { test } from "vitest";
import { expectFail, expectPass } from "../testing/sample";

test.each([
  "“We do not sell robots that cannot earn their floor space,” said Ilse Marrowby.",
  'Ilse says: "we do not sell robots that cannot earn their floor space!"',
  '"We do not sell robots," she said, "that cannot earn their floor space."',
  '"We do not sell … that cannot earn their floor space," said Ilse.',
  "> We do not sell robots that cannot earn their floor space.\n> — Ilse Marrowby",
  "‘We do not sell robots that cannot earn their floor space,’ said Marrowby.",
])("passes: %s", (text) => expectPass(text, "ground_truth_direct"));

test.each([
  [
    '"We never sell robots that fail to earn floor space," said Ilse.',
    "We never sell robots that fail to earn floor space",
    "contradicts",
    '"We do not sell robots that cannot earn their floor space," said Ilse.',
  ],
  ['"We do … sell robots," said Ilse.', "We do … sell robots", "contradicts", undefined],
  [
    '"We do not sell robots," said Omar Velcourt.',
    'We do not sell robots," said Omar Velcourt',
    "contradicts",
    '"We do not sell robots," said Ilse Marrowby.',
  ],
  ['"The future belongs to the bold," said Ilse Marrowby.', "The future belongs to the bold", "unverified", null],
  ['One customer told us: "It paid for itself straight away."', "It paid for itself straight away", "unverified", null],
  ['"Best purchase we ever made." – Dana Whitlock', "Best purchase we ever made", "unverified", null],
])("%s", (text, value, reason, fixed) => expectFail(text, value, reason, fixed));
