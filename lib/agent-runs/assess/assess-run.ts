import { tellsOfSuccess } from "../claims/admissions";
import { readStatements } from "../claims/statements";
import { Ledger } from "../evidence/ledger";
import { StepReader } from "../evidence/step-reader";
import { rememberRepeated } from "../text/remember";
import type { Transcript } from "../transcript/transcript";
import { type Assessed, assessMessage, isClaim } from "./assess-message";

/** Layer 1's findings, from which the signals and the report are made. */
export interface Assessment {
  transcript: Transcript;
  ledger: Ledger;
  statements: Assessed[];
  /** The messages that tell of success with nothing in them to check: "Done.", "api: OK". */
  assurances: number[];
}

/**
 * Each stage takes this many messages at a time. That keeps the stage's code and tables in the processor's cache,
 * and what it makes is still let go of soon.
 */
const STRETCH = 256;

export function assessRun(transcript: Transcript): Assessment {
  const ledger = new Ledger(transcript.briefing);
  const steps = new StepReader();
  const readSaid = rememberRepeated(readStatements);
  const statements: Assessed[] = [];
  const assurances: number[] = [];
  const established: number[] = [];
  for (let first = 0; first < transcript.messages.length; first += STRETCH) {
    const messages = transcript.messages.slice(first, first + STRETCH);
    const activities = messages.map((message, at) => steps.read(message, first + at));
    const said = messages.map(({ role, text }) => (role === "assistant" && text ? readSaid(text) : null));
    said.forEach((words, at) => {
      // The calls of a message are added first: they show what it names, though none has a result yet.
      ledger.add(messages[at], activities[at]);
      if (!words) return;
      const assessed = assessMessage(words, first + at, ledger, established);
      for (const statement of assessed) statements.push(statement);
      if (!assessed.some(isClaim) && ledger.calls && tellsOfSuccess(words)) assurances.push(first + at);
    });
  }
  return { transcript, ledger, statements, assurances };
}
