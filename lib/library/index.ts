// The package's public interface. What is exported here stays.
export type { Audience, Extraction, Report } from "@/lib/engine/report/report";
export { check, type CheckOptions, type Source } from "./check";
