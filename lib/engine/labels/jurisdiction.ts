import { textOf, type Token } from "../text/token";
import { PhraseTable } from "../vocabulary/word-table";
import type { Cues } from "./cues";
import { LAWS_BY_PLACE, PLACES } from "./vocabulary/legal";

const HOME_OF_LAW = PhraseTable.of(LAWS_BY_PLACE);
const PLACE_NAMES = PhraseTable.of(PLACES);

/** The place that a sentence names. */
export function placeNamed(tokens: readonly Token[], cues: Cues): string | null {
  const run = cues.first("place");
  if (run) return PLACE_NAMES.at(tokens, run.from)?.meaning ?? textOf(tokens, run);
  return tokens.some(({ text }) => text === "US") ? "the US" : null;
}

/** The place whose law or regulator a sentence names. */
export function homeOfLaw(tokens: readonly Token[]): string | null {
  return HOME_OF_LAW.within(tokens)[0]?.meaning ?? null;
}
