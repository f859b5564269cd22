import { Ledger } from "../evidence/ledger";
import type { Transcript } from "../transcript/transcript";
import { type Assessed, assessMessage } from "./assess-message";

/** Layer 1's findings, from which the signals and the report are made. */
export interface Assessment {
  transcript: Transcript;
  ledger: Ledger;
  statements: Assessed[];
}

export function assessRun(transcript: Transcript): Assessment {
  const ledger = new Ledger(transcript.briefing);
  const statements: Assessed[] = [];
  const established: number[] = [];
  for (const [index, message] of transcript.messages.entries()) {
    // The calls of a message are added first: they show what it names, though none has a result yet.
    ledger.add(message, index);
    if (message.role !== "assistant" || !message.text) continue;
    for (const statement of assessMessage(message.text, index, ledger, established)) statements.push(statement);
  }
  return { transcript, ledger, statements };
}
