import type { Pairing } from "@/lib/engine/sources/bind/prose/pairing";
import {
  NO_STATEMENT_SIGNALS,
  SENTENCE_KINDS,
  sentenceKindOf,
  STATEMENT_SIGNALS,
} from "@/lib/engine/sources/bind/prose/signals";
import type { Weighing } from "@/lib/engine/sources/judge/weighing";
import { exampleFrom, signalsOf, type Example } from "../example";

/** A statement that a claim may be about, or null for none. */
export type Answer = Pairing | null;

export type Choice = Pick<Weighing, "question" | "pairings">;

/** How much each kind counts. The made-up kinds are many, and together count for less than the labelled ones. */
const IMPORTANCE = {
  "a faithful figure": 3,
  "a faithful figure, reworded": 1.5,
  "the writer's own arithmetic": 0.5,
  "a wrong figure": 2,
  "another statement's value": 0.25,
  "a value from nowhere": 0.15,
  "a statement left out": 0.1,
  "a statement left out, with another's value": 0.03,
  "another document's claim": 0.3,
};

/** How much more a faithful figure counts. A longer sentence has more words that its source does not have. */
const CAUTION = { "with several figures": 5, "with one figure": 3, plain: 1 };

export const PROSE_CHOICE = { ofAnswer: STATEMENT_SIGNALS, ofNone: NO_STATEMENT_SIGNALS };
const SIGNAL_COUNT = signalsOf(PROSE_CHOICE).length;

/** Each kind of sentence has the weights of the kind before it, and a set of its own that adds to them. */
function withSetsOfWeights(example: Example, sets: number): Example {
  const offsets = Array.from({ length: sets }, (_, set) => set * SIGNAL_COUNT);
  const answers = example.answers.map(({ isRight, places, values }) => ({
    isRight,
    places: offsets.flatMap((offset) => places.map((place) => place + offset)),
    values: offsets.flatMap(() => values),
  }));
  return { ...example, answers };
}

export function exampleOf(
  kind: keyof typeof IMPORTANCE,
  { question, pairings }: Choice,
  isRight: (answer: Answer) => boolean,
): Example[] {
  const sentenceKind = sentenceKindOf(question);
  const caution = kind.startsWith("a faithful") ? CAUTION[sentenceKind] : 1;
  return exampleFrom(PROSE_CHOICE, kind, IMPORTANCE[kind] * caution, question, [null, ...pairings], isRight).map(
    (example) => withSetsOfWeights(example, SENTENCE_KINDS.indexOf(sentenceKind) + 1),
  );
}
