import type { Knowledge } from "../facts/truth-index";
import { inReadingOrder } from "../report/build-report";
import type { Audience, Extraction, Report } from "../report/report";
import type { SourceIndex } from "../sources/source-index";
import type { Document, Sentence } from "../text/document";
import { spanOf, textOf } from "../text/token";
import { isoOf } from "../values/calendar";
import { readToday } from "../values/reading-rules";
import type { Bands } from "./bands";
import { Cues } from "./cues";
import { GateKeeper } from "./gates";
import { marksBySentence, type Mark } from "./inline-labels";
import { labelSentence, unknowableOf, type LabelSetting } from "./label-sentence";
import { inventedLink, linksIn } from "./links";
import { OnFile } from "./on-file";
import { readMarks } from "./read-marks";
import { findingsIn } from "./rules";
import type { Finding, Passage } from "./rules/rule";

export const DEFAULT_MODEL_CUTOFF = "2025-02-28";

export interface LabelOptions {
  /** The last day that the model can know of, as YYYY-MM-DD. */
  modelCutoff?: string;
  bands?: Bands;
  /** A model wrote the text from this brief. A link that is in neither the brief nor anything on file then fails. */
  generated?: { brief: string };
}

interface DraftSetting extends LabelOptions {
  knowledge: Knowledge;
  audience: Audience;
  sources?: SourceIndex;
}

class Labeller {
  readonly extractions: Extraction[] = [];
  readonly keeper: GateKeeper;
  private readonly setting: LabelSetting;
  private readonly marks: Map<Sentence, Mark[]>;

  constructor(
    document: Document,
    private readonly options: DraftSetting,
  ) {
    const { knowledge, audience, sources, bands, modelCutoff = DEFAULT_MODEL_CUTOFF } = options;
    const cutoff = isoOf(readToday(modelCutoff));
    this.setting = { text: document.text, cutoff, bands, onFile: new OnFile(knowledge, audience, sources) };
    this.keeper = new GateKeeper(document.text);
    this.marks = marksBySentence(document);
  }

  read(sentence: Sentence, found: Extraction[], isQuoted: boolean): void {
    const { tokens } = sentence;
    const passage = { tokens, cues: new Cues(tokens), claims: found, names: this.options.knowledge.names };
    // What a speaker thinks is theirs to say. A dose is a dose whoever gives it.
    const findings = findingsIn(passage).filter(({ label }) => !isQuoted || label === "VERIFY_REQUIRED");
    const labelled = labelSentence(sentence, passage, findings, this.setting);
    const marks = this.marks.get(sentence);
    const claims = marks ? readMarks(this.setting.text, sentence, marks, labelled.claims) : labelled.claims;
    this.extractions.push(...claims);
    this.gateClaims(
      claims,
      found,
      findings.some(({ cites }) => cites),
    );
    for (const [finding, subjects] of labelled.subjects) this.gateFinding(finding, subjects, passage);
    this.gateLinks(sentence);
  }

  private gateClaims(claims: readonly Extraction[], found: readonly Extraction[], isCited: boolean): void {
    const { keeper } = this;
    const isLabelled = this.marks.size > 0;
    for (const claim of claims) {
      if (claim.parsed) keeper.record("figures", claim, !isLabelled || claim.marked_as !== null);
      if (claim.type === "person" || claim.type === "entity")
        keeper.record("names", claim, claim.signature !== "entity_substitution");
      if (!isCited && claim.notes.some(({ kind }) => kind === "unopened_citation"))
        keeper.record("citations", claim, isCaveated(claim));
    }
    for (const claim of unknowableOf(found, this.setting.cutoff))
      keeper.record(
        "cutoff",
        claim,
        !isLabelled || claim.marked_as === "OUTSIDE_TRAINING" || claim.marked_as === "VERIFY_REQUIRED",
      );
  }

  private gateFinding(
    { run, domain, scoped, cites }: Finding,
    subjects: Extraction[],
    { tokens, cues }: Passage,
  ): void {
    if (scoped !== undefined)
      this.keeper.record(domain === "legal" ? "jurisdiction" : "version", spanOf(tokens, run), scoped);
    if (!cites) return;
    const passed =
      cues.first("caveat") !== undefined ||
      subjects.every(isCaveated) ||
      this.setting.onFile.states(textOf(tokens, cites)) !== null;
    this.keeper.record("citations", spanOf(tokens, cites), passed);
  }

  private gateLinks(sentence: Sentence): void {
    const { text, onFile } = this.setting;
    const { generated } = this.options;
    for (const link of linksIn(sentence)) {
      const isKnown = onFile.holdsUrl(text.slice(link.start, link.end), generated?.brief ?? "");
      this.keeper.record("urls", link, isKnown);
      if (generated && !isKnown) this.extractions.push(inventedLink(text, link, sentence));
    }
  }
}

function isCaveated({ marked_as }: Extraction): boolean {
  return marked_as !== null && marked_as !== "FACT" && marked_as !== "INFERENCE";
}

/** Finishes the labels of a draft's claims, adds its statements and runs the gates. */
export function labelDraft(
  document: Document,
  claims: Extraction[],
  options: DraftSetting,
): Pick<Report, "extractions" | "gates"> {
  const labeller = new Labeller(document, options);
  claims.sort(inReadingOrder);
  let [next, quotedTo] = [0, 0];
  for (const sentence of document.sentences) {
    const from = next;
    for (; next < claims.length && claims[next].start < sentence.end; next++)
      if (claims[next].type === "quote") quotedTo = Math.max(quotedTo, claims[next].end);
    labeller.read(sentence, claims.slice(from, next), quotedTo > sentence.start);
  }
  const { extractions, keeper } = labeller;
  keeper.recordHighStakes(extractions);
  const gates = keeper.gates(options.generated !== undefined && options.audience !== "internal");
  return { extractions: extractions.concat(claims.slice(next)), gates };
}
