import { hasWord, lowerAt, type Run, type Token } from "../../text/token";
import { CERTIFICATION_GRADES, HAVING, NOT_HELD } from "../../vocabulary/name-cues";
import { CERTIFICATIONS, CERTIFIED_WORDS } from "../../vocabulary/names";

const LONGEST_GRADE = 5;
/** How many tokens before and after a standard may deny that it is held. */
const DENIAL_REACH = { before: 6, after: 3 };

function continuesStandard(tokens: readonly Token[], at: number): boolean {
  const word = lowerAt(tokens, at);
  if (CERTIFICATION_GRADES.has(word) || /^\d+[a-z]?$/.test(word)) return true;
  // The marks of "ISO/IEC 27001:2022".
  return /^[/:-]$/.test(word) && /^(iec|\d+)$/.test(lowerAt(tokens, at + 1));
}

/** A standard's name with its number and grade: "ISO 27001", "SOC 2 Type II". */
export function certificationAt(tokens: readonly Token[], from: number): Run | null {
  const found = tokens[from].capital ? CERTIFICATIONS.at(tokens, from) : null;
  if (!found) return null;
  let { to } = found;
  while (to < found.to + LONGEST_GRADE && continuesStandard(tokens, to)) to++;
  return { from, to };
}

/** Whether a standard is said to be held, and not wanted, required or on its way. */
export function isHeld(tokens: readonly Token[], { from, to }: Run, besideOneHeld: boolean): boolean {
  const isStated = besideOneHeld || hasWord(tokens, CERTIFIED_WORDS) || HAVING.before(tokens, from) !== null;
  return isStated && !hasWord(tokens, NOT_HELD, from - DENIAL_REACH.before, to + DENIAL_REACH.after);
}
