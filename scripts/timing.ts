export interface Timing {
  /** Milliseconds. */
  median: number;
  p95: number;
}

/** Times the cases in turns, round by round, so that a noisy machine slows each of them alike. */
export async function compare<Name extends string>(
  cases: Record<Name, () => unknown>,
  { rounds = 21, warmUp = 3 } = {},
): Promise<Record<Name, Timing>> {
  const runs = (Object.keys(cases) as Name[]).map((name) => ({ name, samples: [] as number[] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { name, samples } of runs) {
      const start = performance.now();
      await cases[name]();
      if (round >= 0) samples.push(performance.now() - start);
    }
  }
  const timings = runs.map(({ name, samples }) => [
    name,
    { median: percentile(samples, 50), p95: percentile(samples, 95) },
  ]);
  return Object.fromEntries(timings);
}

export function percentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((samples.length * percent) / 100) - 1)];
}

/** Prints how one time compares with another, and whether that is within its target. A miss fails the run. */
export function reportRatio(what: string, measured: Timing, baseline: Timing, atMost: number): void {
  const ratio = measured.median / baseline.median;
  const times = `${measured.median.toFixed(2)} ms against ${baseline.median.toFixed(2)} ms`;
  console.log(
    `${ratio <= atMost ? "ok  " : "MISS"}  ${what}: ${times}, ${ratio.toFixed(2)}x (at most ${+atMost.toFixed(2)}x)`,
  );
  if (ratio > atMost) process.exitCode = 1;
}
