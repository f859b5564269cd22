export { checkRun } from "./check-run";
export { planSegments, type SegmentPlan, segmentPrompt } from "./hygiene/plan-segments";
export type * from "./run-report";
