import type { FigureClaim } from "../extract/claim";
import { WEIGHT, type Subject } from "../extract/subject";
import type { Metric } from "../facts/metric";
import { lowerAt } from "../text/token";
import { AKIN, SAME, SYNONYM } from "../words/terms";
import type { Comparison } from "./comparison";
import type { Expectation } from "./expectation";
import type { Fit } from "./fit";

export interface Binding extends Comparison {
  metric: Metric;
  fit: Fit;
}

/** How much better one fact must fit the words before an equal value elsewhere stops counting. */
const CLEAR_MARGIN = 0.28;
/** What it counts for that the figure before this one was about the same fact. */
const CARRIED_SUPPORT = 0.25;
const WELL_COVERED = 0.88;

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

function mayOverrule(
  { fit, loose, expected, metric }: Binding,
  { fit: other, dated, expected: own }: Binding,
  { figure }: FigureClaim,
): boolean {
  if (loose || fit.opposed || (!fit.firm && (other.firm || fit.coverage < other.coverage + 0.2))) return false;
  if (expected?.points[0].date) return fit.coverage >= WELL_COVERED;
  if (!metric.points.length && !metric.isGoal) return fit.coverage >= WELL_COVERED;
  if (figure.unit && own?.amount.unit === figure.unit && expected?.amount.unit !== figure.unit && fit.coverage < 1)
    return false;
  // A price of $29 is not a slip for a revenue of millions, nor 142 clients for a list of three.
  const ratio =
    expected?.amount.value && figure.value ? Math.abs(Math.log10(Math.abs(figure.value / expected.amount.value))) : 0;
  return ratio < 1.3 || (!fit.unsaid && !expected?.points[0].listed && !(dated && other.firm));
}

/** With scores too close to call, which fact has the words at the head of the claim. */
function hasBetterHeads({ fit: theirs }: Binding, ours: Fit, { words }: Subject): boolean {
  const close = words
    .map(({ weight, term }, i) => ({ weight, minor: term.minor, rival: theirs.likenesses[i], own: ours.likenesses[i] }))
    .filter(({ weight, minor }) => weight >= WEIGHT.leadIn && !minor);
  if (
    words.some(
      ({ weight }, i) =>
        weight >= WEIGHT.leadIn && ours.likenesses[i] === SAME && !theirs.likenesses[i] && words[i].term.minor,
    ) &&
    !ours.unsaid
  )
    return false;
  const heads = close.filter(({ weight }) => weight === WEIGHT.head);
  if (heads.some(({ rival, own }) => rival >= SYNONYM && own < AKIN) && heads.every(({ rival, own }) => own <= rival))
    return true;
  if (close.some(({ rival, own }) => own > rival)) return false;
  // The rival has the very word, where this fact has only a synonym; or this fact has a word that the claim lacks.
  if (close.some(({ weight, rival, own }) => weight >= WEIGHT.borrowed && rival === SAME && own < SAME)) return true;
  return ours.unsaid && !theirs.unsaid && close.every(({ rival, weight }) => rival > 0 || weight <= WEIGHT.leadIn);
}

/** Whether one fact fits the words so much better that the other's equal value is no support. */
function outfits(rival: Binding, binding: Binding, claim: FigureClaim): boolean {
  if (!mayOverrule(rival, binding, claim)) return false;
  const { fit, dated, expected } = binding;
  const { timing, subject } = claim;
  const lead = rival.fit.score - fit.score;
  const hasOwnHead = (has: Fit, lacks: Fit): boolean =>
    subject.words.some(
      ({ weight, term }, i) =>
        weight === WEIGHT.head && term.id !== "goal" && has.likenesses[i] >= SYNONYM && lacks.likenesses[i] < AKIN,
    );
  // The word that tells the two apart stands right by the figure, and is this fact's.
  if (hasOwnHead(fit, rival.fit) && !hasOwnHead(rival.fit, fit) && fit.coverage >= 0.45) return false;
  const grainOf = (each: Expectation | null): string => each?.points[0].period?.grain ?? "day";
  // With no period named, a total is meant sooner than one quarter's figure.
  const isTotalMeant =
    !timing.time?.periods.length && grainOf(rival.expected) !== "day" && grainOf(expected) === "day" && !fit.unsaid;
  const hasThePeriod = dated && !timing.loose && !rival.dated && grainOf(rival.expected) === "day";
  if (
    lead >
    CLEAR_MARGIN *
      (isTotalMeant ||
      hasThePeriod ||
      (rival.fit.unsaid && !fit.unsaid) ||
      (rival.fit.coverage < WELL_COVERED && fit.coverage >= WELL_COVERED)
        ? 2
        : 1)
  )
    return true;
  if (lead < -0.1 || isTotalMeant || hasThePeriod) return false;
  // Two facts differ by a name, and a heading gives the other one's.
  if (
    fit.unsaid &&
    lead > 0.15 &&
    rival.fit.coverage >= fit.coverage + 0.25 &&
    fit.likenesses.every((own, i) => own <= rival.fit.likenesses[i])
  )
    return true;
  if (rival.dated && !dated && !timing.loose && rival.fit.coverage >= fit.coverage - 0.1 && !expected?.points[0].toDate)
    return true;
  return rival.fit.coverage >= WELL_COVERED && rival.expected !== null && hasBetterHeads(rival, fit, subject);
}

/** A sentence with no subject of its own is not about something else. */
export function isSilent({ subject }: FigureClaim): boolean {
  return !subject.words.some(({ term, weight, outside }) => !outside && !term.minor && weight >= WEIGHT.leadIn);
}

function isSupported(claim: FigureClaim, binding: Binding, isCarried: boolean): boolean {
  const { fit, agreement, expected } = binding;
  if (fit.opposed || (fit.qualified && distinctness(claim, binding) < 2)) return false;
  if (fit.firm) return true;
  if (
    agreement === "far" ||
    (agreement === "hedged" && claim.figure.hedge !== "about" && distinctness(claim, binding) === 0)
  )
    return !fit.alien && fit.support >= SUPPORT_NEEDED.plain[0] && agreement !== "far";
  // Arithmetic offers many values, so one of them agrees by chance more easily.
  const byChance = Number(binding.loose) + Number(claim.role === "change" && expected?.formula !== null);
  // The right period, or an uncommon unit, is a second coincidence.
  const { unit } = claim.figure;
  if (
    claim.namesGoal &&
    !claim.subject.counted &&
    !fit.measuresElse &&
    agreement === "equal" &&
    binding.metric.targets.includes(expected!.points[0])
  )
    return true;
  const confirmed =
    (binding.dated && !claim.timing.loose && !expected?.points[0].toDate) ||
    (unit !== undefined && unit === expected?.amount.unit && (unit.dimension !== "time" || claim.figure.value > 100));
  const namesOtherMeasure = claim.subject.words.some(
    ({ term, weight }, i) => weight === WEIGHT.head && !fit.likenesses[i] && term.contrasts.length > 0,
  );
  // A row or a label says outright what its figure is, so no coincidence makes up for it.
  const { row, tokens } = claim.sentence;
  const most = fit.alien && (row.length > 0 || lowerAt(tokens, claim.figure.outer.from - 1) === ":") ? 1 : 3;
  const level = Math.min(
    most,
    Math.max(0, distinctness(claim, binding) + Number(confirmed && !row.length && !namesOtherMeasure) - byChance),
  );
  const leansBack = claim.role !== "level" || claim.stance !== "actual";
  if (isCarried && leansBack && !claim.subject.counted && !fit.measuresElse && agreement !== "hedged") return true;
  const support =
    fit.support + (isCarried && !fit.alien ? CARRIED_SUPPORT * (leansBack ? 1.6 : 1) : 0) + (fit.blank ? 0.05 : 0);
  return support >= SUPPORT_NEEDED[fit.alien ? "alien" : "plain"][level];
}

/** Words decide; among facts that fit them equally well, an equal value settles it. */
export function choose(claim: FigureClaim, bindings: readonly Binding[], carried: Metric | null): Binding | null {
  const hint = claim.subject.elided || claim.role !== "level" ? carried : null;
  const ranked = bindings.toSorted((a, b) => rank(b, hint) - rank(a, hint) || (a.metric.id < b.metric.id ? -1 : 1));
  // A plain "will" may be about today's value, so a goal cannot overrule that.
  const isIdleGoal = ({ metric, expected }: Binding): boolean =>
    metric.isGoal && (!expected || (claim.stance !== "goal" && !claim.namesGoal));
  // A sentence does not give one fact two values for one time, whatever words its figures share.
  const isJustStated = ({ metric }: Binding): boolean =>
    metric === carried &&
    claim.followsFigure &&
    (claim.subject.elided || !claim.subject.counted) &&
    claim.role === "level" &&
    claim.stance === "actual" &&
    claim.timing.loose &&
    !claim.timing.past;
  const rivals = ranked.filter((binding) => !touches(binding) && !isIdleGoal(binding) && !isJustStated(binding));
  const best = ranked.find(({ fit, loose }) => fit.firm && !loose);
  const settled = ranked.filter((binding) => {
    if (!touches(binding) || !isSupported(claim, binding, binding.metric === carried)) return false;
    // Any large fact is "over 10", so a far bound settles nothing.
    if (binding.agreement === "far" && best && !touches(best) && rank(best, hint) > rank(binding, hint) + 0.01)
      return false;
    if (binding.metric === carried && binding.agreement === "equal" && isSilent(claim)) return true;
    return !rivals.some((rival) => outfits(rival, binding, claim));
  });
  const [first] = settled;
  const agreeing = settled.find(({ agreement }) => agreement !== null && agreement !== "far");
  const prevails =
    agreeing &&
    (agreeing === first || (!outfits(first, agreeing, claim) && (!first.forbidden || agreeing.agreement === "equal")));
  return (prevails ? agreeing : first) ?? best ?? null;
}
