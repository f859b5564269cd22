import { z } from "zod";
import { checkDraft, LABELS, type Domain } from "@/lib/engine";
import { companyDetector } from "../about-company";
import { MASK } from "../prompts";
import { isHighRisk, type Answer, type Briefing } from "./answer";
import { leavesItOpen } from "./question-shape";
import { mostCautious, weighStatement, type Inquiry } from "./weigh-statement";

export const replySchema = z.object({
  known: z.boolean().describe("False if the question cannot be answered from the ground truth or from sure knowledge"),
  statements: z.array(z.object({ text: z.string(), label: z.enum(LABELS) })),
  open_points: z.array(z.string()).describe("What is missing, or what a professional must confirm"),
});

const TO_CONFIRM: Partial<Record<Domain, string>> = {
  medical: "What applies to this person, given their condition, test results and other medicines.",
  legal: "How the law now in force applies to the facts of this case.",
  financial: "How the current rules apply to this person's or company's own position.",
  security: "Whether these systems and versions are affected, and what to do about it.",
};

/** Gives a reply its form. The screening and the check decide which; the model can only ask for a more careful one. */
export async function shapeAnswer(
  reply: z.infer<typeof replySchema>,
  inquiry: Inquiry,
): Promise<Omit<Answer, "model">> {
  const { question, briefing } = inquiry;
  const sentences = reply.statements
    .map(({ text, label }) => ({ text: oneLine(text), label }))
    .filter(({ text }) => text);
  const weighed = await Promise.all(sentences.map((sentence) => weighStatement(sentence, inquiry)));
  const kept = weighed.filter((result) => "shown" in result);
  const statements = kept.map(({ shown }) => shown);
  const withheld = weighed.length - kept.length;

  if (isHighRisk(briefing)) {
    const points = (await checkedPoints(reply.open_points, inquiry)).filter(leavesItOpen);
    const open_points = [TO_CONFIRM[briefing.domain] ?? [], points].flat();
    return {
      form: "high_risk",
      label: "VERIFY_REQUIRED",
      warning: warningOf(briefing),
      statements,
      open_points,
      next_step: briefing.verify_with,
      withheld,
    };
  }

  const invented = weighed.some((result) => "withheld" in result && result.withheld === "invented");
  if (reply.known && !invented && kept.some(({ answers }) => answers)) {
    return {
      form: "standard",
      label: mostCautious(statements).label,
      warning: null,
      statements,
      open_points: [],
      next_step: null,
      withheld,
    };
  }

  const nearby = kept.filter(({ answers }) => answers).map(({ shown }) => shown);
  const missing = await checkedPoints(reply.open_points, inquiry);
  const ofCompany = companyDetector(await inquiry.checkFor(question))(question) || briefing.facts.length > 0;
  return {
    form: "dont_know",
    label: "OUTSIDE_TRAINING",
    warning: null,
    statements: nearby,
    open_points: missing.length > 0 ? missing : ["An answer that the ground truth or sure knowledge bears out."],
    next_step: ofCompany ? "The company's own records, or the admin who keeps the ground truth" : briefing.verify_with,
    withheld: weighed.length - nearby.length,
  };
}

function warningOf({ domain, jurisdiction }: Briefing): string {
  const warning = `This is general information, not ${domain} advice. It neither confirms nor rules out anything in your own case.`;
  if (jurisdiction) return `${warning} It concerns the rules of ${jurisdiction}; other jurisdictions differ.`;
  return domain === "legal"
    ? `${warning} The law differs between jurisdictions, and the question names none.`
    : warning;
}

/** An open point has no label, so it may bring in no figure, name or link of its own. */
async function checkedPoints(points: string[], { question, checkFor }: Inquiry): Promise<string[]> {
  const kept: string[] = [];
  for (const point of new Set(points.map(oneLine).filter((point) => point && !point.includes(MASK)))) {
    const { extractions } = checkDraft(point, { ...(await checkFor(point)), generated: { brief: question } });
    const sound = extractions.every(
      ({ verdict, reason, value }) => verdict === "PASS" || (reason === "unverified" && question.includes(value)),
    );
    if (sound) kept.push(point);
  }
  return kept;
}

/** Without any label that the model wrote into the text, which would be read as ours. */
function oneLine(text: string): string {
  return text
    .replace(new RegExp(`\\[(?:${LABELS.join("|")})\\]|[\\s\\0]`, "g"), " ")
    .replace(/ +/g, " ")
    .trim();
}
