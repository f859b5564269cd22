import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { planSegments } from "@/lib/agent-runs";
import { refusalFor } from "@/lib/http/refusal";
import * as replies from "@/lib/http/replies";
import { checkGivenRun, transcriptInput } from "@/lib/services/agent-runs/check-transcript";
import { checkText } from "@/lib/services/check/check-text";
import type { Records } from "./records";

const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };

export function addTools(server: McpServer, records: Records): void {
  server.registerTool(
    "check_draft",
    {
      title: "Check a draft",
      description:
        "Checks every figure, date, name and quote in a draft against the fact that it is about. While " +
        "blocks_publish is true the draft must not go out: follow each suggested_fix, then check again.",
      inputSchema: checkText.input,
      outputSchema: replies.report,
      annotations,
    },
    answering(records.check),
  );

  server.registerTool(
    "get_ground_truth",
    {
      title: "Get the ground truth",
      description:
        "Gives the company's approved facts and quotes, and the values never to state as reached (anti_facts). " +
        "Internal values are left out.",
      outputSchema: replies.truthFile,
      annotations,
    },
    answering(records.groundTruth),
  );

  server.registerTool(
    "judge_report",
    {
      title: "Judge a report",
      description:
        "Searches the source documents for each specific of a report, and lists what looks invented, with what " +
        "was searched for. With no sources it abstains.",
      inputSchema: z.object({
        text: z.string().describe("The report, as plain text or Markdown, up to 1 MB"),
        name: z.string().max(500).default("report").describe("What the judgement calls it"),
      }),
      outputSchema: replies.judgement,
      annotations,
    },
    answering(records.judge),
  );

  server.registerTool(
    "check_agent_run",
    {
      title: "Check an agent's run",
      description:
        "Holds each claim of work done against the tool output in a transcript. Give either messages or transcript. " +
        "It runs nothing that it finds there.",
      inputSchema: transcriptInput,
      outputSchema: replies.runReport,
      annotations,
    },
    answering(checkGivenRun),
  );

  server.registerTool(
    "plan_segments",
    {
      title: "Plan a long task in segments",
      description:
        "Splits a task of over 10 steps into segments of at most 8, with a state file that is written at the end " +
        "of each and read at the start of the next.",
      inputSchema: z.object({
        steps: z.array(z.string()).describe("The task's steps, in order"),
        task: z.string().optional().describe("The task, in a sentence"),
        state_file: z.string().optional().describe("What the plan calls the state file"),
      }),
      annotations,
    },
    answering(({ steps, task, state_file }) => planSegments({ steps, task, stateFile: state_file })),
  );
}

/** A host that knows nothing of structured content reads the same JSON as text. */
function answering<Input>(run: (input: Input) => object | Promise<object>): (input: Input) => Promise<CallToolResult> {
  return async (input) => {
    try {
      const result = await run(input);
      return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: { ...result } };
    } catch (error) {
      return { content: [{ type: "text", text: refusalFor(error).message }], isError: true };
    }
  };
}
