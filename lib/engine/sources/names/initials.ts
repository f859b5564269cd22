import type { NameClaim } from "../../extract/claim";
import { textOf, type Token } from "../../text/token";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { overlap } from "../bind/slots";
import { holdsAll, type Stretch } from "./name-trace";

/** Any three words have initials, so those of plain words count only in a sentence that is this like the draft's. */
const LIKE_SENTENCE = 0.15;

/** The initials of each run of capitalised words: "eu" for "European Union", "fda" for "Food and Drug Administration". */
function initialsIn(tokens: readonly Token[]): string[] {
  const runs = tokens.map(({ capital, lower }) =>
    capital && !FUNCTION_WORDS.has(lower) ? lower[0] : /^(of|and|for|the|&|-|\.)$/.test(lower) ? "" : " ",
  );
  const withOf = tokens.map(({ lower }, i) => (lower === "of" ? "o" : runs[i]));
  return [runs, withOf].flatMap((letters) => letters.join("").split(" ")).filter((initials) => initials.length > 1);
}

/** The initials that the draft itself puts after a name: "Centers for Disease Control and Prevention (CDC)". */
function initialsAfter({ sentence: { tokens }, end }: NameClaim): string | null {
  const rest = tokens.filter(({ start }) => start >= end);
  const opens = rest.findIndex(({ capital, lower }) => !capital && !/^(and|of|for)$/.test(lower));
  return rest[opens]?.lower === "(" && /^\p{Lu}{2,6}$/u.test(rest[opens + 1]?.text ?? "") ? rest[opens + 1].text : null;
}

/** The stretch that has a name as initials, or spells out a name that is initials. `name` and `words` are the claim's. */
export function abbreviatedIn(
  stretches: readonly Stretch[],
  claim: NameClaim,
  name: readonly Token[],
  words: readonly string[],
): Stretch | undefined {
  const own = words.length > 1 ? words.map((word) => word[0].toUpperCase()).join("") : null;
  // "Food and Drug Administration" is read as two names, and has one set of initials.
  const joined = initialsIn(claim.sentence.tokens).filter((initials) => own && initials.includes(own.toLowerCase()));
  const shortForms = [own, initialsAfter(claim), ...joined.map((initials) => initials.toUpperCase())].filter(
    (initials) => initials !== null,
  );
  const isShortened = ({ tokens }: Stretch): boolean =>
    shortForms.some(
      (initials) =>
        tokens.some(({ text }) => text === initials) ||
        textOf(tokens, { from: 0, to: tokens.length }).includes([...initials].join(".")),
    );
  const letters = /\p{Ll}{2}/u.test(name[0].text)
    ? null
    : words[0].replace(name[0].text.endsWith("s") ? /s$/ : /$/, "");
  const isSpelledOut = (stretch: Stretch): boolean => {
    const { tokens } = stretch;
    // The rest of a name must stand there too: "NY Republicans", for New York's.
    if (!letters || !holdsAll(stretch, words.slice(1))) return false;
    if (initialsIn(tokens).some((initials) => initials.includes(letters))) return true;
    const plain = tokens.map(({ kind, lower }) => (kind === "word" ? lower[0] : lower === "-" ? "" : " ")).join("");
    return letters.length > 2 && plain.includes(letters) && overlap(claim.sentence.tokens, tokens) >= LIKE_SENTENCE;
  };
  return stretches.find((stretch) => isShortened(stretch) || isSpelledOut(stretch));
}
