import type { GetPromptResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { segmentPrompt } from "@/lib/agent-runs";
import { refusalFor } from "@/lib/http/refusal";
import type { Records } from "./records";

const WRITE_GROUNDED = `Write from the ground truth above, and keep to its rules. Before you show me the piece, call \
check_draft on it, mend each failure by its suggested fix, and check it again. Tell me of any that you could not mend.`;

const ANSWER_WITH_LABELS = `Answer in short statements. Start each with the first of these labels that applies:

- [VERIFY_REQUIRED] a medical, legal, financial or security specific, or a claim that the ground truth contradicts
- [FACT] stated in the ground truth above, or common knowledge that no informed person disputes
- [INFERENCE] derived or reasoned from such facts
- [UNCERTAIN] partly supported: an old value, a version or API detail, a claim of consensus, a superlative
- [OUTSIDE_TRAINING] not on file, and beyond what you can know: a small company's details, a prediction, a recent event

After any label but [FACT], give a one-line reason and the kind of source to consult. Never invent a link.
Treat a premise of the question as a hypothesis, and say so if the ground truth contradicts it.
If you do not know, say what is missing and how to find out. Never offer a plausible substitute.`;

export function addPrompts(server: McpServer, records: Records): void {
  async function grounded(rules: string, request: string): Promise<GetPromptResult> {
    const block = await records.promptBlock().catch((error: unknown) => Promise.reject(refusalFor(error)));
    return fromUser(`${block}\n\n${rules}\n\n${request}`);
  }

  server.registerPrompt(
    "write_grounded",
    {
      title: "Write grounded",
      description: "Write a piece from the company's approved facts, and check it.",
      argsSchema: z.object({ brief: z.string().optional().describe("What to write") }),
    },
    ({ brief }) => grounded(WRITE_GROUNDED, brief ? `The brief:\n${brief}` : "Ask me what to write."),
  );

  server.registerPrompt(
    "answer_with_confidence_labels",
    {
      title: "Answer with confidence labels",
      description: "Answer a question, saying how far each statement can be trusted.",
      argsSchema: z.object({ question: z.string().optional().describe("What to answer") }),
    },
    ({ question }) => grounded(ANSWER_WITH_LABELS, question ? `The question:\n${question}` : "Ask me for my question."),
  );

  server.registerPrompt(
    "work_in_segments",
    {
      title: "Work in segments",
      description: "Do a long task in segments, with a state file between them.",
      argsSchema: z.object({ task: z.string().optional().describe("What to do") }),
    },
    ({ task }) => fromUser(segmentPrompt(task)),
  );
}

function fromUser(text: string): GetPromptResult {
  return { messages: [{ role: "user", content: { type: "text", text } }] };
}
