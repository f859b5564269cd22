import { checkDraft, indexTruth, parseTruth } from "../..";

/** An invented company. */
const truth = indexTruth(
  parseTruth({
    static: {
      company_name: "Fernhill Robotics",
      founder_ceo_full: "Ines Abara",
      founder_ceo_role: "CEO and Co-founder",
      founding_year: 2021,
      products: ["Picker", "Sorter"],
      competitors: ["Cratewise"],
      certifications: ["SOC 2 Type II"],
      off_limits_terms: ["warehouse bosses"],
      named_clients_internal_only: ["Marlow Foods"],
      arr_goal: "$6M",
      website: "https://fernhill.example/pricing",
      positioning: "Picker is the only arm built for cold rooms.",
      metformin_starting_dose: "500 mg",
      maximum_gdpr_fine: "€20M",
      savings_apy: "4.5%",
      patient_satisfaction: "96%",
    },
    dynamic: {
      current_arr: { value: "$3.2M", as_of: "2026-11-30", history: [{ as_of: "2025-11-30", value: "$1.6M" }] },
      client_count: 37,
      followers: { value: 9100, as_of: "2026-01-31", max_age_days: 30 },
      cash_balance: { value: "$2.17M", internal: true },
    },
    quotes: [{ speaker: "Ines Abara", text: "We make the best robots in the world." }],
  }),
);

export function check(text, options = {}) {
  return checkDraft(text, { truth, asOf: "2026-12-15", ...options });
}
