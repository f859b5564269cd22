import type { Report } from "@/lib/engine";
import { modelPassOf } from "@/lib/generate/deep-check/checked-report";
import { EXIT } from "../exit-status";

/** The status for one report. A deep check that did not finish is an error, and says why on standard error. */
export function exitStatusOf(report: Report): number {
  const pass = modelPassOf(report);
  if (pass?.status !== "failed") return report.blocks_publish ? EXIT.blocked : EXIT.clear;
  console.error(`The deep check did not finish. ${pass.message}`);
  return EXIT.badInput;
}
