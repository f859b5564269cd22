import { checkDraft, indexTruth, parseTruth, type CheckOptions } from "@/lib/engine";
import { allFacts, type KnownFact } from "../known-facts";

export interface InternalValues {
  /** Names and other wordings, as they are on file. */
  wordings: string[];
  /** Figures as they are on file: "$2.1M". */
  figures: string[];
  /** What those figures come to, to know "2.1 million dollars" as well. */
  amounts: Set<number | string>;
}

const NO_FACTS = indexTruth(parseTruth({}));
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

  const found: InternalValues = { wordings: [], figures: [], amounts: new Set() };
  for (const value of values) {
    const amount = amountOf(value, options.asOf);
    if (amount !== undefined) found.amounts.add(amount);
    if (!TOO_COMMON.test(value)) (amount === undefined ? found.wordings : found.figures).push(value);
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

/** The amount of a value that is one figure and nothing else. */
function amountOf(value: string, asOf: string): number | string | undefined {
  if (!/\d/.test(value)) return undefined;
  if (Number.isFinite(Number(value))) return Number(value);
  const [claim] = checkDraft(value, { truth: NO_FACTS, asOf }).extractions;
  return claim?.value === value ? claim.parsed?.value : undefined;
}
