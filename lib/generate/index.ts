export * from "./deep-check/checked-report";
export * from "./deep-check/deep-check";
export type { Attempt } from "./writing/attempt";
export * from "./writing/generate-draft";
export * from "./writing/piece-kinds";
export * from "./writing/rewrite-draft";
