import { homedir } from "node:os";
import { reasonToBlock, withLastMessage } from "@/lib/agent-runs/stop-hook";
import { TRANSCRIPT_LIMIT } from "@/lib/agent-runs/transcript/decode-transcript";
import { isFields, parseJsonOrNull } from "@/lib/agent-runs/transcript/transcript";
import { InputError } from "@/lib/engine/input-error";
import { readStream } from "@/lib/files/read-bytes";
import { EXIT } from "../exit-status";
import { type AgentFlags, checkerFor, readTranscriptFile } from "./check-transcript";

/** Claude Code reads status 2 as "block", so a hook that cannot do its job ends with 1, which it shows to the user. */
const HOOK_ERROR = 1;

export async function runHook(flags: AgentFlags): Promise<number> {
  try {
    const reason = await judgeStop(flags);
    if (reason) process.stdout.write(`${JSON.stringify({ decision: "block", reason })}\n`);
    return EXIT.clear;
  } catch (error) {
    console.error(error instanceof InputError ? error.message : error);
    return HOOK_ERROR;
  }
}

async function judgeStop(flags: AgentFlags): Promise<string | null> {
  const event = parseJsonOrNull((await readStream(process.stdin, "<stdin>", TRANSCRIPT_LIMIT)).toString().trim());
  if (isFields(event) && event.stop_hook_active === true) return null;
  if (!isFields(event) || typeof event.transcript_path !== "string") {
    throw new InputError('The hook needs a JSON object with "transcript_path" on standard input.');
  }
  const logged = await readTranscriptFile(event.transcript_path.replace(/^~(?=\/)/, homedir()));
  const last = event.last_assistant_message;
  const transcript = typeof last === "string" ? withLastMessage(logged, last) : logged;
  return reasonToBlock(transcript, await (await checkerFor(flags)).check(transcript));
}
