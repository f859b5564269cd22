import type { Extraction } from "../report/report";
import type { Sentence } from "../text/document";
import type { Mark } from "./inline-labels";
import { LABEL_NAMES, moreCautious, type Label } from "./label";
import { labelling, relabel } from "./labelling";
import { statementAt } from "./statement";

function disputeFact(claim: Extraction): void {
  const message = `The text marks this as a fact, but the check gives it “${LABEL_NAMES[claim.label]}”.`;
  claim.notes = [...claim.notes, { kind: "unsupported_label", message }];
}

function markedAs(label: Label): { label: Label; reason: string } {
  return label === "FACT"
    ? { label: "UNCERTAIN", reason: "The text calls it a fact, and nothing on file says so." }
    : { label, reason: "The text came with this label." };
}

/** Weighs the labels that a sentence came with. They can add caution, and never remove it. Returns its claims. */
export function readMarks(text: string, sentence: Sentence, marks: readonly Mark[], found: Extraction[]): Extraction[] {
  const claims =
    found.length > 0 ? found : [statementAt(text, sentence, sentence, labelling(markedAs(marks[0].label)))];
  const markOf = ({ start }: Extraction): Mark =>
    (marks[0].start < sentence.start
      ? marks.findLast((mark) => mark.start < start)
      : marks.find((mark) => mark.start > start)) ?? marks.at(-1)!;
  for (const mark of marks) {
    const { label } = mark;
    const marked = claims.filter((claim) => markOf(claim) === mark);
    // A sentence is marked for its weakest claim, which says nothing against the others.
    const isExplained = marked.some((claim) => moreCautious(claim.label, label) === claim.label);
    for (const claim of marked) {
      claim.marked_as = label;
      if (!isExplained) relabel(claim, markedAs(label));
      if (label === "FACT" && claim.label !== "FACT") disputeFact(claim);
    }
  }
  return claims;
}
