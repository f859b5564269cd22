import type { FigureClaim } from "../extract/claim";
import { WEIGHT, WordBag, type Subject } from "../extract/subject";
import type { Metric } from "../facts/metric";
import type { Reach } from "../facts/metric-index";
import type { Knowledge } from "../facts/truth-index";
import { termOf } from "../words/terms";
import type { Binding } from "./binding";
import { candidatesOf, type Candidate } from "./candidate";
import { choose } from "./choose";
import { comparisonOf, isOfAnotherKind } from "./comparison";
import { fitFrom, type Fit } from "./fit";
import { overlapOf, type Overlap } from "./overlap";

export interface Bound {
  /** The claim with the subject that it was bound by. */
  claim: FigureClaim;
  binding: Binding | null;
}

/** How near the figure a word must be for its facts to be tried. */
const LEAST_WEIGHT: Record<Reach, number> = { synonyms: WEIGHT.leadIn, topics: WEIGHT.tail };
const IMPLIED_PRICE = 0.26;
/** Facts whose words score within this of each other are tied. */
const TIED = 0.1;

function speaksOfGoal({ stance, namesGoal, role }: FigureClaim): boolean {
  return stance !== "actual" || namesGoal || role === "gap" || role === "share";
}

/** A goal need not say "goal", nor a price "price". */
function impliedSubject(claim: FigureClaim, subject: Subject): Subject {
  const { figure, sentence } = claim;
  if (!speaksOfGoal(claim) && figure.kind !== "money") return subject;
  const { words, counted, elided, phrase } = subject;
  const bag = new WordBag(words);
  if (speaksOfGoal(claim)) bag.put({ term: termOf("goal"), text: "goal" }, WEIGHT.head);
  if (figure.kind === "money")
    bag.put({ term: termOf("price"), text: sentence.tokens[figure.from].text }, IMPLIED_PRICE);
  return { words: bag.words(), counted, elided, phrase };
}

export function withImpliedWords(claim: FigureClaim, own: Subject = claim.subject): FigureClaim {
  const subject = impliedSubject(claim, own);
  return subject === claim.subject ? claim : { ...claim, subject };
}

function bindingFrom(claim: FigureClaim, overlap: Overlap, knowledge: Knowledge, fit?: Fit): Binding | null {
  const comparison = comparisonOf(claim, overlap.metric, knowledge);
  return (
    comparison && Object.assign(comparison, { metric: overlap.metric, fit: fit ?? fitFrom(claim.subject, overlap) })
  );
}

export function bindingTo(claim: FigureClaim, metric: Metric, knowledge: Knowledge): Binding | null {
  return isOfAnotherKind(claim, metric)
    ? null
    : bindingFrom(claim, overlapOf(claim.subject, metric, knowledge.metrics), knowledge);
}

function overlapsFor(claim: FigureClaim, { metrics }: Knowledge, carried: Metric | null, reach: Reach): Overlap[] {
  const found = metrics.near(
    claim.subject.words.filter(({ weight }) => weight >= LEAST_WEIGHT[reach]).map(({ term }) => term),
    reach,
  );
  // A fact that no near word leads to cannot be the plain answer.
  if (reach === "topics") {
    for (const metric of metrics.holding(claim.figure.value)) found.add(metric);
    if (carried) found.add(carried);
  }
  const overlaps: Overlap[] = [];
  for (const metric of found) {
    if (claim.owner && !metric.terms.some(({ id }) => id === claim.owner!.id)) continue;
    if ((!metric.isGoal || speaksOfGoal(claim)) && !isOfAnotherKind(claim, metric))
      overlaps.push(overlapOf(claim.subject, metric, metrics));
  }
  return overlaps;
}

/** Most figures equal the fact that their words name in full and fit best, and need no weighing against the rest. */
function plainBinding(claim: FigureClaim, knowledge: Knowledge, carried: Metric | null): Binding | null {
  const overlaps = overlapsFor(claim, knowledge, carried, "synonyms");
  const top = overlaps.reduce((best, { score }) => Math.max(best, score), 0);
  const leading = overlaps
    .filter(({ score }) => score >= top - TIED)
    .sort((a, b) => b.score - a.score || (a.metric.id < b.metric.id ? -1 : 1));
  for (const overlap of leading) {
    // The words are quicker to weigh than the value.
    const fit = overlap.named ? fitFrom(claim.subject, overlap) : null;
    const binding = fit && isFullyNamed(fit) ? bindingFrom(claim, overlap, knowledge, fit) : null;
    if (binding && plainlyAgrees(binding)) return binding;
  }
  return null;
}

function isFullyNamed({ firm, coverage, unsaid, alien }: Fit): boolean {
  return firm && coverage >= 0.8 && !unsaid && !alien;
}

function plainlyAgrees({ agreement, expected, loose }: Binding): boolean {
  const agrees =
    agreement === "equal" || agreement === "hedged" || (agreement === "tolerance" && expected!.formula !== null);
  return agrees && !loose;
}

/** Every fact that a claim may be about. */
export function candidatesFor(claim: FigureClaim, knowledge: Knowledge, carried: Metric | null): Candidate[] {
  const bindings = overlapsFor(claim, knowledge, carried, "topics")
    .map((overlap) => bindingFrom(claim, overlap, knowledge))
    .filter((binding) => binding !== null);
  return candidatesOf(claim, bindings, carried, knowledge.metrics);
}

/** Chooses the fact that a figure is about. `carried` is what the figure before this one was about. */
export function bindFigure(original: FigureClaim, knowledge: Knowledge, carried: Metric | null): Bound {
  const narrow = withImpliedWords(original, original.subject.narrow?.());
  const plain = plainBinding(narrow, knowledge, carried);
  if (plain) return { claim: narrow, binding: plain };
  const claim = withImpliedWords(original);
  return { claim, binding: choose(claim, candidatesFor(claim, knowledge, carried)) };
}
