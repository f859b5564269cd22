import { z } from "zod";
import { LABELS, moreCautious, SIGNATURES, type Opinion } from "@/lib/engine";

const LONGEST_REASON = 200;
const LINK = /(?:https?:\/\/|www\.)\S+|\b[\w.-]+\.(?:com|org|net|gov|edu|io|eu)\b\S*/gi;

export const statementSchema = z.object({
  quote: z.string().describe("The claim, copied from the draft"),
  about_company: z.boolean().describe("True if it is about the company, its people or its products"),
  label: z.enum(LABELS),
  reason: z.string().describe("Why, in one short sentence"),
  evidence: z.string().nullable().describe("Words copied from the ground truth that support it, if there are any"),
  signature: z.enum(SIGNATURES).nullable().describe("The pattern of fabrication that it looks like, if any"),
});

interface Setting {
  speaksOfCompany: (text: string) => boolean;
  quotesAFact: (evidence: string) => boolean;
}

/**
 * What stands of the model's word on a statement. It may call common knowledge a fact, but nothing about the company
 * is common knowledge: that is an inference at best, and only with evidence that quotes a fact.
 */
export function opinionOf(
  statement: z.infer<typeof statementSchema>,
  { speaksOfCompany, quotesAFact }: Setting,
): Omit<Opinion, "start" | "end"> {
  const { quote, label, evidence, signature } = statement;
  const reason =
    statement.reason.replace(LINK, "").replace(/\s+/g, " ").trim().slice(0, LONGEST_REASON) ||
    "The model gave no reason.";
  const ofCompany = statement.about_company || speaksOfCompany(quote);
  if (!ofCompany || moreCautious(label, "INFERENCE") !== "INFERENCE") return { label, reason, signature };
  return evidence && quotesAFact(evidence)
    ? { label: "INFERENCE", reason: `The model reasons it from “${evidence.slice(0, LONGEST_REASON)}”.`, signature }
    : { label: "OUTSIDE_TRAINING", reason: "Nothing on file says this of the company.", signature };
}
