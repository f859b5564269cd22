import { expect } from "vitest";
import { applyFixes, checkDraft, indexTruth, parseTruth } from "..";

export const TODAY = "2026-12-15";

/** An invented company. */
export const SAMPLE = {
  static: {
    company_name: "Tarnwick",
    founder_ceo_full: "Ilse Marrowby",
    founder_ceo_role: "CEO and Co-founder",
    sales_lead_full: "Omar Velcourt",
    sales_lead_role: "VP of Sales",
    founding_year: 2021,
    public_launch_date: null,
    products: ["Picker", "Sorter"],
    preferred_buyer_terms: ["operations leaders"],
    off_limits_buyer_terms: ["warehouse bosses"],
    competitive_set: ["Cratemoor", "status quo"],
    named_clients_public: ["Alderby Grocers"],
    named_clients_anonymized: ["a top-five grocer"],
    named_clients_internal_only: ["Quenby Foods"],
    investors: ["Harrowgate Ventures"],
    certifications: ["SOC 2 Type II"],
    arr_base_goal: "$6M",
    acv_range: "$60K to $240K",
    starter_price: { value: "$49/month", exact: true },
    free_shipping_threshold: "$400",
    series_a: { value: "$14M", as_of: "2025-06-10" },
    next_event: { value: "2027-02-09", label: "Dock Summit" },
  },
  dynamic: {
    current_arr: {
      value: "$3.2M",
      as_of: "2026-11-30",
      max_age_days: 45,
      history: [{ as_of: "2025-11-30", value: "$1.6M" }],
    },
    revenue: {
      history: [
        { period: "Q1 2026", value: "$610K" },
        { period: "Q2 2026", value: "$800K" },
        { period: "Q3 2026", value: "$740K" },
      ],
    },
    pipeline_total: 5000000,
    cash_balance: { value: "$2.1M", internal: true },
    client_count: 37,
    headcount: 24,
    cold_storage_sites: 112,
    parcels_sorted_monthly: 187300,
    gross_margin: "41.6%",
    churn_rate: { value: "2.1%", as_of: "2026-11-30", history: [{ as_of: "2025-11-30", value: "3.5%" }] },
    avg_pick_time: "90 seconds",
    g2_rating: 4.7,
    newsletter_subscribers: { value: 8200, as_of: "2026-06-30", max_age_days: 60 },
    founder_reach_30d: "PULLED",
  },
  anti_facts: { ARR_must_not_say: ["$6M", "$9M"], client_count_must_not_say: [38, 50] },
  quotes: [{ speaker: "Ilse Marrowby", text: "We do not sell robots that cannot earn their floor space." }],
};

const sample = indexTruth(parseTruth(SAMPLE));

export function check(text, { truth, ...options } = {}) {
  return checkDraft(text, { truth: truth ? indexTruth(parseTruth(truth)) : sample, asOf: TODAY, ...options });
}

export function failures(text, options) {
  return check(text, options).extractions.filter(({ verdict }) => verdict === "FAIL");
}

/** Expects no failure, and a pass of the given kind among the findings. */
export function expectPass(text, match, options) {
  expect(failures(text, options).map(({ value, reason }) => `${value}: ${reason}`)).toEqual([]);
  if (match) expect(check(text, options).extractions.map((found) => found.match)).toContain(match);
}

/** Expects exactly one failure. Given `fixed`, Fix all must give that text, and it must pass. */
export function expectFail(text, value, reason, fixed, options) {
  const found = failures(text, options);
  expect(found.map((each) => [each.value, each.reason])).toEqual([[value, reason]]);
  expect(found[0].suggested_fix).toBeTruthy();
  if (fixed === undefined) return;
  expect(applyFixes(text, found)).toBe(fixed ?? text);
  if (fixed) expectPass(fixed, undefined, options);
}
