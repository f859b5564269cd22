import type { FigureClaim } from "../extract/claim";
import { WEIGHT, WordBag, type Subject } from "../extract/subject";
import type { Metric } from "../facts/metric";
import type { Knowledge } from "../facts/truth-index";
import { AKIN, SAME, SYNONYM, termOf } from "../words/terms";
import { comparisonOf, type Comparison } from "./comparison";
import type { Expectation } from "./expectation";
import { fitOf, type Fit } from "./fit";

export interface Binding extends Comparison {
  metric: Metric;
  fit: Fit;
}

/** How much better one fact must fit the words before an equal value elsewhere stops counting. */
const CLEAR_MARGIN = 0.28;
/** What it counts for that the figure before this one was about the same fact. */
const CARRIED_SUPPORT = 0.25;
const WELL_COVERED = 0.88;
const IMPLIED_PRICE = 0.26;

/**
 * The support in words that a value needs before it is taken to be a fact's, by how unlikely the value is to be a
 * coincidence. More is needed when the words at the head of the claim are about something else.
 */
const SUPPORT_NEEDED = { plain: [0.38, 0.19, 0.05, 0], alien: [0.75, 0.45, 0.24, 0] };

function touches({ agreement, elsewhen, forbidden }: Binding): boolean {
  return agreement !== null || elsewhen !== null || forbidden !== null;
}

/** 0 for a value that many facts could agree with ("3", "over 100"), 2 for one that few could ("18,450"). */
function distinctness({ figure }: FigureClaim, { agreement, expected }: Binding): number {
  const digits =
    String(Math.abs(figure.value))
      .replace(".", "")
      .replace(/^0+|0+$/g, "").length + Number(figure.max !== undefined);
  const isClose = expected !== null && Math.abs(figure.value - expected.amount.value) <= 0.1 * Math.abs(figure.value);
  if (agreement === "far" || (agreement === "hedged" && !isClose)) return 0;
  const narrowed = figure.kind !== "count" || figure.value >= 1000;
  if (agreement === "hedged" || agreement === "tolerance") return digits >= 3 || (digits === 2 && narrowed) ? 1 : 0;
  return digits >= 3 || (digits === 2 && narrowed && figure.kind !== "percent") ? 2 : digits === 2 || narrowed ? 1 : 0;
}

function rank({ fit, dated, metric, expected, loose }: Binding, carried: Metric | null): number {
  return (
    fit.score +
    0.35 * fit.coverage +
    (dated ? 0.15 : 0) +
    (metric === carried ? 0.12 : 0) +
    (expected ? 0.05 : 0) -
    (loose ? 0.1 : 0) -
    (metric.isGoal ? 0.02 : 0)
  );
}

function mayOverrule({ fit, loose, expected, metric }: Binding, other: Fit, { figure }: FigureClaim): boolean {
  if (loose || fit.opposed || (!fit.firm && (other.firm || fit.coverage < other.coverage + 0.2))) return false;
  if (!metric.points.length && !metric.isGoal) return fit.coverage >= WELL_COVERED;
  // A price of $29 is not a slip for a revenue of millions, nor 142 clients for a list of three.
  const ratio =
    expected?.amount.value && figure.value ? Math.abs(Math.log10(Math.abs(figure.value / expected.amount.value))) : 0;
  return ratio < 1.3 || (!fit.unsaid && !expected?.points[0].listed);
}

/** With scores too close to call, which fact has the words at the head of the claim. */
function hasBetterHeads({ fit: theirs }: Binding, ours: Fit, { words }: Subject): boolean {
  const close = words
    .map(({ weight, term }, i) => ({ weight, minor: term.minor, rival: theirs.likenesses[i], own: ours.likenesses[i] }))
    .filter(({ weight, minor }) => weight >= WEIGHT.leadIn && !minor);
  const heads = close.filter(({ weight }) => weight === WEIGHT.head);
  if (heads.some(({ rival, own }) => rival >= SYNONYM && own < AKIN) && heads.every(({ rival, own }) => own <= rival))
    return true;
  if (close.some(({ rival, own }) => own > rival)) return false;
  // The rival has the very word, where this fact has only a synonym; or this fact has a word that the claim lacks.
  if (close.some(({ weight, rival, own }) => weight >= WEIGHT.borrowed && rival === SAME && own < SAME)) return true;
  return ours.unsaid && !theirs.unsaid && close.every(({ rival, weight }) => rival > 0 || weight <= WEIGHT.leadIn);
}

/** Whether one fact fits the words so much better that the other's equal value is no support. */
function outfits(rival: Binding, { fit, dated, expected }: Binding, claim: FigureClaim): boolean {
  if (!mayOverrule(rival, fit, claim)) return false;
  const { timing, subject } = claim;
  const lead = rival.fit.score - fit.score;
  const grainOf = (each: Expectation | null): string => each?.points[0].period?.grain ?? "day";
  // With no period named, a total is meant sooner than one quarter's figure.
  const isTotalMeant =
    !timing.time?.periods.length && grainOf(rival.expected) !== "day" && grainOf(expected) === "day" && !fit.unsaid;
  if (lead > CLEAR_MARGIN * (isTotalMeant ? 2 : 1)) return true;
  if (lead < -0.1 || isTotalMeant) return false;
  if (rival.dated && !dated && !timing.loose && rival.fit.coverage >= fit.coverage - 0.1 && !expected?.points[0].toDate)
    return true;
  return rival.fit.coverage >= WELL_COVERED && rival.expected !== null && hasBetterHeads(rival, fit, subject);
}

function isSupported(claim: FigureClaim, binding: Binding, isCarried: boolean): boolean {
  const { fit, agreement, expected } = binding;
  if (fit.opposed || (fit.qualified && distinctness(claim, binding) < 2)) return false;
  if (
    agreement === "far" ||
    (agreement === "hedged" && claim.figure.hedge !== "about" && distinctness(claim, binding) === 0 && !fit.firm)
  )
    return fit.firm || (!fit.alien && fit.support >= 0.38 && agreement !== "far");
  // Arithmetic offers many values, so one of them agrees by chance more easily.
  const byChance = Number(binding.loose) + Number(claim.role === "change" && expected?.formula !== null);
  // The right period, or an uncommon unit, is a second coincidence.
  const { unit } = claim.figure;
  const confirmed =
    (binding.dated && !claim.timing.loose && !expected?.points[0].toDate) ||
    (unit !== undefined && unit === expected?.amount.unit && (unit.dimension !== "time" || claim.figure.value > 100));
  const level = Math.max(0, distinctness(claim, binding) + Number(confirmed) - byChance);
  // A sentence with no subject of its own is not about something else.
  const isSilent = !claim.subject.words.some(
    ({ term, weight, outside }) => !outside && !term.minor && weight >= WEIGHT.leadIn,
  );
  const leansBack = claim.role !== "level" || claim.stance !== "actual";
  if (isCarried && leansBack && !claim.subject.counted && !fit.measuresElse && agreement !== "hedged") return true;
  const support =
    fit.support + (isCarried && !fit.alien ? CARRIED_SUPPORT * (leansBack ? 1.6 : 1) : 0) + (isSilent ? 0.05 : 0);
  return fit.firm || support >= SUPPORT_NEEDED[fit.alien ? "alien" : "plain"][level];
}

function speaksOfGoal({ stance, namesGoal, role }: FigureClaim): boolean {
  return stance !== "actual" || namesGoal || role === "gap" || role === "share";
}

/** A goal need not say "goal", nor a price "price". */
function withImpliedWords(claim: FigureClaim): Subject {
  const bag = new WordBag();
  for (const word of claim.subject.words) bag.put(word);
  if (speaksOfGoal(claim)) bag.put({ term: termOf("goal"), weight: WEIGHT.head, text: "goal" });
  if (claim.figure.kind === "money")
    bag.put({ term: termOf("price"), weight: IMPLIED_PRICE, text: claim.sentence.tokens[claim.figure.from].text });
  return { ...claim.subject, words: bag.words() };
}

export function bindingTo(claim: FigureClaim, metric: Metric, knowledge: Knowledge): Binding | null {
  const comparison = comparisonOf(claim, metric, knowledge);
  if (!comparison) return null;
  const { expected, agreement, dated, loose, elsewhen, forbidden } = comparison;
  return {
    expected,
    agreement,
    dated,
    loose,
    elsewhen,
    forbidden,
    metric,
    fit: fitOf(claim.subject, metric, knowledge.metrics),
  };
}

/**
 * Chooses the fact that a figure is about. Words decide; among facts that fit them equally well, an equal value settles
 * it. `carried` is what the figure before this one was about.
 */
export function bindFigure(
  original: FigureClaim,
  knowledge: Knowledge,
  carried: Metric | null,
): { claim: FigureClaim; binding: Binding | null } {
  const claim = { ...original, subject: withImpliedWords(original) };
  const { subject, figure, role } = claim;
  const candidates = knowledge.metrics.near(
    subject.words.filter(({ weight }) => weight >= WEIGHT.tail).map(({ term }) => term),
  );
  for (const metric of knowledge.metrics.holding(figure.value)) candidates.add(metric);
  if (carried) candidates.add(carried);
  const bindings: Binding[] = [];
  for (const metric of candidates) {
    const binding = metric.isGoal && !speaksOfGoal(claim) ? null : bindingTo(claim, metric, knowledge);
    if (binding) bindings.push(binding);
  }
  const hint = subject.elided || role !== "level" ? carried : null;
  const ranks = new Map(bindings.map((binding) => [binding, rank(binding, hint)]));
  bindings.sort((a, b) => ranks.get(b)! - ranks.get(a)! || (a.metric.id < b.metric.id ? -1 : 1));

  const rivals = bindings.filter(
    (binding) =>
      !touches(binding) &&
      !(binding.metric.isGoal && (!binding.expected || (claim.stance === "future" && !claim.namesGoal))),
  );
  const best = bindings.find(({ fit, loose }) => fit.firm && !loose);
  const settled = bindings.filter((binding) => {
    if (!touches(binding) || !isSupported(claim, binding, binding.metric === carried)) return false;
    // Any large fact is "over 10", so a far bound settles nothing.
    if (
      binding.agreement === "far" &&
      best &&
      best !== binding &&
      !touches(best) &&
      ranks.get(best)! > ranks.get(binding)! + 0.01
    )
      return false;
    return !rivals.some((rival) => outfits(rival, binding, claim));
  });
  const agreeing = settled.find(({ agreement }) => agreement !== null && agreement !== "far");
  const chosen =
    agreeing && !outfits(settled[0], agreeing, claim) && !(settled[0].forbidden && agreeing.agreement !== "equal")
      ? agreeing
      : settled[0];
  return { claim, binding: chosen ?? best ?? null };
}
