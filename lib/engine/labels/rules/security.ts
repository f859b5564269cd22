import { lowerAt } from "../../text/token";
import { AUTHORITY } from "../domain";
import { figuresIn, isSupported, type Rule } from "./rule";

/** "CVE", a hyphen, the year, a hyphen and the number. */
const CVE_LENGTH = 5;

export const cveDetails: Rule = (passage) => {
  const { tokens, cues } = passage;
  const id = cues
    .all("cve")
    .find(({ from }) => /^\d{4}$/.test(lowerAt(tokens, from + 2)) && tokens[from + 4]?.kind === "number");
  const score = cues
    .all("cvss")
    .find(({ to }) => tokens.slice(to, to + 5).some(({ text }) => /^\d\d?\.\d$/.test(text)));
  const run = id ? { from: id.from, to: id.from + CVE_LENGTH } : score;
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
