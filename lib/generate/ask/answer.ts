import type { Label, Labelling, Screening } from "@/lib/engine";

export type AnswerForm = "standard" | "high_risk" | "dont_know";

export interface Statement extends Pick<Labelling, "label" | "label_reason" | "verify_with"> {
  text: string;
}

export interface RelatedFact {
  key: string;
  name: string;
  value: string;
  when: string | null;
  stale: boolean;
}

/** What can be said of a question with no model. */
export interface Briefing extends Screening {
  facts: RelatedFact[];
  /** Internal facts that bear on the question, and that this audience is not given. */
  internal_facts: number;
  /** Where the ground truth contradicts a premise of the question. */
  corrections: string[];
}

export function isHighRisk({ risk }: Screening): boolean {
  return risk === "high";
}

export interface Answer {
  form: AnswerForm;
  /** The label of the answer as a whole. */
  label: Label;
  warning: string | null;
  /** The answer itself; the settled part; or what is known nearby. */
  statements: Statement[];
  /** What a professional must confirm; or what is missing. */
  open_points: string[];
  /** Where to verify; or how to find out. */
  next_step: string | null;
  /** How many of the model's sentences failed the check, and are not shown. */
  withheld: number;
  model: string;
}

export interface Asked extends Briefing {
  /** Null when there is no model, or it failed. */
  answer: Answer | null;
  problem: string | null;
}

interface Headings {
  form: string;
  statements: string;
  open_points: string;
  next_step: string;
}

export const HEADINGS: Record<AnswerForm, Headings> = {
  standard: { form: "Answer", statements: "What can be said", open_points: "Left open", next_step: "Where to verify" },
  high_risk: {
    form: "High-risk domain",
    statements: "The settled part",
    open_points: "What a qualified professional must confirm",
    next_step: "Where to verify",
  },
  dont_know: {
    form: "Don't know",
    statements: "What is known nearby",
    open_points: "What is missing",
    next_step: "How to find out",
  },
};

export function withheldNote(count: number): string | null {
  if (count === 0) return null;
  return count === 1
    ? "One of the model's sentences did not pass, and is not shown."
    : `${count} of the model's sentences did not pass, and are not shown.`;
}
