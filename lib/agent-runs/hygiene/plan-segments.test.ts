import { expect, test } from "vitest";
import { planSegments, segmentPrompt } from "./plan-segments";

const steps = (count) => Array.from({ length: count }, (_, n) => `Step ${n + 1}`);

test("ten steps need no segments", () => {
  expect(planSegments({ steps: steps(10) })).toMatchObject({
    segmented: false,
    state_file: null,
    segments: [{ end: null }],
  });
});

test.each([11, 16, 17, 100])("%i steps go in order into segments of at most eight, joined by a state file", (count) => {
  const { segments } = planSegments({ steps: steps(count), stateFile: "state.md" });
  expect(segments.flatMap((segment) => segment.steps)).toEqual(steps(count));
  expect(Math.max(...segments.map((segment) => segment.steps.length))).toBeLessThanOrEqual(8);
  for (const { number, start, end } of segments) {
    expect(end).toContain("Write to state.md");
    expect(start?.startsWith("Read state.md") ?? false).toBe(number > 1);
  }
});

test("a task with no steps is refused", () => {
  expect(() => planSegments({ steps: [" "] })).toThrow("List the steps");
});

test("the prompt ends with the task", () => {
  expect(segmentPrompt("Move the data.")).toMatch(/at most 8[^]*Move the data\.$/);
});
