import { indexTruth, parseTruth, type CheckOptions } from "@/lib/engine";

/** An invented company. */
export const SAMPLE_TRUTH = {
  static: {
    company_name: "Larkspur Freight",
    founder_ceo_full: "Odile Marchetti",
    founder_ceo_role: "CEO",
    arr_goal: "$8M",
    named_clients_anonymized: ["a national grocer"],
    named_clients_internal_only: ["Quillon Foods"],
  },
  dynamic: {
    current_arr: { value: "$5M", as_of: "2026-11-30" },
    pipeline_total: "$12M",
    client_count: 112,
    cash_balance: {
      value: "$2.7M",
      as_of: "2026-11-30",
      internal: true,
      history: [{ as_of: "2026-01-31", value: "$4.35M" }],
    },
  },
  anti_facts: { cash_balance_must_not_say: ["$9.4M"] },
};

/** Any spelling of what the sample keeps internal. */
export const INTERNAL_VALUES = /quillon|2\.7|2,?700|4\.35|9\.4/i;

export function sampleCheck(more: Partial<CheckOptions> = {}): CheckOptions {
  return { truth: indexTruth(parseTruth(SAMPLE_TRUTH)), asOf: "2026-12-15", ...more };
}
