import type { FigureClaim } from "../extract/claim";
import { WEIGHT, WordBag, type Subject } from "../extract/subject";
import type { Metric } from "../facts/metric";
import type { Reach } from "../facts/metric-index";
import type { Knowledge } from "../facts/truth-index";
import { termOf } from "../words/terms";
import { choose, type Binding } from "./choose";
import { comparisonOf, isOfAnotherKind } from "./comparison";
import { fitFrom } from "./fit";
import { overlapOf, type Overlap } from "./overlap";

export type { Binding };

const IMPLIED_PRICE = 0.26;
/** A fact whose words score this far below the best cannot displace it. */
const OUT_OF_REACH = 0.4;
const LEADING = 0.25;

function speaksOfGoal({ stance, namesGoal, role }: FigureClaim): boolean {
  return stance !== "actual" || namesGoal || role === "gap" || role === "share";
}

/** A goal need not say "goal", nor a price "price". */
function withImpliedWords(claim: FigureClaim): Subject {
  if (!speaksOfGoal(claim) && claim.figure.kind !== "money") return claim.subject;
  const bag = new WordBag();
  for (const word of claim.subject.words) bag.put(word);
  if (speaksOfGoal(claim)) bag.put({ term: termOf("goal"), weight: WEIGHT.head, outside: false, text: "goal" });
  if (claim.figure.kind === "money")
    bag.put({
      term: termOf("price"),
      weight: IMPLIED_PRICE,
      outside: false,
      text: claim.sentence.tokens[claim.figure.from].text,
    });
  return { ...claim.subject, words: bag.words() };
}

function bindingFrom(claim: FigureClaim, overlap: Overlap, knowledge: Knowledge): Binding | null {
  const comparison = comparisonOf(claim, overlap.metric, knowledge);
  if (!comparison) return null;
  const { expected, agreement, dated, loose, elsewhen, forbidden } = comparison;
  return {
    expected,
    agreement,
    dated,
    loose,
    elsewhen,
    forbidden,
    metric: overlap.metric,
    fit: fitFrom(claim.subject, overlap),
  };
}

export function bindingTo(claim: FigureClaim, metric: Metric, knowledge: Knowledge): Binding | null {
  return isOfAnotherKind(claim, metric)
    ? null
    : bindingFrom(claim, overlapOf(claim.subject, metric, knowledge.metrics), knowledge);
}

function candidatesFor(claim: FigureClaim, { metrics }: Knowledge, carried: Metric | null, reach: Reach): Overlap[] {
  const found = metrics.near(
    claim.subject.words.filter(({ weight }) => weight >= WEIGHT.tail).map(({ term }) => term),
    reach,
  );
  for (const metric of metrics.holding(claim.figure.value)) found.add(metric);
  if (carried) found.add(carried);
  const overlaps: Overlap[] = [];
  for (const metric of found) {
    if (claim.owner && !metric.terms.some(({ id }) => id === claim.owner!.id)) continue;
    if ((!metric.isGoal || speaksOfGoal(claim)) && !isOfAnotherKind(claim, metric))
      overlaps.push(overlapOf(claim.subject, metric, metrics));
  }
  return overlaps;
}

function chooseAmong(
  claim: FigureClaim,
  candidates: readonly Overlap[],
  knowledge: Knowledge,
  carried: Metric | null,
): Binding | null {
  const bindings = candidates
    .map((overlap) => bindingFrom(claim, overlap, knowledge))
    .filter((binding) => binding !== null);
  return choose(claim, bindings, carried);
}

/** Most figures are right, and plainly about the fact that their words fit best, so the others need no arithmetic. */
function plainBinding(claim: FigureClaim, knowledge: Knowledge, carried: Metric | null): Binding | null {
  const candidates = candidatesFor(claim, knowledge, carried, "synonyms");
  const top = candidates.reduce((best, { score }) => Math.max(best, score), 0);
  const binding = chooseAmong(
    claim,
    candidates.filter(({ score }) => score >= top - OUT_OF_REACH),
    knowledge,
    carried,
  );
  const agrees =
    binding?.agreement === "equal" || (binding?.agreement === "tolerance" && binding.expected?.formula !== null);
  return agrees && binding.fit.firm && binding.fit.score >= top - LEADING ? binding : null;
}

/** Chooses the fact that a figure is about. `carried` is what the figure before this one was about. */
export function bindFigure(
  original: FigureClaim,
  knowledge: Knowledge,
  carried: Metric | null,
): { claim: FigureClaim; binding: Binding | null } {
  const subject = withImpliedWords(original);
  const claim = subject === original.subject ? original : { ...original, subject };
  const binding =
    plainBinding(claim, knowledge, carried) ??
    chooseAmong(claim, candidatesFor(claim, knowledge, carried, "topics"), knowledge, carried);
  return { claim, binding };
}
