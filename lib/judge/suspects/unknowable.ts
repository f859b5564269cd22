import type { Sentence } from "@/lib/engine/text/document";
import type { Token } from "@/lib/engine/text/token";
import { phrases, type PhraseTable } from "@/lib/engine/vocabulary/word-table";
import { patternOf } from "../search";
import type { Unknowable } from "./suspect";

const HEDGES =
  phrases(`may, might, could, would, should, if, unless, whether, perhaps, maybe, probably, possibly, likely, unlikely,
  expect, expects, expected, hope, hopes, believe, believes, think, thinks, estimate, estimates, estimated, forecast, forecasts,
  projected, projection, projections, we project, anticipate, anticipates, aim, aims, intend, intends, plan to, plans to, assuming, reportedly, rumored, rumoured,
  unclear, unknown, not yet, ?`);

const FUTURE = phrases("will, won't, we'll, they'll, going to, set to, about to");
const CERTAINTY =
  phrases(`definitely, certainly, surely, inevitably, undoubtedly, guaranteed, without doubt, without a doubt, no doubt,
  without question, certain to, bound to, sure to, destined to`);
/** What the world does, as against what the writer undertakes to do ("we will send the deck"). */
const OUTCOMES =
  phrases(`reach, hit, exceed, surpass, top, grow, rise, climb, increase, fall, drop, decline, shrink, double, triple, quadruple, halve,
  overtake, outperform, outgrow, dominate, lead the, win, lose, beat, capture, become, fail, collapse, exit, go bankrupt, go out of, go public, run out, break even,
  be profitable, be acquired, be obsolete, be worth, be the, acquire, churn, renew, cancel, switch, adopt, displace, disappear, generate, save, pay for itself, succeed,
  shut down, never`);

const RIVALS = phrases("competitor, competitors, rival, rivals, the competition");
const PRIVATE_MEASURES =
  phrases(`revenue, revenues, arr, mrr, churn, margin, margins, burn, burns, burning, runway, pipeline, cash, profit, profits, losses,
  losing, bookings, retention, win rate, cac, acquisition cost, budget, spend, spends, spending, valuation, ebitda`);
const IN_PRIVATE = phrases(
  "internal, internally, private, privately, secretly, quietly, confidential, unannounced, undisclosed",
);

const DECIDERS =
  phrases(`board, leadership, management, executives, executive team, committee, council, founders, investors, directors, ceo, cfo, cto, coo, legal,
  finance, regulator, regulators`);
const DECIDED = phrases("decided, voted, decision was, decision has been, made the decision, it was agreed, greenlit");
const SANCTIONED = phrases(
  "approved, agreed, signed off, resolved, rejected, vetoed, authorized, authorised, ratified, chose, committed",
);

/** How far after "will" its verb may come. */
const VERB_REACH = 3;

/** The index after the first of the phrases, or -1. */
function after(table: PhraseTable<"found">, tokens: readonly Token[], from = 0, to = tokens.length): number {
  for (let at = from; at < Math.min(to, tokens.length); at++) {
    const found = table.at(tokens, at);
    if (found) return found.to;
  }
  return -1;
}

export function isEmphatic({ tokens }: Sentence): boolean {
  return after(CERTAINTY, tokens) >= 0;
}

interface Circumstances {
  text: string;
  /** The names that the ground truth gives as competitors. */
  competitors: readonly string[];
  /** It holds a figure or a date that nothing supports. */
  hasOpenFigure: boolean;
}

/** What a sentence states with confidence that its writer could hardly know. */
export function unknowableIn(
  sentence: Sentence,
  { text, competitors, hasOpenFigure }: Circumstances,
): Unknowable | null {
  const { tokens, paragraph, heading } = sentence;
  const has = (table: PhraseTable<"found">): boolean => after(table, tokens) >= 0;
  // The month is no hedge.
  const isHedged =
    after(
      HEDGES,
      tokens.filter((token) => token.text !== "May"),
    ) >= 0;
  if (isHedged || paragraph.kind === "heading") return null;

  const will = after(
    FUTURE,
    tokens.filter((token) => token.text !== "Will"),
  );
  const foretold = will >= 0 ? will : after(CERTAINTY, tokens);
  const isAhead = will >= 0 || tokens[foretold - 1]?.lower === "to" || tokens[foretold]?.lower === "to";
  if (isAhead && (after(OUTCOMES, tokens, foretold, foretold + VERB_REACH + 1) >= 0 || has(CERTAINTY))) return "future";

  const written = text.slice(sentence.start, sentence.end);
  const namesRival =
    has(RIVALS) ||
    competitors.some((name) => patternOf(name).test(written)) ||
    (heading !== null && /^competit/.test(heading.tokens[0].lower));
  const ofAnother = tokens.some((token, at) => token.capital && token.possessive && IN_PRIVATE.at(tokens, at + 1));
  const isOurs = tokens.some(
    (token, at) => token.lower === "our" && after(PRIVATE_MEASURES, tokens, at + 1, at + 3) >= 0,
  );
  if ((namesRival || ofAnother) && !isOurs && has(PRIVATE_MEASURES) && (hasOpenFigure || has(IN_PRIVATE)))
    return "competitor";

  const decider = after(DECIDERS, tokens);
  const byDecider =
    decider >= 0 &&
    (after(SANCTIONED, tokens, decider, decider + 5) >= 0 || (has(SANCTIONED) && /\bby the\b/.test(written)));
  return has(DECIDED) || byDecider ? "decision" : null;
}
