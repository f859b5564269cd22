import { fail, pass, written, type Judgement } from "../../assess/judgement";
import type { Sentence } from "../../text/document";
import { fromCells } from "../table/arithmetic";
import { statedInRow } from "../table/in-row";
import { lookAt, type Look } from "../table/look";
import { wrongName } from "../table/other-row";
import { fromColumn } from "../table/whole-column";
import type { Inquiry } from "./inquiry";
import { questionOf } from "./question";
import type { Weighing } from "./weighing";

const MOST_FELLOWS = 24;
/** A name is carried on by "he" or "it" for about this many sentences. */
const SENTENCES_OF_A_NAME = 3;

/** The figures from the sentence that names a figure's owner onwards. */
function fellowsOf({ question: { claim }, focus: { owner }, sheet }: Look, inquiry: Inquiry): Look[] {
  if (!owner) return [];
  let first = claim.sentence;
  while (first.previous && owner.span.start < first.start) first = first.previous;
  const sentences: Sentence[] = [];
  for (let each: Sentence | null = first; each && sentences.length < SENTENCES_OF_A_NAME; each = each.next)
    sentences.push(each);
  return sentences
    .flatMap((sentence) => inquiry.figuresIn(sentence))
    .filter(({ excused, figure }) => !excused && !Number.isNaN(figure.value))
    .slice(0, MOST_FELLOWS)
    .map((other) => lookAt(questionOf(other, inquiry), sheet, inquiry));
}

function misnamed(look: Look, inquiry: Inquiry): Judgement | null {
  const wrong = wrongName(look, fellowsOf(look, inquiry));
  if (!wrong) return null;
  const { span, right } = wrong;
  const [evidence, name, replacement] = [right.place(), written(span, inquiry.setting), right.content.text];
  const explanation = `${evidence.source} gives these figures for ${replacement}, not for ${name}.`;
  return fail("contradicts", explanation, `Change "${name}" to "${replacement}".`, { evidence, span, replacement });
}

/**
 * For a figure that no cell states in the draft's own words: it may stand in the right row under a heading that is worded
 * otherwise, follow from several cells, or be given to the wrong name.
 */
export function judgeByTables({ question, rows }: Weighing, inquiry: Inquiry): Judgement | null {
  if (!rows.length) return null;
  const look = lookAt(question, inquiry.sheetOf(rows), inquiry);
  const cell = statedInRow(look);
  const derived = cell ? null : (fromCells(look) ?? fromColumn(look));
  const evidence = (cell ?? derived)?.place();
  if (!evidence) return misnamed(look, inquiry);
  return derived
    ? pass("derived", `Follows from the figures in ${evidence.source}.`, { evidence, formula: derived.formula })
    : pass("source", `Stated in ${evidence.source}.`, { evidence });
}
