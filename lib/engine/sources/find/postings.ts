/** Keys to look for, each with how much it matters. */
export type Query = ReadonlyMap<string, number>;

/** No search looks at more passages than this, however large the index. */
const MOST_CANDIDATES = 400;
const MOST_KEYS = 40;
/** Reading a passage is most of a check's cost, so in a larger index those that match far worse than the best are left. */
const ALL_READ_UP_TO = 100;
const LEAST_SHARE = 0.6;
const MOST_FOR_VALUE = 2;

function has(sorted: readonly number[], id: number): boolean {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < id) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === id;
}

/** Which passages hold each key. */
export class Postings {
  /** Most keys are in one passage only, and a bare number is far smaller than a list. */
  private readonly lists = new Map<string, number | number[]>();
  private size = 0;
  private count = 0;

  /** Passages are added in the order of their ids. */
  add(id: number, key: string): void {
    const list = this.lists.get(key);
    if (list === undefined) this.lists.set(key, id);
    else if (typeof list === "number") {
      if (list !== id) this.lists.set(key, [list, id]);
    } else if (list[list.length - 1] !== id) list.push(id);
    if (this.size <= id) this.count++;
    this.size = id + 1;
  }

  holding(key: string): readonly number[] {
    const list = this.lists.get(key) ?? [];
    return typeof list === "number" ? [list] : list;
  }

  /** Passages that hold every key. */
  holdingAll(keys: readonly string[], most: number): number[] {
    const [rarest = [], ...others] = keys.map((key) => this.holding(key)).sort((a, b) => a.length - b.length);
    return rarest
      .slice(0, 5 * MOST_CANDIDATES)
      .filter((id) => others.every((list) => has(list, id)))
      .slice(0, most);
  }

  /**
   * The passages that hold most of a query. The rarest keys propose candidates, and the others only rank them. `value`
   * is the key of the figure that is sought, and the best that hold it are read however poorly they match.
   */
  best(query: Query, most: number, value?: string): number[] {
    const lists = [...query]
      .map(([key, weight]) => ({ ids: this.holding(key), weight }))
      .filter(({ ids }) => ids.length)
      .map(({ ids, weight }) => ({ ids, worth: weight * Math.log(1 + this.size / ids.length) }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, MOST_KEYS);
    const scores = new Map<number, number>();
    for (const { ids } of lists) {
      const room = Math.min(MOST_CANDIDATES / 2, MOST_CANDIDATES - scores.size);
      for (const id of ids.slice(0, room)) scores.set(id, 0);
    }
    for (const { ids, worth } of lists)
      for (const id of ids.length < scores.size ? ids : scores.keys()) {
        const score = scores.get(id);
        if (score !== undefined && (ids.length < scores.size || has(ids, id))) scores.set(id, score + worth);
      }
    const ranked = [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    const least = this.count > ALL_READ_UP_TO ? LEAST_SHARE * ranked[0]?.[1] : 0;
    const holding = value === undefined ? [] : ranked.filter(([id]) => has(this.holding(value), id));
    const best = [...ranked.slice(0, most).filter(([, score]) => score >= least), ...holding.slice(0, MOST_FOR_VALUE)];
    return [...new Set(best.map(([id]) => id))];
  }
}
