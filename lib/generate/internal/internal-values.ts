import { readFigures, type CheckOptions, type ReadFigure } from "@/lib/engine";
import { allFacts, type KnownFact } from "../known-facts";

export interface InternalValues {
  /** Names and other wordings, as they are on file. */
  wordings: string[];
  /** Figures as they are on file: "$2.1M". */
  figures: string[];
  /** What those figures come to, to know "2.1 million dollars" as well. */
  amounts: ReadFigure[];
}

/** Outside a claim, a bare "3" is a list number far more often than it is the secret. */
const TOO_COMMON = /^\d{1,2}$/;

/** Every value, past or present, that only an internal fact holds. */
export function internalValues(options: CheckOptions): InternalValues {
  const facts = allFacts(options);
  const published = new Set(
    facts.flatMap((fact) => (fact.internal ? [] : valuesOf(fact).map((value) => value.toLowerCase()))),
  );
  const values = [...new Set(facts.flatMap((fact) => (fact.internal ? valuesOf(fact) : [])))].filter(
    (value) => !published.has(value.toLowerCase()),
  );

  const found: InternalValues = { wordings: [], figures: [], amounts: [] };
  for (const value of values.filter((value) => !TOO_COMMON.test(value))) {
    const amount = readFigures(value).find(({ start, end }) => end - start === value.length);
    if (amount) found.amounts.push(amount);
    (amount ? found.figures : found.wordings).push(value);
  }
  return found;
}

function valuesOf({ entry, display, points }: KnownFact): string[] {
  const stored = [entry.value, ...(entry.history ?? []).map((snapshot) => snapshot.value)].flat();
  const shown = Array.isArray(entry.value) || typeof entry.value === "boolean" ? [] : [display];
  return [...stored, ...shown, ...points.map((point) => point.display)]
    .flatMap((value) => (typeof value === "string" || typeof value === "number" ? [String(value).trim()] : []))
    .filter(Boolean);
}

/** A fact may hold money as a bare number, so a count on file stands for that amount in any unit. */
export function isAmong(amounts: ReadFigure[], { kind, value }: ReadFigure): boolean {
  return amounts.some((amount) => amount.value === value && (amount.kind === kind || amount.kind === "count"));
}
