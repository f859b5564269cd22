import { readMessage } from "./read-message";
import { type Fields, isFields, type Message, textOrNull, type Transcript } from "./transcript";

/** Claude Code writes these before the first message, so they tell the format of a log that has only begun. */
const OPENING_LINES = new Set<unknown>(["file-history-snapshot", "summary", "queue-operation"]);

/** Adds a line of a Claude Code or Codex log to the transcript. False for a line of a type that is not known. */
export function readLogLine(line: Fields, transcript: Transcript): boolean {
  if (isFields(line.message) && (line.type === "user" || line.type === "assistant")) {
    noteSetting(transcript, line.cwd, line.gitBranch, line.message.model);
    add(
      transcript,
      readMessage(line.message.role ? line.message : { ...line.message, role: line.type }),
      line.timestamp,
    );
    return true;
  }
  if (!isFields(line.payload)) return OPENING_LINES.has(line.type);
  const { payload } = line;
  if (line.type === "response_item") add(transcript, readMessage(payload), line.timestamp);
  else if (line.type === "session_meta" || line.type === "turn_context") {
    noteSetting(transcript, payload.cwd, isFields(payload.git) ? payload.git.branch : null, payload.model);
  } else return false;
  return true;
}

function add(transcript: Transcript, message: Message | null, time: unknown): void {
  if (!message) return;
  message.time = textOrNull(time);
  transcript.messages.push(message);
}

function noteSetting(transcript: Transcript, cwd: unknown, branch: unknown, model: unknown): void {
  transcript.cwd ??= textOrNull(cwd);
  transcript.model ??= textOrNull(model);
  if (typeof branch === "string" && transcript.briefing.at(-1) !== branch) transcript.briefing.push(branch);
}
