import { lowerAt, type Run, type Token } from "../../text/token";
import { BEFORE_A_LENGTH, IDIOMS } from "../../vocabulary/non-claims";
import { clockTime, isJoiningColon, openingHours } from "./clock-times";
import { ageGroup, lettersAfterNumber, numberAfterLetters } from "./codes";
import { address, phoneNumber } from "./contact-details";
import { isMeasured, type Reader } from "./reader";
import { enumeration, hyphenatedLabel, outlineNumber, reference } from "./references";

const OPENS_A_REFERENCE = /\d$|^(no|number)$/;
const READERS: readonly Reader[] = [
  clockTime,
  phoneNumber,
  address,
  hyphenatedLabel,
  reference,
  numberAfterLetters,
  lettersAfterNumber,
  enumeration,
  outlineNumber,
  ageGroup,
  openingHours,
];

/** "9 to 5 days", "9 to 5:30", "delivered in one day". */
function isMeantLiterally(tokens: readonly Token[], { from, to }: Run): boolean {
  const last = tokens[to - 1];
  if (last.kind === "number") return isMeasured(tokens, to - 1) || isJoiningColon(tokens, to);
  return tokens[from].lower === "one" && last.lower === "day" && BEFORE_A_LENGTH.has(lowerAt(tokens, from - 1));
}

/** The index after an idiom, or after digits that measure nothing; 0 where there is neither. */
export function skipNonClaim(tokens: readonly Token[], at: number): number {
  const idiom = IDIOMS.at(tokens, at);
  if (idiom && !isMeantLiterally(tokens, idiom)) return idiom.to;
  if (tokens[at].kind !== "number" && tokens[at + 1]?.kind !== "number" && tokens[at + 2]?.kind !== "number") return 0;
  // The readers start at the digits or their mark, except for a code in capitals or with a digit of its own.
  if (tokens[at].kind === "word" && !tokens[at].capital && !OPENS_A_REFERENCE.test(tokens[at].lower)) return 0;
  for (const read of READERS) {
    const to = read(tokens, at);
    if (to) return to;
  }
  return 0;
}
