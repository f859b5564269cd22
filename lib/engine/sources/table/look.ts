import type { Question } from "../bind/candidate";
import { focusOf, type Draft, type Focus } from "./focus";
import type { Sheet } from "./sheet";
import { Wording } from "./wording";

/** A figure that no cell plainly states, put to the whole of one document's tables. */
export interface Look {
  question: Question;
  sheet: Sheet;
  focus: Focus;
  wording: Wording;
}

export function lookAt(question: Question, sheet: Sheet, draft: Draft): Look {
  const { claim, neighbours } = question;
  return { question, sheet, focus: focusOf(claim, sheet, draft), wording: new Wording(claim, neighbours) };
}
