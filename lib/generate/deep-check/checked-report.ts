import type { Report } from "@/lib/engine";

/** The model's word that the claim at a span is about a fact. */
export interface Link {
  start: number;
  end: number;
  fact: string;
}

/** A link under which an unverified claim would pass. The claim fails until a person accepts it. */
export interface SuggestedLink extends Link {
  fact_name: string;
  ground_truth_says: string | null;
  /** The draft's words for the fact, to propose as an alias. */
  alias: string | null;
}

export type Pass =
  | { name: "rules"; status: "ran" }
  | {
      name: "model";
      status: "ran" | "failed" | "not_run";
      model: string | null;
      /** Why it failed, or what was dropped from its reply. */
      message: string | null;
    };

/** A report that says which passes made it. */
export interface CheckedReport extends Report {
  passes: Pass[];
  suggested_links: SuggestedLink[];
}

type ModelPass = Extract<Pass, { name: "model" }>;

export function withPasses(report: Report, pass: Omit<ModelPass, "name">): CheckedReport {
  const passes: Pass[] = [
    { name: "rules", status: "ran" },
    { name: "model", ...pass },
  ];
  return { ...report, passes, suggested_links: [] };
}

export function rulesOnly(report: Report): CheckedReport {
  return withPasses(report, { status: "not_run", model: null, message: null });
}

export function modelPassOf(report: Report & Partial<CheckedReport>): ModelPass | undefined {
  return report.passes?.find((pass) => pass.name === "model");
}

export function suggestionFor(
  report: Report & Partial<CheckedReport>,
  claim: Pick<Link, "start" | "end">,
): SuggestedLink | undefined {
  return report.suggested_links?.find(({ start, end }) => start === claim.start && end === claim.end);
}
