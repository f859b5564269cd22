import {
  addOpinions,
  checkDraft,
  moreCautious,
  type CheckOptions,
  type Extraction,
  type Label,
  type Opinion,
} from "@/lib/engine";
import { companyDetector } from "../about-company";
import { MASK } from "../prompts";
import { isHighRisk, type Briefing, type Statement } from "./answer";
import { asksForAComparison, putsOwnCase, rulesOnTheCase } from "./question-shape";

export interface Inquiry {
  question: string;
  briefing: Briefing;
  checkFor: (text: string) => CheckOptions | Promise<CheckOptions>;
}

type Weighed =
  /** `answers` is false for a remark on the company that nothing on file bears out. */
  | { shown: Statement; answers: boolean }
  /** `invented` is a specific about the company with nothing behind it: the very thing that was not known. */
  | { withheld: "invented" | "failed" };

interface Standing {
  answers: boolean;
  /** A claim in it passes against a fact or a source. */
  supported: boolean;
  repeatsAFact: boolean;
  askedOfCompany: boolean;
}

type Caution = Pick<Opinion, "label" | "reason" | "verify_with">;

// The model gives a label but no reason: a reason would be one more sentence that nobody had checked.
const MODEL_REASONS: Record<Label, string> = {
  FACT: "The model calls it common knowledge.",
  INFERENCE: "The model reasoned its way to it.",
  UNCERTAIN: "The model is not sure of it.",
  OUTSIDE_TRAINING: "The model could not know it.",
  VERIFY_REQUIRED: "The model calls it a high-stakes specific.",
};
const FROM_MEMORY = "It comes from the model's memory, and nothing on file confirms it.";

/** Checks one sentence of a reply, and decides whether it may be shown and under which label. */
export async function weighStatement(
  { text, label }: { text: string; label: Label },
  inquiry: Inquiry,
): Promise<Weighed> {
  const { question, briefing } = inquiry;
  const highRisk = isHighRisk(briefing);
  if (text.includes(MASK) || (highRisk && putsOwnCase(question) && rulesOnTheCase(text, question)))
    return { withheld: "failed" };

  const check = { ...(await inquiry.checkFor(text)), generated: { brief: question } };
  const report = checkDraft(text, check);
  const failures = report.extractions.filter(({ verdict }) => verdict === "FAIL");
  const speaksOfCompany = companyDetector(check);
  const askedOfCompany = !highRisk && (speaksOfCompany(question) || briefing.facts.length > 0);
  if (failures.some((claim) => !mayComeFromMemory(claim))) return { withheld: "failed" };
  if (failures.length > 0 && (askedOfCompany || speaksOfCompany(text))) return { withheld: "invented" };

  const supported = report.extractions.some(
    (claim) => claim.verdict === "PASS" && (claim.fact !== null || claim.match === "source"),
  );
  const repeatsAFact = briefing.facts.some(
    ({ value }) => value.length > 2 && text.toLowerCase().includes(value.toLowerCase()),
  );
  const answers = supported || repeatsAFact || !speaksOfCompany(text);

  const standing = { answers, supported, repeatsAFact, askedOfCompany };
  const cautions = [...cautionsOn(standing, inquiry), { label, reason: MODEL_REASONS[label] }];
  const opinions = cautions.map((caution) => ({ ...caution, start: 0, end: text.length }));
  const claim = mostCautious(addOpinions(text, report, opinions, check.bands).extractions);
  const recalled = claim.verdict === "FAIL" && claim.label === "OUTSIDE_TRAINING";
  const grounds = recalled ? { label_reason: FROM_MEMORY, verify_with: briefing.verify_with } : claim;
  return {
    shown: { text, label: claim.label, label_reason: grounds.label_reason, verify_with: grounds.verify_with },
    answers,
  };
}

/** Every reason that code has to doubt a sentence. The most cautious of them gives the label. */
function* cautionsOn(standing: Standing, { question, briefing }: Inquiry): Generator<Caution> {
  const { answers, supported, repeatsAFact, askedOfCompany } = standing;
  const { verify_with, risk } = briefing;
  if (isHighRisk(briefing))
    yield { label: "VERIFY_REQUIRED", reason: "Only a model vouches for it, and the stakes are high.", verify_with };
  if (!answers) yield { label: "OUTSIDE_TRAINING", reason: "Nothing on file says this of the company." };
  if (supported) return;
  if (repeatsAFact)
    yield { label: "INFERENCE", reason: "It repeats a value on file, in words that the rules could not check." };
  if (asksForAComparison(question))
    yield { label: "UNCERTAIN", reason: "A comparison depends on what is measured, and how." };
  if (!repeatsAFact && (askedOfCompany || risk !== "low"))
    yield { label: "UNCERTAIN", reason: FROM_MEMORY, verify_with };
}

/** A figure or name about the world is on nobody's file, and is shown with a cautious label. A link or a quote is not. */
function mayComeFromMemory({ reason, type }: Extraction): boolean {
  return reason === "unverified" && type !== "url" && type !== "quote";
}

export function mostCautious<Item extends { label: Label }>(items: Item[]): Item {
  return items.reduce((most, item) => (moreCautious(most.label, item.label) === most.label ? most : item));
}
