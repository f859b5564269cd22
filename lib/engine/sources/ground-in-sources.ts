import type { Assessment, Assessor } from "../assess/assessor";
import type { Setting } from "../assess/judgement";
import type { Claim } from "../extract/claim";
import type { Document, Sentence } from "../text/document";
import type { Span } from "../text/token";
import { Grounding } from "./judge/grounding";
import { properNameClaims } from "./names/proper-name-claims";
import type { SourceIndex } from "./source-index";

export interface SourceSetting extends Setting {
  document: Document;
  sources: SourceIndex;
  aboutSources?: boolean;
}

/** Of claims that start together, the one that may take in the others comes first. */
const ORDER: Partial<Record<Claim["kind"], number>> = { quote: -2, figure: -1 };

const holds = (outer: Span | undefined, inner: Span): boolean =>
  outer !== undefined && outer.start <= inner.start && inner.end <= outer.end;
const spanOf = ({ claim, judgement }: Assessment): Span => judgement.span ?? claim;

/** Drops what another finding takes in. Only findings of the sources are dropped, since the ground truth outranks them. */
function withoutRepeats(assessments: Assessment[]): Assessment[] {
  assessments.sort(
    (a, b) => spanOf(a).start - spanOf(b).start || (ORDER[a.claim.kind] ?? 0) - (ORDER[b.claim.kind] ?? 0),
  );
  let [quote, widened]: (Span | undefined)[] = [];
  return assessments.filter(({ claim, judgement }) => {
    if (claim.kind === "quote") {
      if (!judgement.reason) quote = claim;
      return true;
    }
    if (!judgement.searched) return true;
    // The words of a true quote need no other support.
    if (holds(quote, claim)) return false;
    // A figure with the wrong period, both halves of a wrong score, or the figures of a wrong name, are one finding.
    if (
      claim.kind === "figure"
        ? widened && judgement.span?.end === widened.end
        : holds(widened, claim) && (claim.kind === "date" || !judgement.reason)
    )
      return false;
    if (claim.kind === "figure" && judgement.span) widened = judgement.span;
    return true;
  });
}

/** Assesses a draft's claims against the ground truth, and then what that leaves open against the sources. */
export function groundInSources(claims: Iterable<Claim>, assessor: Assessor, setting: SourceSetting): Assessment[] {
  const bySentence = new Map<Sentence, Claim[]>(setting.document.sentences.map((sentence) => [sentence, []]));
  const standing = Array.from(claims, (claim) => {
    bySentence.get(claim.sentence)!.push(claim);
    return { claim, assessment: assessor.assess(claim) };
  });
  const isAboutSources = setting.aboutSources ?? setting.knowledge.entries.length === 0;
  const grounding = new Grounding(setting.sources, setting, isAboutSources, bySentence);
  const assessments = standing.map(({ claim, assessment }) =>
    assessment ? grounding.reassess(assessment) : grounding.assessExcused(claim),
  );
  if (isAboutSources)
    for (const [sentence, own] of bySentence)
      for (const name of properNameClaims(sentence, own, setting.sources.open))
        assessments.push(grounding.assessName(name));
  return withoutRepeats(assessments.filter((assessment) => assessment !== null));
}
