import type { Signal } from "@/lib/engine/bind/signals/signal";

/** The signals of a choice: those for each answer, and those for the claim's having none. */
interface ChoiceSignals<Answer, Claim> {
  ofAnswer: Record<string, Signal<Answer>>;
  ofNone: Record<string, Signal<Claim>>;
}

/** A choice to learn from. Each answer has the signals that are not zero, by their place in `signalsOf`. */
export interface Example {
  kind: string;
  weight: number;
  answers: { isRight: boolean; places: number[]; values: number[] }[];
}

export function signalsOf<Answer, Claim>(choice: ChoiceSignals<Answer, Claim>): { name: string; sign: number }[] {
  return Object.entries({ ...choice.ofAnswer, ...choice.ofNone }).map(([name, { sign }]) => ({ name, sign }));
}

/** Nothing when every answer is right, or none is: such a choice teaches nothing. */
export function exampleFrom<Answer, Claim>(
  { ofAnswer, ofNone }: ChoiceSignals<Answer, Claim>,
  kind: string,
  weight: number,
  claim: Claim,
  answers: readonly (Answer | null)[],
  isRight: (answer: Answer | null) => boolean,
): Example[] {
  const right = answers.map(isRight);
  if (right.every(Boolean) || !right.some(Boolean)) return [];
  const measured = answers.map((answer, i) => {
    const all = [
      ...Object.values(ofAnswer).map(({ measure }) => (answer ? Number(measure(answer)) : 0)),
      ...Object.values(ofNone).map(({ measure }) => (answer ? 0 : Number(measure(claim)))),
    ];
    const places = [...all.keys()].filter((place) => all[place] !== 0);
    return { isRight: right[i], places, values: places.map((place) => all[place]) };
  });
  return [{ kind, weight, answers: measured }];
}
