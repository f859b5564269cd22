import type { Extraction } from "../report/report";
import type { Sentence } from "../text/document";
import { overlaps, spanOf, textOf } from "../text/token";
import { confidenceOf, type Bands } from "./bands";
import { labelling, relabel } from "./labelling";
import type { OnFile } from "./on-file";
import { isSupported, type Finding, type Passage } from "./rules/rule";
import { spanAround, statementAt } from "./statement";

export interface LabelSetting {
  text: string;
  cutoff: string;
  bands?: Bands;
  onFile: OnFile;
}

function isAfter(cutoff: string, { type, parsed }: Extraction): boolean {
  return type === "date" && String(parsed?.min ?? parsed?.value) > cutoff;
}

/** The claims that nothing supports, even in part, and that are dated after the model's cutoff. */
export function unknowableOf(claims: readonly Extraction[], cutoff: string): Extraction[] {
  if (!claims.some((claim) => isAfter(cutoff, claim))) return [];
  const isBare = claims.every(({ type, match }) => type === "date" && match === "safe_pattern");
  return claims.filter(({ reason }) => isBare || reason === "unverified");
}

/** "In Q3" says nothing by itself, and is as sure as the figures that it dates. */
function labelFrames(claims: readonly Extraction[]): void {
  const frames = claims.filter(
    ({ type, match, label }) => type === "date" && match === "safe_pattern" && label === "UNCERTAIN",
  );
  const others = claims.filter((claim) => !frames.includes(claim));
  if (!others.some(({ parsed }) => parsed) || !others.every(isSupported)) return;
  for (const frame of frames) relabel(frame, { label: "FACT", reason: "It dates a figure that is on file." });
}

function mayRelabel(claim: Extraction, { label }: Finding): boolean {
  if (label === "VERIFY_REQUIRED") return claim.reason !== "internal_only";
  return claim.reason === "unverified" || claim.match === "safe_pattern";
}

/** The claims that a finding is about: its figures, or those under its words, or else a new statement. */
function subjectsOf(
  finding: Finding,
  passage: Passage,
  sentence: Sentence,
  claims: Extraction[],
  text: string,
): Extraction[] {
  if (finding.figures?.length) return [...finding.figures];
  const words = spanOf(passage.tokens, finding.run);
  const isHighStakes = finding.label === "VERIFY_REQUIRED";
  const under = claims.filter((claim) => overlaps(claim, words) && (claim.type === "statement" || !isHighStakes));
  if (under.length > 0) return under;
  const statement = statementAt(text, spanAround(passage.tokens, finding.run, claims), sentence, labelling(finding));
  claims.push(statement);
  return [statement];
}

/** A statement that the ground truth or a source makes word for word is a fact, unless the stakes are high. */
function groundStatements(claims: readonly Extraction[], { tokens }: Sentence, onFile: OnFile): void {
  const open = claims.filter(
    ({ type, label }) => type === "statement" && (label === "UNCERTAIN" || label === "INFERENCE"),
  );
  const match = open.length > 0 ? onFile.states(textOf(tokens, { from: 0, to: tokens.length })) : null;
  if (!match) return;
  const reason = match === "source" ? "A source document states it." : "The ground truth states it.";
  for (const claim of open) Object.assign(claim, labelling({ label: "FACT", reason }), { match, explanation: reason });
}

/** Applies a sentence's findings to its claims. Returns them with its statements, and which finding took which. */
export function labelSentence(
  sentence: Sentence,
  passage: Passage,
  findings: readonly Finding[],
  { text, cutoff, bands, onFile }: LabelSetting,
): { claims: Extraction[]; subjects: Map<Finding, Extraction[]> } {
  const claims = [...passage.claims];
  const subjects = new Map<Finding, Extraction[]>();
  const settled = new Map<Extraction, Finding>();
  labelFrames(claims);
  for (const finding of findings) {
    subjects.set(finding, subjectsOf(finding, passage, sentence, claims, text));
    for (const claim of subjects.get(finding)!) {
      const { note } = finding;
      if (note && !claim.notes.some(({ kind }) => kind === note.kind)) claim.notes = [...claim.notes, note];
      if (settled.has(claim) || !mayRelabel(claim, finding)) continue;
      settled.set(claim, finding);
      relabel(claim, finding);
      if (finding.label === "VERIFY_REQUIRED") claim.high_stakes = finding.domain ?? "general";
    }
  }
  for (const claim of unknowableOf(claims, cutoff)) {
    if (claim.label !== "UNCERTAIN") continue;
    const reason = "It is dated after the model's cutoff, and nothing on file supports it.";
    relabel(claim, { label: "OUTSIDE_TRAINING", reason, verifyWith: "A dated record of the event" });
  }
  groundStatements(claims, sentence, onFile);
  for (const claim of claims) {
    const domain = settled.get(claim)?.domain;
    if (claim.label === "UNCERTAIN" && domain) claim.confidence = confidenceOf("technical", domain, bands);
    else if (claim.label === "OUTSIDE_TRAINING" && claim.reason === "unverified")
      claim.confidence = confidenceOf("niche", passage.cues.domain(), bands);
  }
  return { claims, subjects };
}
