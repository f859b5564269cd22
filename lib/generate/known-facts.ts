import { describeFact, type CheckOptions, type FactDescription, type FactEntry } from "@/lib/engine";

export interface KnownFact extends FactDescription {
  key: string;
  entry: FactEntry;
}

export function allFacts({ truth: { file }, asOf }: CheckOptions): KnownFact[] {
  return [...Object.entries(file.static), ...Object.entries(file.dynamic)].map(([key, entry]) => ({
    ...describeFact(key, entry, file.settings, asOf),
    key,
    entry,
  }));
}

export function isExternal({ audience = "external" }: CheckOptions): boolean {
  return audience === "external";
}

/** The facts with a value that this audience may be told. */
export function usableFacts(options: CheckOptions): KnownFact[] {
  return allFacts(options).filter(
    (fact) => fact.display !== null && !fact.banned && !(fact.internal && isExternal(options)),
  );
}
