import type { Finding } from "../assess/finding";

/** A question that gives away nothing of what the agent concluded. */
export interface Question {
  text: string;
  /** File checks go to the cheap model, and logic to the stronger one. */
  needs: "files" | "logic";
}

/** Null for a finding that has no neutral question. */
export function questionFor({ kind, topic, artefact, figure }: Finding): Question | null {
  if (!topic) return null;
  const logic = (text: string): Question => ({ text, needs: "logic" });
  switch (kind) {
    case "file":
      return {
        text: `How did the latest call that ${artefact?.exists ? "writes" : "deletes"} ${topic} end, if there is one?`,
        needs: "files",
      };
    case "reference":
      return { text: `Does the evidence show ${topic} to exist?`, needs: "files" };
    case "check":
      return logic(
        `How did ${topic} end, if there is one?${figure ? " Give the number of tests that passed as the value." : ""}`,
      );
    case "figure":
      return logic(`What value does the evidence give, or add up to, for: ${topic}?`);
    case "identifier":
      return logic(`What is ${topic}?`);
    case "error":
      return logic("Does any output show an error?");
    default:
      return logic(`What does the evidence show as to ${topic}?`);
  }
}
