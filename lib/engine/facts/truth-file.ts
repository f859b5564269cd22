/** A value as a person types it. `null` means "no value yet". */
export type FactValue = string | number | boolean | null | (string | number)[];

/** One value of a fact: on a day (`as_of`), or for a period ("Q3 2026"). */
export interface Snapshot {
  value: FactValue;
  as_of?: string;
  period?: string;
}

export interface FactEntry {
  value?: FactValue;
  label?: string;
  aliases?: string[];
  as_of?: string;
  history?: Snapshot[];
  max_age_days?: number;
  target?: boolean;
  internal?: boolean;
  source?: string;
  exact?: boolean;
}

export interface ApprovedQuote {
  speaker: string;
  text: string;
}

export interface Settings {
  money_tolerance: number;
  count_tolerance: number;
  approx_tolerance: number;
  currency: string;
  locale: string;
  fiscal_year_start_month: number;
}

export const DEFAULT_SETTINGS: Settings = {
  money_tolerance: 0.02,
  count_tolerance: 1,
  approx_tolerance: 0.1,
  currency: "USD",
  locale: "en-US",
  fiscal_year_start_month: 1,
};

export const MAX_FACTS = 10_000;

/** A validated ground-truth file, with every fact in its object form and every setting filled in. */
export interface TruthFile {
  static: Record<string, FactEntry>;
  dynamic: Record<string, FactEntry>;
  anti_facts: Record<string, (string | number)[]>;
  quotes: ApprovedQuote[];
  settings: Settings;
}

/** The file as a person would write it: a fact that has only a value is bare. */
export function exportTruth(truth: TruthFile): object {
  const collapse = (facts: Record<string, FactEntry>): object =>
    Object.fromEntries(
      Object.entries(facts).map(([key, entry]) => {
        const onlyValue = Object.entries(entry).every(([field, value]) => field === "value" || value === undefined);
        return [key, onlyValue ? (entry.value ?? null) : entry];
      }),
    );
  return { ...truth, static: collapse(truth.static), dynamic: collapse(truth.dynamic) };
}
