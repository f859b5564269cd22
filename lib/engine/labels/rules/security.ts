import { hasWord, lowerAt, type Run } from "../../text/token";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import { AUTHORITY } from "../domain";
import { figuresIn, isSupported, type Passage, type Rule } from "./rule";

/** "CVE", a hyphen, the year, a hyphen and the number. */
const CVE_LENGTH = 5;

const SCORE = /^\d\d?\.\d$/;
const VERSION = /^\d+\.\d/;

function identifierIn({ tokens, cues }: Passage): Run | undefined {
  const id = cues
    .all("cve")
    .find(({ from }) => /^\d{4}$/.test(lowerAt(tokens, from + 2)) && tokens[from + 4]?.kind === "number");
  return id
    ? { from: id.from, to: id.from + CVE_LENGTH }
    : cues.all("advisory").find(({ to }) => lowerAt(tokens, to) === "-");
}

function scoreIn({ tokens, cues }: Passage): Run | undefined {
  return cues
    .all("cvss")
    .find(({ from, to }) => tokens.slice(Math.max(0, from - 4), to + 5).some(({ text }) => SCORE.test(text)));
}

/** A weakness with no number: what it lets an attacker do in a named product, or which versions have it. */
function describedFlaw({ tokens, cues }: Passage): Run | undefined {
  const [named, flaw, attack] = [cues.first("namedFlaw"), cues.first("flaw"), cues.first("attack")];
  const hasVersion = tokens.some(
    ({ text }, at) => VERSION.test(text) && lowerAt(tokens, at + 1) !== "%" && tokens[at - 1]?.kind === "word",
  );
  if (named) return hasVersion || attack || cues.after(named, "flawDetail", 3) ? named : undefined;
  if (attack && cues.all("flawInCapitals").some(({ from }) => tokens[from].capital)) return attack;
  if (
    flaw &&
    cues.first("vulnerability") &&
    tokens.some(({ text }, at) => SCORE.test(text) && lowerAt(tokens, at + 1) === "out")
  )
    return flaw;
  if (hasVersion)
    return attack ?? (cues.first("flawDetail") && lowerAt(tokens, flaw!.from) !== "bug" ? flaw : undefined);
  const namesProduct = tokens.some(
    ({ capital }, at) => capital && at > 0 && !cues.all("attack").some(({ from }) => from === at),
  );
  const isLocated =
    attack && (flaw ?? cues.first("attacker") ?? cues.all("attack")[1]) && !hasWord(tokens, FIRST_PERSON);
  return (namesProduct || cues.first("attacker")) && isLocated ? attack : undefined;
}

export const cveDetails: Rule = (passage) => {
  const { tokens, cues } = passage;
  const run =
    identifierIn(passage) ?? scoreIn(passage) ?? (cues.first("namedFlaw", "flaw", "attack") && describedFlaw(passage));
  if (!run) return null;
  const base = { run, domain: "security", verifyWith: AUTHORITY.security } as const;
  if (cues.before(run, "pointer", 6) && tokens.length - run.to < 3)
    return { ...base, label: "UNCERTAIN", reason: "A CVE number that was not looked up." };
  const figures = figuresIn(passage).filter((claim) => !isSupported(claim));
  return {
    ...base,
    label: "VERIFY_REQUIRED",
    reason: "The details of a vulnerability, which others will act on.",
    figures,
  };
};
