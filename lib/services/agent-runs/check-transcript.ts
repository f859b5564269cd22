import { z } from "zod";
import { checkRun, type RunReport } from "@/lib/agent-runs";
import { performApart } from "../check/check-apart";
import { defineVerb } from "../core";

/** Loose, so that a whole Messages request, with its `system` and `model`, can be sent as it is. */
export const transcriptInput = z
  .looseObject({
    messages: z.array(z.unknown()).optional().describe("Anthropic or OpenAI messages, with their tool results"),
    transcript: z.string().optional().describe("Or the text of a transcript, such as a Claude Code or Codex log"),
  })
  .refine(
    ({ messages, transcript }) => (messages === undefined) !== (transcript === undefined),
    'Give the run as "messages" or as "transcript", and not both.',
  );

export function checkGivenRun(given: z.output<typeof transcriptInput>): Promise<RunReport> {
  const run = given.transcript ?? given;
  return performApart({ name: "checkRun", run }, () => checkRun(run));
}

/** Checks an agent's run, and stores nothing. */
export const checkTranscript = defineVerb({
  permission: "runs.write",
  input: transcriptInput,
  run: (_context, given) => checkGivenRun(given),
});
