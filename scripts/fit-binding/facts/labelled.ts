import { withImpliedWords } from "@/lib/engine/bind/bind-figure";
import type { Candidate } from "@/lib/engine/bind/candidate";
import { claimsOf } from "@/lib/engine/extract/claims";
import type { Metric } from "@/lib/engine/facts/metric";
import type { LabelledDraft } from "@/lib/engine/testing/corpus";
import { readDocument } from "@/lib/engine/text/document";
import { overlaps } from "@/lib/engine/text/token";
import { readToday } from "@/lib/engine/values/reading-rules";
import type { Example } from "../example";
import { answersTo, exampleOf, verdictOf, type Answer, type Question } from "./example";

/** A faithful figure with the fact that it states. */
export interface Solved extends Question {
  fact: Candidate;
}

/** A longer mark is on a quote, and says nothing of the figures inside it. */
const LONGEST_FIGURE = 40;

/** The labels give verdicts, not facts, so an answer is right when it leads to the labelled verdict. */
function rightAnswers(question: Question, answers: readonly Answer[], reason: string | null): Answer[] {
  const reasons = answers.map((answer) => verdictOf(question, answer)?.judgement.reason ?? null);
  const exact = answers.filter((_, i) => reasons[i] === reason);
  return exact.length || !reason ? exact : answers.filter((_, i) => reasons[i]);
}

function likeliest(question: Question, answers: readonly Answer[]): Candidate | undefined {
  const isEqual = ({ agreement }: Candidate): number => Number(agreement === "equal");
  return answers
    .filter((answer): answer is Candidate => answer !== null && !!verdictOf(question, answer)?.binding)
    .sort((a, b) => isEqual(b) - isEqual(a) || b.fit.score - a.fit.score)[0];
}

export function readLabelled({ text, options, wrong, either }: LabelledDraft): {
  examples: Example[];
  solved: Solved[];
} {
  const knowledge = options.truth.on(readToday(options.asOf));
  const setting = { text, knowledge, audience: options.audience };
  const examples: Example[] = [];
  const solved: Solved[] = [];
  let recent: Metric[] = [];
  for (const found of claimsOf(readDocument(text), knowledge.rules, knowledge.names)) {
    if (found.kind !== "figure" || Number.isNaN(found.figure.value)) continue;
    const question = { claim: withImpliedWords(found), setting, recent };
    const mark = wrong.find((span) => overlaps(span, found));
    const answers = answersTo(question);
    const right = rightAnswers(question, answers, mark?.kind ?? null);
    const fact = likeliest(question, right);
    if (fact) recent = [fact.metric, ...recent.slice(0, 2)];
    if (either.some((span) => overlaps(span, found)) || (mark && mark.end - mark.start > LONGEST_FIGURE)) continue;
    examples.push(
      ...exampleOf(mark ? "a wrong figure" : "a faithful figure", question.claim, answers, (answer) =>
        right.includes(answer),
      ),
    );
    if (fact && !mark) solved.push({ ...question, fact });
  }
  return { examples, solved };
}
