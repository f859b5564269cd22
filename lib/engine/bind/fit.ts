import type { Subject, SubjectWord } from "../extract/subject";
import { WEIGHT } from "../extract/subject";
import type { Metric } from "../facts/metric";
import type { MetricIndex } from "../facts/metric-index";
import { LOOSE_QUALIFIERS, MEASURE_NOUNS } from "../vocabulary/measures";
import { isPastVerb } from "../words/stem";
import { AKIN, areOpposed, likeness, ON_TOPIC, SYNONYM, termTest, type Term } from "../words/terms";

/** How well a claim's words fit a metric's, with no regard to its value. */
export interface Fit {
  /** For each word of the subject, how nearly the metric has it. */
  likenesses: number[];
  /** Grows with each shared word, by its nearness to the figure and its rarity among the facts. */
  score: number;
  /** The same, without rarity and with little for minor words: how much reason there is to connect the two at all. */
  support: number;
  /** How much of the metric's best phrasing the claim says, from 0 to 1. */
  coverage: number;
  /** The metric has a telling word that nothing near the claim echoes. */
  unsaid: boolean;
  /** The words name this metric surely enough for it to contradict the claim. */
  firm: boolean;
  /** The metric has none of the words at the head of the claim. */
  alien: boolean;
  /** The claim names a kind of measure that the metric is not: a margin, a price. */
  measuresElse: boolean;
  /** The two count the same noun, but each narrows it in its own way: "meeting rooms" against "accessible rooms". */
  qualified: boolean;
  /** The claim has a word that rules one of the metric's out: "gross" against "net". */
  opposed: boolean;
}

const isMeasureNoun = termTest(MEASURE_NOUNS);
const isLooseQualifier = termTest(LOOSE_QUALIFIERS);
const MINOR_SHARE = 0.6;
/** However many words a heading shares with a fact, they count for less than one beside the figure. */
const MOST_FROM_AFAR = 0.25;
const FIRM_COVERAGE = 0.45;

function importance(term: Term, phrasing: readonly Term[]): number {
  if (term.minor) return phrasing.every(({ minor }) => minor) ? 1 : 0.1;
  return isMeasureNoun(term) ? 2 : isLooseQualifier(term) ? 0.6 : 1;
}

/** How surely the claim says a term: fully for a synonym in its own clause, less from afar. */
function saidness(term: Term, words: readonly SubjectWord[]): number {
  let best = 0;
  for (const { term: other, weight } of words) {
    const nearness = Math.min(1, weight / WEIGHT.leadIn);
    if (nearness <= best) break;
    best = Math.max(best, nearness * Math.min(1, likeness(term, other) / SYNONYM));
  }
  return best;
}

function coverageOf(metric: Metric, words: readonly SubjectWord[]): { coverage: number; missing: Term[] } {
  let best = { coverage: -1, missing: [] as Term[] };
  for (const phrasing of metric.phrasings) {
    let [said, all] = [0, 0];
    const missing: Term[] = [];
    for (const term of phrasing) {
      const sure = saidness(term, words);
      said += sure * importance(term, phrasing);
      all += importance(term, phrasing);
      if (!sure) missing.push(term);
    }
    if (said / all > best.coverage) best = { coverage: said / all, missing };
  }
  return best;
}

export function fitOf({ words, counted }: Subject, metric: Metric, index: MetricIndex): Fit {
  const allMinor = metric.terms.every(({ minor }) => minor);
  const byTerm = new Map<Term, { score: number; support: number; near: boolean }>();
  let [named, headSaid, hasHead, countsIt] = [false, false, false, counted === null];
  const likenesses = words.map(({ term, weight, text }) => {
    let best = 0;
    let match: Term | null = null;
    for (const other of metric.terms) {
      const like = likeness(term, other);
      if (like > best) [best, match] = [like, other];
    }
    // "Companies" or "people" is as near as a general noun comes to naming customers or staff.
    if (term === counted && term.general && best === ON_TOPIC) best = AKIN;
    const isHead =
      (weight >= WEIGHT.head || term === counted) && (!term.minor || term === counted) && (!term.general || best > 0);
    hasHead ||= isHead && !isPastVerb(text);
    if (!match) return 0;
    const isMinor = (match.minor || term.minor) && term !== counted && !allMinor && !(best >= SYNONYM && !match.minor);
    headSaid ||= isHead && !isMinor;
    named ||= !isMinor && best >= SYNONYM && weight >= WEIGHT.leadIn;
    countsIt ||= term === counted && (best >= AKIN || term.general);
    // Two words for one term of the metric say little more than one.
    const earlier = byTerm.get(match) ?? { score: 0, support: 0, near: weight >= WEIGHT.leadIn };
    const merge = (a: number, b: number): number => Math.max(a, b) + 0.2 * Math.min(a, b);
    byTerm.set(match, {
      near: earlier.near,
      score: merge(earlier.score, weight * best * index.rarity(match) * (isMinor ? MINOR_SHARE : 1)),
      support: merge(earlier.support, weight * best * (isMinor ? 0.3 : 1)),
    });
    return best;
  });
  let [score, distant, support] = [0, 0, 0];
  for (const each of byTerm.values()) {
    if (each.near) score += each.score;
    else distant += each.score;
    support += each.support;
  }
  score += Math.min(MOST_FROM_AFAR, distant);
  const { coverage, missing } = coverageOf(metric, words);
  const opposed = words.some(
    ({ term, weight }, i) =>
      weight >= WEIGHT.subject &&
      !term.minor &&
      !likenesses[i] &&
      metric.terms.some((other) => areOpposed(term, other) && saidness(other, words) < 0.6),
  );
  const strange = words.filter(
    ({ term, weight }, i) => weight === WEIGHT.head && !term.minor && !term.general && !likenesses[i],
  );
  const isNarrowed = counted !== null && strange.some(({ term }) => term !== counted);
  const hasOtherSubject =
    counted === null &&
    words.some(
      ({ term, weight, outside }, i) =>
        weight === WEIGHT.subject &&
        !outside &&
        !term.minor &&
        !term.general &&
        !likenesses[i] &&
        term.contrasts.length > 0,
    );
  const sameNoun = metric.terms.some(({ id }) => id === counted?.id);
  const measuresElse =
    strange.some(({ term }) => isMeasureNoun(term)) &&
    !metric.terms.some((term) => isMeasureNoun(term) && saidness(term, words) >= 1);
  return {
    qualified: (isNarrowed || hasOtherSubject) && missing.some((term) => !term.minor && !isLooseQualifier(term)),
    likenesses,
    measuresElse,
    score,
    support,
    coverage,
    opposed,
    unsaid: missing.some(({ minor }) => !minor),
    firm:
      named &&
      (countsIt || counted?.general === true || coverage > 0.9) &&
      coverage >= FIRM_COVERAGE &&
      !opposed &&
      !measuresElse &&
      !(isNarrowed && !sameNoun),
    alien: measuresElse || (hasHead && !headSaid),
  };
}
