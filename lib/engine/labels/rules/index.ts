import type { Cue } from "../cues";
import { citedWork } from "./cited-work";
import { figureInContext } from "./context";
import { othersFinancials, promisedReturn, taxFigure } from "./financial";
import { caseCitation, fine, statute } from "./legal";
import { diagnosis, dose, drugClaim, interaction, treatmentOutcome } from "./medical";
import { comparison, conclusion, consensus, prediction, superlative } from "./rhetoric";
import type { Finding, Passage, Rule } from "./rule";
import { cveDetails } from "./security";
import { versionOrApi } from "./software";

/**
 * In the order of the table of labels: the first that applies to a claim wins. A rule with cues beside it runs only on a
 * sentence that has one of them, which spares most sentences most rules.
 */
const RULES: readonly [Rule, ...Cue[]][] = [
  [dose, "doseUnit", "doseForm", "dose", "drug", "remedy"],
  [interaction, "drug", "remedy"],
  [treatmentOutcome, "disease", "ailment", "outcome", "proven", "cure", "drug", "efficacy"],
  [diagnosis, "disease", "ailment"],
  [drugClaim, "drug", "remedy"],
  [caseCitation],
  [fine, "fine", "penalty"],
  [promisedReturn, "sureGain", "promise", "earns", "asset"],
  [taxFigure, "tax", "taxShare"],
  [
    statute,
    "law",
    "anyLaw",
    "provision",
    "legality",
    "banned",
    "legalLimit",
    "legalStep",
    "obliged",
    "entitlement",
    "validity",
    "legislates",
  ],
  [othersFinancials, "financials", "insolvency"],
  [cveDetails, "cve", "advisory", "cvss", "namedFlaw", "flaw", "attack"],
  [
    figureInContext,
    "body",
    "disease",
    "ailment",
    "drug",
    "remedy",
    "byWeight",
    "legalMatter",
    "law",
    "returnOf",
    "shelter",
  ],
  [conclusion, "conclusion", "likely"],
  [citedWork],
  [consensus, "consensus", "agrees"],
  [versionOrApi, "library", "version", "api", "behaviour"],
  [superlative, "superlative"],
  [comparison, "beats", "comparative"],
  [prediction, "forecast", "future"],
];

/** One bit for each rule, by its place in the list. */
const WOKEN_BY = new Map<Cue, number>();
let alwaysAwake = 0;
RULES.forEach(([, ...cues], place) => {
  if (cues.length === 0) alwaysAwake |= 1 << place;
  for (const cue of cues) WOKEN_BY.set(cue, (WOKEN_BY.get(cue) ?? 0) | (1 << place));
});

/** A question asserts nothing, unless it slips in a figure or opens with "Did you know". */
function asks({ tokens, claims }: Passage): boolean {
  return tokens.at(-1)!.lower === "?" && claims.length === 0 && tokens[2]?.lower !== "know";
}

export function findingsIn(passage: Passage): Finding[] {
  const findings: Finding[] = [];
  if (asks(passage)) return findings;
  let awake = alwaysAwake;
  for (const cue of passage.cues.kinds()) awake |= WOKEN_BY.get(cue) ?? 0;
  for (let place = 0; place < RULES.length; place++) {
    const finding = awake & (1 << place) ? RULES[place][0](passage) : null;
    if (finding) findings.push(finding);
  }
  return findings;
}
