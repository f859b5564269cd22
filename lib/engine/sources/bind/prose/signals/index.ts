import type { Signal } from "../../../../bind/signals/signal";
import type { Question } from "../../candidate";
import { clauseOf } from "../clause";
import { MANNER_SIGNALS } from "./manner";
import { VALUE_SIGNALS } from "./value";
import { WORD_SIGNALS } from "./words";

const LONGEST_PLAIN_SENTENCE = 16;

export const STATEMENT_SIGNALS = { ...WORD_SIGNALS, ...MANNER_SIGNALS, ...VALUE_SIGNALS };

const eitherWay = (measure: Signal<Question>["measure"]): Signal<Question> => ({ measure, sign: 0 });

/** What makes it likelier that no statement of the sources is the one meant. */
export const NO_STATEMENT_SIGNALS = {
  unstated: eitherWay(() => true),
  unstatedChange: eitherWay(({ claim }) => claim.role === "change"),
  unstatedCount: eitherWay(({ claim }) => claim.figure.kind === "count"),
  unstatedQuantity: eitherWay(({ claim }) => claim.figure.kind === "quantity"),
  unstatedInWords: eitherWay(({ claim }) => claim.figure.numeral.inWords),
  unstatedExcused: eitherWay(({ claim }) => claim.excused),
  unstatedLength: eitherWay(({ claim }) => Math.log(Math.min(claim.sentence.tokens.length, 50) / 10)),
  unstatedNouns: eitherWay(({ claim, neighbours }) => Math.sqrt(clauseOf(claim, neighbours).nouns.length)),
};

/** The fewer things a sentence says, the surer it is that each word is about its figure. So each has its own weights. */
export const SENTENCE_KINDS = ["with several figures", "with one figure", "plain"] as const;

export function sentenceKindOf({ claim, neighbours }: Question): (typeof SENTENCE_KINDS)[number] {
  if (neighbours.length > 1) return "with several figures";
  return claim.sentence.tokens.length > LONGEST_PLAIN_SENTENCE ? "with one figure" : "plain";
}

export type SignalName = keyof typeof STATEMENT_SIGNALS | keyof typeof NO_STATEMENT_SIGNALS;
