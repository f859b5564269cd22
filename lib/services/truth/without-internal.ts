import type { FactEntry, TruthFile } from "@/lib/engine";
import { isInternal } from "./naming";

/** Shorter text, such as "$5" or "yes", turns up by chance. */
const SHORTEST_SECRET = 4;

/** Tells whether a text holds an internal value. */
export function secretFinder(file: TruthFile): (text: string | number) => boolean {
  const secrets = [...Object.entries(file.static), ...Object.entries(file.dynamic)]
    .filter(([key, entry]) => isInternal(key, entry))
    .flatMap(([, { value, history = [] }]) => [value, ...history.map((snapshot) => snapshot.value)].flat())
    .map((value) =>
      String(value ?? "")
        .trim()
        .toLowerCase(),
    )
    .filter((secret) => secret.length >= SHORTEST_SECRET);
  return (text) => secrets.some((secret) => String(text).toLowerCase().includes(secret));
}

/** The ground truth with no internal fact, and no anti-fact value or quote that repeats one. */
export function withoutInternal(file: TruthFile): TruthFile {
  const holdsSecret = secretFinder(file);
  const open = (facts: Record<string, FactEntry>): Record<string, FactEntry> =>
    Object.fromEntries(Object.entries(facts).filter(([key, entry]) => !isInternal(key, entry)));
  const antiFacts = Object.entries(file.anti_facts)
    .filter(([key]) => !isInternal(key, {}))
    .map(([key, values]) => [key, values.filter((value) => !holdsSecret(value))]);
  return {
    static: open(file.static),
    dynamic: open(file.dynamic),
    anti_facts: Object.fromEntries(antiFacts),
    quotes: file.quotes.filter(({ speaker, text }) => !holdsSecret(speaker) && !holdsSecret(text)),
    settings: file.settings,
  };
}
