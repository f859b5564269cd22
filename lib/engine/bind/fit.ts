import { WEIGHT, type Subject, type SubjectWord } from "../extract/subject";
import type { Metric } from "../facts/metric";
import type { MetricIndex } from "../facts/metric-index";
import { LOOSE_QUALIFIERS, MEASURE_NOUNS, OTHER_PARTIES } from "../vocabulary/measures";
import { AKIN, areOpposed } from "../words/likeness";
import { isPastVerb } from "../words/stem";
import { termTest, type Term } from "../words/terms";
import { overlapOf, type Overlap } from "./overlap";

/** How well a claim's words fit a metric's, with no regard to its value. */
export interface Fit extends Pick<Overlap, "likenesses" | "score" | "support"> {
  /** How much of the metric's best phrasing the claim says, from 0 to 1. */
  coverage: number;
  /** The metric has a telling word that nothing near the claim echoes. */
  unsaid: boolean;
  unsaidTerms: Term[];
  /** Those words, counted by how much each tells. */
  missing: number;
  /** How many words close to the figure the metric has nothing like. */
  strange: number;
  /** The words name this metric surely enough for it to contradict the claim. */
  firm: boolean;
  /** The metric has none of the words at the head of the claim. */
  alien: boolean;
  /** The claim names a kind of measure that the metric is not: a margin, a price. */
  measuresElse: boolean;
  /** Each narrows the subject in its own way: "meeting rooms" against "accessible rooms". */
  qualified: boolean;
  /** The claim has a word that rules one of the metric's out: "gross" against "net". */
  opposed: boolean;
}

const isMeasureNoun = termTest(MEASURE_NOUNS);
const isLooseQualifier = termTest(LOOSE_QUALIFIERS);
const isOtherParty = termTest(OTHER_PARTIES);
const FIRM_COVERAGE = 0.45;

function importance(term: Term): number {
  return term.minor ? 0.1 : isMeasureNoun(term) ? 2 : isLooseQualifier(term) ? 0.35 : 1;
}

function bestPhrasing({ metric, said }: Overlap): { coverage: number; missing: Term[] } {
  let best = { coverage: 0, missing: metric.terms };
  for (const phrasing of metric.phrasings) {
    let covered = 0;
    let whole = 0;
    const missing: Term[] = [];
    for (const term of phrasing) {
      const sure = said[metric.terms.findIndex(({ id }) => id === term.id)];
      covered += sure * importance(term);
      whole += importance(term);
      if (!sure && !term.minor) missing.push(term);
    }
    if (covered / whole > best.coverage) best = { coverage: covered / whole, missing };
  }
  return best;
}

export function fitFrom({ words, counted }: Subject, overlap: Overlap): Fit {
  const { metric, likenesses, said, score, support, named, headShared } = overlap;
  const { coverage, missing } = bestPhrasing(overlap);
  const strange: SubjectWord[] = words.filter(
    ({ term, weight }, i) =>
      !likenesses[i] && (weight >= WEIGHT.subject || term === counted) && (!term.minor || term === counted),
  );
  const heads = strange.filter(({ term, weight }) => (weight === WEIGHT.head || term === counted) && !term.general);

  const opposed = strange.some(
    ({ term, weight }) =>
      (weight === WEIGHT.head && term !== counted && isOtherParty(term) && metric.terms.some(isMeasureNoun)) ||
      metric.terms.some((other, i) => said[i] < 0.6 && areOpposed(term, other)),
  );
  const hasMeasure = metric.terms.some(isMeasureNoun);
  const measuresElse =
    (hasMeasure || coverage < 0.5 || !named) &&
    heads.some(({ term }) => isMeasureNoun(term)) &&
    !metric.terms.some((term, i) => said[i] >= 1 && isMeasureNoun(term));
  const isNarrowed = counted !== null && heads.some(({ term }) => term !== counted);
  const hasOtherSubject =
    counted === null &&
    strange.some(
      ({ term, weight, outside }) =>
        weight === WEIGHT.subject && !outside && !term.general && term.contrasts.length > 0,
    );
  const saysOtherThings =
    !counted &&
    strange.length > 1 &&
    !words.some(({ term, weight }, i) => likenesses[i] > 0 && weight >= WEIGHT.clause && !term.minor);
  const countsIt =
    !counted ||
    counted.general ||
    metric.noun?.general === true ||
    coverage > 0.9 ||
    words.some(({ term }, i) => term === counted && likenesses[i] >= AKIN);
  const countsSameNoun = !isNarrowed || metric.terms.some(({ id }) => id === counted.id);
  return {
    likenesses,
    unsaidTerms: missing,
    missing: missing.reduce((sum, term) => sum + importance(term), 0),
    strange: strange.filter(({ term, outside }) => !outside && !term.general).length,
    score,
    support,
    coverage,
    opposed,
    measuresElse,
    unsaid: missing.length > 0,
    qualified:
      (isNarrowed || hasOtherSubject || (strange.length > 1 && missing.some(isMeasureNoun))) &&
      !missing.every(isLooseQualifier),
    firm: named && countsIt && countsSameNoun && coverage >= FIRM_COVERAGE && !opposed && !measuresElse,
    alien: measuresElse || (!headShared && heads.some(({ text }) => !isPastVerb(text))) || saysOtherThings,
  };
}

export function fitOf(subject: Subject, metric: Metric, index: MetricIndex): Fit {
  return fitFrom(subject, overlapOf(subject, metric, index));
}
