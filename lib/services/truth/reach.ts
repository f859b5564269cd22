import { isDeepStrictEqual } from "node:util";
import { describeFact } from "@/lib/engine";
import type { Reach } from "../impact/recheck-queue";
import { isFigure, latestValue } from "./fact-entry";
import type { Truth } from "./load-truth";
import type { FactContent } from "./store/item";
import type { PlannedChange } from "./store/write-changes";

/** The drafts that rest on the changed facts, or all of them where a change could reach any draft. */
export function reachOf(changes: PlannedChange[], before: Truth, day: string): Reach {
  const isNarrow = changes.every((change) => isRevaluation(change, before, day));
  return isNarrow ? { revalued: changes.map(({ key }) => key) } : "everything";
}

/**
 * A new figure for an ordinary fact. A new internal value, goal, banned term or name is not one: it can fail a draft
 * that never rested on that fact.
 */
function isRevaluation({ key, before, content }: PlannedChange, { file }: Truth, day: string): boolean {
  if (before?.kind !== "fact" || content?.kind !== "fact") return false;
  const isOpenFigure = ({ entry }: FactContent): boolean => {
    const { internal, target } = describeFact(key, entry, file.settings, day);
    return !internal && !target && isFigure(latestValue(entry));
  };
  const apartFromValues = ({ entry }: FactContent): object => ({ ...entry, value: null, as_of: null, history: null });
  return (
    isOpenFigure(before) &&
    isOpenFigure(content) &&
    isDeepStrictEqual(apartFromValues(before), apartFromValues(content))
  );
}
