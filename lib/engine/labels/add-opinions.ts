import { buildReport } from "../report/build-report";
import type { Extraction, Report } from "../report/report";
import { overlaps, type Span } from "../text/token";
import { tokenize } from "../text/tokenize";
import { confidenceOf, type Bands } from "./bands";
import { Cues } from "./cues";
import { GateKeeper } from "./gates";
import { moreCautious, type Label, type Signature } from "./label";
import { labelling, relabel, type Grounds } from "./labelling";
import { statementAt } from "./statement";

/** What a model thinks of a span of the draft. */
export interface Opinion extends Span {
  label: Label;
  reason: string;
  verify_with?: string | null;
  signature?: Signature | null;
}

const NAMES_A_LINK = /https?:\/\/|www\.|\w\.(com|org|net|gov|edu|io|eu)\b/i;

function groundsOf({ label, reason, verify_with, signature }: Opinion): Grounds {
  // A verification path is a kind of source. A link from a model could be invented.
  return { label, reason, signature, verifyWith: verify_with && !NAMES_A_LINK.test(verify_with) ? verify_with : null };
}

/** A model's FACT is common knowledge, which holds only where that domain's band needs no flag. */
function statementOf(text: string, opinion: Opinion, bands?: Bands): Extraction {
  const statement = statementAt(text, opinion, opinion, labelling(groundsOf(opinion)));
  if (opinion.label !== "FACT") return statement;
  const confidence = confidenceOf("general", new Cues(tokenize(text, opinion.start, opinion.end)).domain(), bands);
  if (confidence.flag)
    relabel(statement, {
      label: "UNCERTAIN",
      reason: "General knowledge, in a field where the settings ask for caution.",
    });
  return { ...statement, explanation: statement.label_reason, confidence };
}

/** Adds a model's statements, and takes its label for a claim only where that is more cautious. No verdict changes. */
export function addOpinions<Checked extends Report>(
  text: string,
  report: Checked,
  opinions: readonly Opinion[],
  bands?: Bands,
): Checked {
  const extractions = report.extractions.map((claim) => ({ ...claim }));
  for (const opinion of opinions) {
    if (!(opinion.start >= 0 && opinion.start < opinion.end && opinion.end <= text.length)) continue;
    const claims = extractions.filter((claim) => overlaps(claim, opinion));
    if (claims.length === 0) extractions.push(statementOf(text, opinion, bands));
    for (const claim of claims) {
      if (moreCautious(claim.label, opinion.label) !== claim.label) relabel(claim, groundsOf(opinion));
      else if (claim.label !== "FACT") claim.signature ??= opinion.signature ?? null;
      if (claim.type === "statement") claim.explanation = claim.label_reason;
    }
  }
  const keeper = new GateKeeper(text);
  keeper.recordHighStakes(extractions);
  const highStakes = keeper.gate("highStakes");
  const gates = report.gates.map((gate) => (gate.id === highStakes.id ? highStakes : gate));
  const rebuilt = buildReport(text, { extractions, gates }, report.audience, report.as_of);
  return {
    ...report,
    extractions: rebuilt.extractions,
    gates,
    blocks_publish: report.blocks_publish || rebuilt.blocks_publish,
  };
}
