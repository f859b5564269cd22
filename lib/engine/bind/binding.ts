import type { Metric } from "../facts/metric";
import type { Comparison } from "./comparison";
import type { Fit } from "./fit";

/** A claim held against one metric: how its words fit, and how its value compares. */
export interface Binding extends Comparison {
  metric: Metric;
  fit: Fit;
}

/** The claim repeats some value of the metric: the right one, an older one or a goal. */
export function repeatsValue({ agreement, elsewhen, forbidden }: Comparison): boolean {
  return agreement !== null || elsewhen !== null || forbidden !== null;
}
