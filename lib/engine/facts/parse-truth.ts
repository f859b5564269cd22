import { InputError, LimitError } from "../input-error";
import {
  DEFAULT_SETTINGS,
  MAX_FACTS,
  type FactEntry,
  type FactValue,
  type Settings,
  type TruthFile,
} from "./truth-file";

export function parseTruth(input: unknown): TruthFile {
  if (typeof input !== "object" || input === null) throw new InputError("the ground truth must be an object");
  const file = input as Partial<TruthFile>;
  const expand = (facts: object = {}): Record<string, FactEntry> =>
    Object.fromEntries(
      Object.entries(facts).map(([key, fact]) => [
        key,
        typeof fact === "object" && fact && !Array.isArray(fact) ? fact : { value: fact as FactValue },
      ]),
    );
  const settings: Settings = { ...DEFAULT_SETTINGS, ...file.settings };
  const truth = { static: expand(file.static), dynamic: expand(file.dynamic) };
  if (Object.keys(truth.static).length + Object.keys(truth.dynamic).length > MAX_FACTS) {
    throw new LimitError("the ground truth is over the limit of 10,000 facts");
  }
  return { ...truth, anti_facts: file.anti_facts ?? {}, quotes: file.quotes ?? [], settings };
}
