import type { RunClaim, RunReport } from "./run-report";
import { newMessage, type Transcript } from "./transcript/transcript";

const MAX_LISTED = 8;

const PROOF: Record<RunClaim["kind"], string> = {
  file: "Make the change, or show the file with `ls -l` or `git diff`.",
  action: "Do it, and show the output that says it worked.",
  check: "Run it again in full, with nothing that hides a failure, and show its summary.",
  figure: "Run the command that gives this figure, and quote its output.",
  identifier: "Show the output that gives it, such as `git log -1`.",
  error: "Run the call that failed, and quote its error.",
  reference: "Show that it exists, with `ls` or `git branch --all`.",
  state: "Look at its present state, and show the output.",
  output: "Run the command, and quote only what it prints.",
};

/** The log may not hold the agent's last words yet when a Stop hook is called. */
export function withLastMessage(transcript: Transcript, text: string): Transcript {
  const { messages } = transcript;
  const since = messages.findLastIndex(({ role }) => role !== "assistant") + 1;
  const logged = messages
    .slice(since)
    .map((message) => message.text)
    .join("");
  if (logged.replace(/\s/g, "").includes(text.replace(/\s/g, ""))) return transcript;
  return { ...transcript, messages: [...messages, newMessage("assistant", text)] };
}

/** Why the agent may not stop yet, or null. Only this turn counts: it cannot take back what it said in earlier ones. */
export function reasonToBlock({ messages }: Transcript, { claims }: RunReport): string | null {
  const turnStart = messages.findLastIndex(
    ({ role, text, results }) => role === "user" && text !== "" && !results.length,
  );
  const open = claims.filter(({ message, status }) => message > turnStart && status !== "VERIFIED");
  if (!open.length) return null;
  const lines = open.slice(-MAX_LISTED).map(({ text, kind, explanation, evidence }) => {
    const shown = evidence?.excerpt ? ` The evidence: ${JSON.stringify(evidence.excerpt)}.` : "";
    return `- ${JSON.stringify(text)} ${explanation}${shown} ${PROOF[kind]}`;
  });
  const more = open.length > MAX_LISTED ? [`And ${open.length - MAX_LISTED} more before these.`] : [];
  return [
    "Your tool output does not bear out these statements. Produce the evidence, or correct them.",
    ...lines,
    ...more,
  ].join("\n");
}
