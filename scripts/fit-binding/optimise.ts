import type { Example } from "./example";

const PASSES = 30;
const BATCHES = 7;
const FIRST_STEP = 0.2;
/** Pulls every weight towards zero, so that a signal seen a few times cannot count for much. */
const RESTRAINT = 0.6;
const [MOMENTUM, SMOOTHING] = [0.9, 0.99];

export function scoresOf({ answers }: Example, weights: readonly number[]): number[] {
  return answers.map(({ places, values }) => places.reduce((sum, place, i) => sum + weights[place] * values[i], 0));
}

/** Adds the slope of the example's loss, which is minus the log of the softmax chance of any right answer. */
function addSlope(slope: number[], example: Example, weights: readonly number[]): void {
  const scores = scoresOf(example, weights);
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const all = odds.reduce((sum, each) => sum + each, 0);
  const right = odds.reduce((sum, each, i) => sum + (example.answers[i].isRight ? each : 0), Number.MIN_VALUE);
  example.answers.forEach(({ isRight, places, values }, at) => {
    const error = example.weight * (odds[at] / all - (isRight ? odds[at] / right : 0));
    places.forEach((place, i) => (slope[place] += error * values[i]));
  });
}

/** Logistic regression by Adam, with each weight held to its signal's sign. Nothing in it is random. */
export function optimise(examples: readonly Example[], signs: readonly number[]): number[] {
  const [weights, mean, spread] = [0, 0, 0].map(() => signs.map(() => 0));
  const steps = PASSES * BATCHES;
  for (let step = 1; step <= steps; step++) {
    const slope = weights.map((weight) => (RESTRAINT * weight) / BATCHES);
    for (let at = step % BATCHES; at < examples.length; at += BATCHES) addSlope(slope, examples[at], weights);
    signs.forEach((sign, i) => {
      mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * slope[i];
      spread[i] = SMOOTHING * spread[i] + (1 - SMOOTHING) * slope[i] ** 2;
      const direction = mean[i] / (1 - MOMENTUM ** step) / (Math.sqrt(spread[i] / (1 - SMOOTHING ** step)) + 1e-8);
      weights[i] -= FIRST_STEP * (1 - step / steps) * direction;
      if (sign * weights[i] < 0) weights[i] = 0;
    });
  }
  return weights.map((weight) => Number(weight.toFixed(2)));
}
