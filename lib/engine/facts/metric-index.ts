import { rootOf } from "../words/likeness";
import type { Term } from "../words/terms";
import type { Metric } from "./metric";

/** A word that more metrics have than this is too common to search by alone. */
const CROWD = 24;
/** Of a common word's metrics, only the few that it names most fully are tried. */
const FEW = 4;
const MOST_COMBINED_WORDS = 5;

/** How loosely a metric's words may be tied to those searched for. */
export type Reach = "synonyms" | "topics";
type LookedUp = Record<Reach, Metric[]> & { crowded: boolean };

function keysOf(term: Term, topics: readonly string[]): string[] {
  const root = rootOf(term);
  return [term.id, ...term.synonyms, ...topics, ...term.parts, ...(root ? [`^${root}`] : [])];
}

function signatureOf(terms: readonly Term[]): string {
  return terms
    .filter(({ minor }) => !minor)
    .map(({ id }) => id)
    .sort()
    .join("|");
}

function append<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = map.get(key);
  if (!items) map.set(key, [item]);
  else if (items.at(-1) !== item) items.push(item);
}

/** Finds the metrics that a few words may be about, in a time that does not grow with their number. */
export class MetricIndex {
  private readonly byWord = new Map<string, Metric[]>();
  private readonly bySignature = new Map<string, Metric[]>();
  private readonly byValue = new Map<number, Metric[]>();
  private readonly lookedUp = new WeakMap<Term, LookedUp>();
  private readonly holders = new Map<string, number>();

  constructor(readonly all: readonly Metric[]) {
    const fewestWords = ({ phrasings }: Metric): number => phrasings[0]?.filter(({ minor }) => !minor).length ?? 0;
    for (const metric of all.toSorted((a, b) => fewestWords(a) - fewestWords(b) || (a.id < b.id ? -1 : 1))) {
      for (const term of metric.terms) {
        if (!metric.isGoal) this.holders.set(term.id, (this.holders.get(term.id) ?? 0) + 1);
        for (const key of keysOf(term, term.topics)) append(this.byWord, key, metric);
      }
      for (const phrasing of metric.phrasings) append(this.bySignature, signatureOf(phrasing), metric);
      for (const { amount, date } of [...metric.points, ...metric.targets, ...metric.antiFacts])
        append(this.byValue, amount?.value ?? date!.first, metric);
    }
  }

  /** A word that few facts have says more than one that many have. */
  rarity(term: Term): number {
    const holders = this.holders.get(term.id) ?? 1;
    return holders === 1 ? 1 : 1 / (1 + 0.12 * Math.log(holders));
  }

  /** How many facts have this very word. */
  holdersOf(term: Term): number {
    return this.holders.get(term.id) ?? 0;
  }

  /** Metrics that hold this amount, or a date that starts on this day. */
  holding(value: number): readonly Metric[] {
    return this.byValue.get(value)?.slice(0, CROWD) ?? [];
  }

  private lookUp(term: Term): LookedUp {
    let found = this.lookedUp.get(term);
    if (!found) {
      const under = (topics: readonly string[]): Metric[] => {
        const lists = keysOf(term, topics).map((key) => this.byWord.get(key) ?? []);
        return [...new Set(lists.flatMap((list) => (list.length > CROWD ? list.slice(0, FEW) : list)))];
      };
      found = {
        synonyms: under([]),
        topics: under(term.nearTopics),
        crowded: (this.byWord.get(term.id)?.length ?? 0) > CROWD,
      };
      this.lookedUp.set(term, found);
    }
    return found;
  }

  /** Give the terms that matter most first. */
  near(terms: readonly Term[], reach: Reach = "topics"): Set<Metric> {
    const found = new Set<Metric>();
    const common: Term[] = [];
    for (const term of terms) {
      const lookedUp = this.lookUp(term);
      const { crowded } = lookedUp;
      if (crowded && !term.minor && common.length < MOST_COMBINED_WORDS) common.push(term);
      for (const metric of lookedUp[reach]) found.add(metric);
    }
    // Common words can still be a rare combination: a region, a product and a measure.
    for (let subset = 3; subset < 2 ** common.length; subset++) {
      const named = this.bySignature.get(signatureOf(common.filter((_, i) => subset & (1 << i))));
      for (const metric of named?.slice(0, CROWD) ?? []) found.add(metric);
    }
    return found;
  }
}
