import { withCellUnits } from "../extract/cell-units";
import { scan } from "../extract/scan";
import { DEFAULT_SETTINGS, type Settings } from "../facts/truth-file";
import { readDocument } from "../text/document";
import type { Figure, ReadingRules } from "../values/amount";
import { readingRules, readToday } from "../values/reading-rules";
import type { Time } from "../values/time";

/** The rules for reading on Friday 20 November 2026. */
function rulesWith(settings: Partial<Settings> = {}): ReadingRules {
  return readingRules({ ...DEFAULT_SETTINGS, ...settings }, readToday("2026-11-20"));
}

export function figuresIn(text: string, settings?: Partial<Settings>): Figure[] {
  const rules = rulesWith(settings);
  return readDocument(text).sentences.flatMap((sentence) =>
    withCellUnits(scan(sentence.tokens, rules).figures, sentence, rules.currency),
  );
}

export function valuesIn(text: string, settings?: Partial<Settings>): number[] {
  return figuresIn(text, settings).map(({ value }) => value);
}

export function timesIn(text: string, settings?: Partial<Settings>): Time[] {
  return readDocument(text).sentences.flatMap(({ tokens }) => scan(tokens, rulesWith(settings)).times);
}

/** One row for each phrasing of a value. Phrasings are divided by " | ". */
export function phrasings<Value>(...groups: [value: Value, phrasings: string][]): [string, Value][] {
  return groups.flatMap(([value, list]) => list.split(" | ").map((text): [string, Value] => [text, value]));
}
