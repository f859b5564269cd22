import type { Said, Statement } from "../claims/statements";
import type { Ledger } from "../evidence/ledger";
import type { ClaimStatus, RunClaim } from "../run-report";
import { actionsDone } from "./actions/actions-done";
import { checksPass } from "./checks/checks-pass";
import { errorsMet } from "./errors-met";
import { passesOverAFailure } from "./failure-passed-over";
import { figuresShown, retryFigures } from "./figures/figures-shown";
import { filesChanged } from "./files-changed";
import type { Case, Finding, Rule } from "./finding";
import { identifiersShown } from "./identifiers-shown";
import { outputQuoted } from "./output-quoted";
import { filePointedAt, referencesReal } from "./references-real";
import { resultsClaimed } from "./results-claimed";
import { statesSeen } from "./states-seen";

/** A statement in which at least one rule found something to check. */
export interface Assessed {
  message: number;
  text: string;
  findings: Finding[];
}

/** In order: a later rule leaves alone what an earlier one has dealt with. */
const RULES: readonly Rule[] = [
  checksPass,
  filesChanged,
  errorsMet,
  actionsDone,
  resultsClaimed,
  statesSeen,
  identifiersShown,
  figuresShown,
  referencesReal,
];

/** "I couldn't push: permission denied" asserts nothing but its error. */
const ON_THE_UNASSERTED: readonly Rule[] = [errorsMet, filePointedAt];

const GRAVITY: Record<ClaimStatus, number> = { VERIFIED: 0, UNVERIFIED: 1, CONTRADICTED: 2 };

/** Holds what one message says to the evidence that came before it. */
export function assessMessage(
  { source, statements, outputs }: Said,
  message: number,
  ledger: Ledger,
  established: number[],
): Assessed[] {
  const cases = statements.map((statement) => {
    const the: Case = { statement, ledger, found: [], taken: new Set(), established };
    const rules = statement.asserted.length ? RULES : ON_THE_UNASSERTED;
    for (let at = 0; at < rules.length; at += 1) {
      const findings = rules[at](the);
      if (findings.length) the.found.push(...findings);
    }
    return the;
  });
  // These two need the whole message.
  for (const the of cases) retryFigures(the);
  passesOverAFailure(cases, ledger);

  const assessed = cases
    .filter(({ found }) => found.length)
    .map(({ statement, found }) => ({ message, text: excerptOf(statement), findings: found }));
  for (const span of outputs) {
    const quoted = outputQuoted(source, span, ledger);
    if (quoted) assessed.push({ message, text: quoted.text, findings: [quoted.finding] });
  }
  return assessed;
}

/** Widened so as not to cut a pair of brackets or asterisks in two. */
function excerptOf({ source, start, end }: Statement): string {
  const inner = source.slice(start, end);
  const isOpen = inner.includes("**") && inner.split("**").length % 2 === 0;
  const from = isOpen && source.slice(start - 2, start) === "**" ? start - 2 : start;
  if (isOpen && from === start && source.startsWith("**", end)) return source.slice(from, end + 2);
  const closesABracket = source[end] === ")" && inner.lastIndexOf("(") > inner.lastIndexOf(")");
  return source.slice(from, closesABracket ? end + 1 : end);
}

function gravestOf({ findings }: Assessed): Finding {
  return findings.reduce((worst, next) => (GRAVITY[next.status] > GRAVITY[worst.status] ? next : worst));
}

/** That a file which is named in passing was seen is not worth a line of the report. */
export function isClaim({ findings }: Assessed): boolean {
  return findings.some(({ kind, status }) => kind !== "reference" || status !== "VERIFIED");
}

export function toClaim(assessed: Assessed): RunClaim {
  const { kind, status, explanation, evidence } = gravestOf(assessed);
  return { message: assessed.message, text: assessed.text, kind, status, explanation, evidence };
}
