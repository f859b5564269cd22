import { ModelError, type Model } from "@/lib/model";
import { groundingFor } from "../grounding";
import { askPrompt } from "../prompts";
import { isHighRisk, type Asked } from "./answer";
import { briefQuestion } from "./brief-question";
import { replySchema, shapeAnswer } from "./shape-answer";
import type { Inquiry } from "./weigh-statement";

interface AskOptions extends Pick<Inquiry, "checkFor"> {
  model: Model | null;
}

/** Screens a question, has a model answer it, and checks the answer. With no answer, the screening still comes back. */
export async function askQuestion(question: string, { model, checkFor }: AskOptions): Promise<Asked> {
  const check = await checkFor(question);
  const briefing = briefQuestion(question, check);
  try {
    if (!model) throw new ModelError("no_key");
    const grounding = groundingFor(check);
    const masked = grounding.mask(question);
    const prompt = askPrompt({
      reference: grounding.reference,
      question: masked.text,
      highRisk: isHighRisk(briefing),
      corrections: briefing.corrections.map(masked.maskQuote),
    });
    const { value: reply, call } = await model.extract({ job: "writing", prompt, schema: replySchema });
    const answer = await shapeAnswer(reply, { question, briefing, checkFor });
    return { ...briefing, answer: { ...answer, model: call.model }, problem: null };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return { ...briefing, answer: null, problem: error.message };
  }
}
