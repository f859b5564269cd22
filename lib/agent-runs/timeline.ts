import type { Assessment } from "./assess/assess-run";
import { wentWrong } from "./evidence/step";
import type { RunReport } from "./run-report";
import { shorten } from "./text/excerpts";
import { groupBy } from "./text/group-by";
import type { Message } from "./transcript/transcript";

/** A tool call with what it gave, cut to a size that can be kept and read. */
export interface TimelineStep {
  call: string;
  output: string;
  failed: boolean;
}

export interface TimelineEntry {
  message: number;
  role: Message["role"];
  text: string;
  /** The calls whose results arrived in this message. */
  steps: TimelineStep[];
}

export const MAX_TIMELINE_ENTRIES = 2000;
const MAX_STEPS = 40;
const LENGTHS = { agent: 12_000, person: 2000, call: 600, output: 2000 };

/** A run as people read it. Of a very long one it keeps what the failures and signals point at, and then the end. */
export function timelineOf({ transcript, ledger }: Assessment, { claims, signals }: RunReport): TimelineEntry[] {
  const stepsAt = groupBy(ledger.steps, ({ message }) => message);
  const shown = transcript.messages.flatMap(({ text }, index) => (text.trim() || stepsAt.has(index) ? [index] : []));
  const failing = claims.filter(({ status }) => status !== "VERIFIED");
  const wanted = [
    ...signals.map(({ message }) => message),
    ...failing.flatMap(({ message, evidence }) => [message, evidence?.message ?? message]),
  ];
  const kept = [...new Set([...wanted, ...shown.slice(0, 2), ...shown.toReversed()])].slice(0, MAX_TIMELINE_ENTRIES);

  return kept
    .sort((a, b) => a - b)
    .map((message) => {
      const { role, text } = transcript.messages[message];
      const steps = (stepsAt.get(message) ?? []).slice(0, MAX_STEPS).map((step) => ({
        call: shorten(step.request || step.tool, LENGTHS.call),
        output: withoutMiddle(step.output.trimEnd(), LENGTHS.output),
        failed: wentWrong(step),
      }));
      return {
        message,
        role,
        text: withoutMiddle(text.trim(), role === "assistant" ? LENGTHS.agent : LENGTHS.person),
        steps,
      };
    });
}

function withoutMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const left = (text.length - length).toLocaleString("en-US");
  return `${text.slice(0, length / 2)}\n… ${left} characters left out …\n${text.slice(-length / 2)}`;
}
