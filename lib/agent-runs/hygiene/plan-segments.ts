import { InputError } from "@/lib/engine/input-error";

const SEGMENT_ABOVE = 10;
const MAX_SEGMENT_STEPS = 8;
const MAX_STEPS = 1000;
const DEFAULT_STATE_FILE = "agent-state.md";

export interface Segment {
  number: number;
  /** What to do before its first step, or null. */
  start: string | null;
  steps: string[];
  /** What to do after its last step, or null. */
  end: string | null;
}

export interface SegmentPlan {
  task: string | null;
  /** False for a task that is short enough to do in one go. */
  segmented: boolean;
  state_file: string | null;
  segments: Segment[];
}

/** Layer 0: splits a long task so that no part of it has to rely on a distant memory. */
export function planSegments(request: { task?: string; steps: readonly string[]; stateFile?: string }): SegmentPlan {
  const steps = request.steps.map((step) => step.trim()).filter(Boolean);
  if (!steps.length) throw new InputError("List the steps of the task: there are none to plan.");
  if (steps.length > MAX_STEPS) throw new InputError(`A plan takes at most 1,000 steps, and this has ${steps.length}.`);
  const task = request.task?.trim() || null;
  if (steps.length <= SEGMENT_ABOVE) {
    return { task, segmented: false, state_file: null, segments: [{ number: 1, start: null, steps, end: null }] };
  }

  const file = request.stateFile?.trim() || DEFAULT_STATE_FILE;
  const count = Math.ceil(steps.length / MAX_SEGMENT_STEPS);
  const border = (index: number): number => Math.ceil((index * steps.length) / count);
  const segments = Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    start: index ? `Read ${file}. Trust it over your memory, and measure again any figure that you will report.` : null,
    steps: steps.slice(border(index), border(index + 1)),
    end: `Write to ${file} what is done, the tool output that shows it, what failed, and what is left.`,
  }));
  return { task, segmented: true, state_file: file, segments };
}

/** The same discipline as a prompt, for an agent that plans its own steps. */
export function segmentPrompt(task?: string): string {
  const rules = [
    `List the steps of the task before you start. If there are more than ${SEGMENT_ABOVE}, split them into segments of at most ${MAX_SEGMENT_STEPS}.`,
    `At the end of each segment, write to ${DEFAULT_STATE_FILE} what is done, the tool output that shows it, what failed, and what is left.`,
    "At the start of the next, read that file, and trust it over your memory.",
    "Report a figure only from tool output of the current segment. If it is older, measure it again.",
    "Say that something is done only after a tool's output has shown it.",
  ].join("\n");
  return task?.trim() ? `${rules}\n\nThe task:\n${task.trim()}` : rules;
}
