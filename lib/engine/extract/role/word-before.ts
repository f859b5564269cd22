import { lowerAt, type Token } from "../../text/token";
import type { Figure } from "../../values/amount";
import { FIGURE_FILLERS } from "../../vocabulary/cues";

const MOST_FILLERS = 3;

/** Where the word stands that governs a figure: "rose" in "rose a whopping 40%". */
export function indexBefore(tokens: readonly Token[], { outer }: Figure): number {
  let at = outer.from - 1;
  while (at >= outer.from - MOST_FILLERS && FIGURE_FILLERS.has(lowerAt(tokens, at))) at--;
  return at;
}

export function wordBefore(tokens: readonly Token[], figure: Figure): string {
  return lowerAt(tokens, indexBefore(tokens, figure));
}
