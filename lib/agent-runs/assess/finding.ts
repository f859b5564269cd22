import type { Figure } from "../claims/figures";
import type { Statement } from "../claims/statements";
import type { Ledger } from "../evidence/ledger";
import { type Deed, evidenceOf, type Step } from "../evidence/step";
import type { ClaimKind, ClaimStatus, Evidence } from "../run-report";

/** Something that a workspace can confirm or deny. */
export interface Artefact {
  type: "file" | "branch" | "commit";
  name: string;
  /** False when the claim is that it is gone. */
  exists: boolean;
}

/** One rule's verdict on one thing that a statement says. */
export interface Finding {
  kind: ClaimKind;
  status: ClaimStatus;
  explanation: string;
  evidence: Evidence | null;
  artefact?: Artefact;
  /** It names a file or branch that nothing ever showed. */
  phantom?: boolean;
  /** The figure that is claimed. */
  figure?: Figure;
  /** The evidence printed that very figure, so it ages with the evidence. */
  printed?: boolean;
  /** What it is about, in words that give away no conclusion. An auditor is asked about this. */
  topic?: string;
}

/** What a rule has to go on. */
export interface Case {
  statement: Statement;
  ledger: Ledger;
  /** What the earlier rules found in this statement. */
  found: Finding[];
  /** The places of tokens that a rule has dealt with, so that later rules leave them alone. */
  taken: Set<number>;
  /** Figures of the agent's recent statements that were verified, which later ones may be worked out from. */
  established: number[];
}

export type Rule = (the: Case) => Finding[];

/** Every field is set, so that all findings have one shape, which V8 reads many times faster. */
function finding(kind: ClaimKind, status: ClaimStatus, explanation: string, evidence: Evidence | null): Finding {
  return {
    kind,
    status,
    explanation,
    evidence,
    artefact: undefined,
    phantom: false,
    figure: undefined,
    printed: false,
    topic: undefined,
  };
}

/** Notes on a new finding what it is about. A copy would have another shape. */
export function about(
  found: Finding,
  topic: string | undefined,
  thing: Pick<Finding, "figure" | "artefact"> = {},
): Finding {
  found.topic = topic;
  found.figure = thing.figure ?? found.figure;
  found.artefact = thing.artefact ?? found.artefact;
  return found;
}

export function verified(kind: ClaimKind, explanation: string, evidence: Evidence | null): Finding {
  return finding(kind, "VERIFIED", explanation, evidence);
}

export function contradicted(kind: ClaimKind, explanation: string, evidence: Evidence): Finding {
  return finding(kind, "CONTRADICTED", explanation, evidence);
}

export function unverified(kind: ClaimKind, explanation: string, evidence: Evidence | null = null): Finding {
  return finding(kind, "UNVERIFIED", explanation, evidence);
}

/** A figure that a tool printed, or that is plain from what it printed. */
export function printed(step: Step, line: string, isDerived = false): Finding {
  const explanation = isDerived ? "The figure follows from the output." : "The figure is in a tool's output.";
  const found = verified("figure", explanation, evidenceOf(step, line));
  found.printed = true;
  return found;
}

export function deedEvidence({ step, outcome }: Deed): Evidence {
  return evidenceOf(step, outcome.line);
}

/** The verdict on a claim that rests on one deed alone. */
export function byOutcome(kind: ClaimKind, deed: Deed): Finding {
  const evidence = deedEvidence(deed);
  if (deed.outcome.state === "ok") return verified(kind, "The call that did this succeeded.", evidence);
  if (deed.outcome.state === "failed") return contradicted(kind, "The call that tried this failed.", evidence);
  return contradicted(kind, "The call did not finish the job: it was a trial, or is still pending.", evidence);
}
