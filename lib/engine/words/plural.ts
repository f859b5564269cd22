import type { Token } from "../text/token";
import { wordSet } from "../vocabulary/word-table";

const COLLECTIVES = wordSet("us you people staff children women men alumni personnel crew person folk faculty");

export function isPlural({ lower, kind, possessive }: Token): boolean {
  return kind === "word" && !possessive && ((lower.length > 3 && /[^su']s$/.test(lower)) || COLLECTIVES.has(lower));
}
