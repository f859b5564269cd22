import { describeFact, type TruthFile } from "@/lib/engine";

const SHOWN = 8;

export interface StaleFact {
  key: string;
  name: string;
  ageDays: number;
  maxAgeDays: number;
}

export interface StaleFacts {
  total: number;
  /** Those that are furthest past their limit. */
  worst: StaleFact[];
}

export function findStaleFacts(file: TruthFile, asOf: string): StaleFacts {
  const found: StaleFact[] = [];
  for (const [key, entry] of [...Object.entries(file.static), ...Object.entries(file.dynamic)]) {
    const maxAgeDays = entry.max_age_days;
    if (maxAgeDays == null) continue;
    const { name, stale, ageDays } = describeFact(key, entry, file.settings, asOf);
    if (stale && ageDays !== null) found.push({ key, name, ageDays, maxAgeDays });
  }
  const overdue = (fact: StaleFact): number => fact.ageDays - fact.maxAgeDays;
  return { total: found.length, worst: found.sort((a, b) => overdue(b) - overdue(a)).slice(0, SHOWN) };
}
