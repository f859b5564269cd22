import {
  checkDraft,
  factsAbout,
  InputError,
  LimitError,
  screenQuestion,
  type CheckOptions,
  type Reason,
} from "@/lib/engine";
import { allFacts, isExternal } from "../known-facts";
import type { Briefing } from "./answer";

const MAX_QUESTION_LENGTH = 2000;
const MOST_FACTS = 8;
const WRONG_PREMISES: (Reason | null)[] = ["contradicts", "anti_fact", "stale"];

/** The question's risk, its wrong premises and the facts that bear on it. It needs no model. */
export function briefQuestion(question: string, check: CheckOptions): Briefing {
  if (!question.trim()) throw new InputError("The question is empty.");
  if (question.length > MAX_QUESTION_LENGTH) {
    throw new LimitError(
      `The question is over the limit of ${MAX_QUESTION_LENGTH.toLocaleString("en-US")} characters.`,
    );
  }

  const byKey = new Map(allFacts(check).map((fact) => [fact.key, fact]));
  const related = factsAbout(check.truth, question, check.asOf)
    .flatMap((key) => byKey.get(key) ?? [])
    .filter(({ display, banned }) => display !== null && !banned);
  const given = related.filter(({ internal }) => !(internal && isExternal(check)));
  const premises = checkDraft(question, check).extractions.filter(({ reason }) => WRONG_PREMISES.includes(reason));

  return {
    ...screenQuestion(question),
    facts: given
      .slice(0, MOST_FACTS)
      .map(({ key, name, display, when, stale }) => ({ key, name, value: display ?? "", when, stale })),
    internal_facts: related.length - given.length,
    corrections: [...new Set(premises.map(({ explanation }) => explanation))],
  };
}
