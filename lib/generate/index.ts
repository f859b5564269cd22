export * from "./deep-check/checked-report";
export * from "./deep-check/deep-check";
export * from "./deep-check/read-with-model";
export * from "./deep-check/reading";
export type { Attempt, Progress, WritingOptions } from "./writing/attempt";
export * from "./writing/generate-draft";
export * from "./writing/piece-kinds";
export * from "./writing/rewrite-draft";
