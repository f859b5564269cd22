import { citedWork } from "./cited-work";
import { figureInContext } from "./context";
import { othersFinancials, promisedReturn, taxFigure } from "./financial";
import { caseCitation, fine, statute } from "./legal";
import { diagnosis, dose, drugClaim, interaction, treatmentOutcome } from "./medical";
import { comparison, conclusion, consensus, prediction, superlative } from "./rhetoric";
import type { Finding, Passage, Rule } from "./rule";
import { cveDetails } from "./security";
import { versionOrApi } from "./software";

/** In the order of the table of labels: the first that applies to a claim wins. */
const RULES: readonly Rule[] = [
  dose,
  interaction,
  treatmentOutcome,
  diagnosis,
  drugClaim,
  caseCitation,
  fine,
  promisedReturn,
  taxFigure,
  statute,
  othersFinancials,
  cveDetails,
  figureInContext,
  conclusion,
  citedWork,
  consensus,
  versionOrApi,
  superlative,
  comparison,
  prediction,
];

/** A question asserts nothing, unless it slips in a figure or opens with "Did you know". */
function asks({ tokens, claims }: Passage): boolean {
  return tokens.at(-1)!.lower === "?" && claims.length === 0 && tokens[2]?.lower !== "know";
}

export function findingsIn(passage: Passage): Finding[] {
  const findings: Finding[] = [];
  if (asks(passage)) return findings;
  for (const rule of RULES) {
    const finding = rule(passage);
    if (finding) findings.push(finding);
  }
  return findings;
}
