import { bindFigure, bindingTo, type Binding, type Bound } from "../bind/bind-figure";

import type { FigureClaim } from "../extract/claim";
import { isSilent, WEIGHT } from "../extract/subject";
import type { Metric } from "../facts/metric";
import type { Figure } from "../values/amount";
import { qualifiesNoun } from "../extract/subject-terms";
import { RESTATING_OPENERS, SOURCE_AFTER } from "../vocabulary/cues";
import { AKIN, likeness, SYNONYM, termOf } from "../words/terms";
import { lowerAt } from "../text/token";
import { antiFact } from "./anti-fact";
import { betweenFigures } from "./between-figures";
import { contradicts } from "./contradicts";
import type { FigureCase, FigureRule } from "./figure-case";
import { internalOnly } from "./internal-only";
import type { Judgement, Setting } from "./judgement";
import { safePattern } from "./safe-pattern";
import { stale } from "./stale";
import { supported } from "./supported";
import { unverified } from "./unverified";

/** The verdict table: the first row that applies decides. */
const RULES: readonly FigureRule[] = [internalOnly, antiFact, stale, supported, contradicts, safePattern];

export interface JudgedFigure {
  judgement: Judgement;
  /** The claim with the subject that it was bound by. */
  claim: FigureClaim;
  binding: Binding | null;
}

function decide(claim: FigureClaim, binding: Binding | null, setting: Setting): JudgedFigure {
  const figureCase: FigureCase = {
    text: setting.text,
    knowledge: setting.knowledge,
    audience: setting.audience,
    claim,
    binding,
  };
  for (const rule of RULES) {
    const judgement = rule(figureCase);
    if (judgement) return { judgement, claim, binding };
  }
  return { judgement: unverified(figureCase), claim, binding };
}

/** A cited figure is the company's own only if its words name a fact and nothing else: no "US trucks", no "industry". */
function isAboutTheWorld({ citation, own, subject }: FigureClaim, { fit, agreement }: Binding): boolean {
  if (!citation || own || agreement === "equal") return false;
  const isCiting = (text: string): boolean =>
    citation.includes(text) || SOURCE_AFTER.has(text.toLowerCase()) || text.toLowerCase() === "according";
  return (
    !fit.firm ||
    (fit.unsaid && fit.coverage < 0.6) ||
    subject.words.some(
      ({ term, weight, text, outside }, i) =>
        weight >= WEIGHT.leadIn && !outside && !term.minor && fit.likenesses[i] < AKIN && !isCiting(text),
    )
  );
}

/** What looked like no claim is one after all if it names a fact in full, and is of that fact's size. */
function isPlainlyAbout({ role, figure, sentence }: FigureClaim, { fit, expected }: Binding): boolean {
  const isOfItsSize = !expected || figure.unit !== undefined || figure.value * 2.5 >= expected.amount.value;
  return (
    role !== "age" &&
    lowerAt(sentence.tokens, figure.outer.from - 1) !== "your" &&
    fit.firm &&
    fit.coverage > 0.95 &&
    !fit.alien &&
    isOfItsSize
  );
}

/** The "30" of "30-day retention" only names `retention_30d`. */
function isPartOfName(
  { figure, sentence, subject, followsFigure }: FigureClaim,
  { knowledge: { metrics } }: Setting,
  last: Metric | undefined,
): boolean {
  const isMeasuredAt =
    figure.unit?.dimension === "time" &&
    (/^(after|at)$/.test(lowerAt(sentence.tokens, figure.outer.from - 1)) ||
      lowerAt(sentence.tokens, figure.from + 1) === "-");
  if (
    figure.kind === "money" ||
    figure.kind === "percent" ||
    (figure.max === undefined && !isMeasuredAt && !qualifiesNoun(sentence.tokens, figure))
  )
    return false;
  const numbers = [figure.numeral, figure.second].flatMap((numeral) => (numeral ? termOf(String(numeral.value)) : []));
  const nouns = subject.words.filter(({ outside, term }) => !outside && !term.minor && term.id !== numbers[0].id);
  return [...metrics.near(numbers)].some(
    (metric) =>
      numbers.every((number) => metric.terms.some(({ id }) => id === number.id)) &&
      ((followsFigure && metric === last) ||
        nouns.some(({ term }) => metric.terms.some((other) => likeness(term, other) >= SYNONYM))),
  );
}

/** "Plans run from $29 to $79" may state two facts. */
function judgeEnds(claim: FigureClaim, setting: Setting): JudgedFigure | null {
  const end = (value: number): JudgedFigure => {
    const figure: Figure = { ...claim.figure, value, max: undefined };
    const bound = bindFigure({ ...claim, figure }, setting.knowledge, null);
    return decide(bound.claim, bound.binding, setting);
  };
  const [low, high] = [end(claim.figure.value), end(claim.figure.max!)];
  if (low.judgement.reason || high.judgement.reason || !low.binding || !high.binding) return null;
  const says = `${low.judgement.says} to ${high.judgement.says}`;
  return {
    ...low,
    claim: { ...low.claim, figure: claim.figure },
    judgement: { ...low.judgement, says, notes: [], facts: [...low.judgement.facts!, ...high.judgement.facts!] },
  };
}

/** "It was £54k, so that's £42k since": a figure with no subject may be arithmetic on the last one, in any words. */
function judgeAsArithmetic(
  { claim, binding }: JudgedFigure,
  setting: Setting,
  recent: readonly Metric[],
): JudgedFigure | null {
  const isExplained = binding !== null && (binding.agreement ?? binding.elsewhen ?? binding.forbidden) !== null;
  const isFurther =
    binding !== null &&
    (lowerAt(claim.sentence.tokens, claim.figure.outer.from - 1) === "another" ||
      (claim.addition && !claim.timing.baseline && !claim.timing.time));
  const hasNoSubject =
    claim.subject.elided ||
    isSilent(claim) ||
    RESTATING_OPENERS.before(claim.sentence.tokens, claim.figure.outer.from) !== null;
  if (
    isExplained ||
    (binding?.dated &&
      binding.fit.firm &&
      claim.role === "level" &&
      !claim.timing.loose &&
      !isFurther &&
      claim.timing.time?.kind === "named") ||
    (!isFurther && (claim.subject.counted || !hasNoSubject))
  )
    return null;
  // A change that names its fact, and is wrong of it, is not saved by being right of another.
  const metrics =
    binding?.fit.firm && !isSilent(claim) && (claim.role !== "level" || isFurther)
      ? [binding.metric]
      : claim.followsFigure
        ? recent
        : recent.slice(0, 1);
  for (const metric of metrics) {
    for (const role of claim.role === "level"
      ? (["change", "gap", "share"] as const)
      : claim.addition && !claim.timing.baseline
        ? (["change", "gap"] as const)
        : [claim.role]) {
      const recast = {
        ...claim,
        role,
        timing: { ...claim.timing, loose: claim.timing.loose || claim.role === "level" },
      };
      const derived = bindingTo(recast, metric, setting.knowledge);
      if (derived?.expected?.formula && (derived.agreement === "equal" || derived.agreement === "tolerance"))
        return decide(recast, derived, setting);
    }
  }
  return null;
}

/** Null when the figure turns out to be no claim. `recent` is what the last few figures were about, the latest first. */
export function judgeFigure(original: FigureClaim, setting: Setting, recent: readonly Metric[]): JudgedFigure | null {
  const bound = Number.isNaN(original.figure.value)
    ? { claim: original, binding: null }
    : bindFigure(original, setting.knowledge, recent[0] ?? null);
  return judgeBoundFigure(original, bound, setting, recent);
}

/** Judges a figure once its fact has been chosen. */
export function judgeBoundFigure(
  original: FigureClaim,
  bound: Bound,
  setting: Setting,
  recent: readonly Metric[],
): JudgedFigure | null {
  const { claim } = bound;
  const binding = bound.binding && !isAboutTheWorld(claim, bound.binding) ? bound.binding : null;
  if (claim.excused && !(binding && isPlainlyAbout(claim, binding))) return null;
  const judged = decide(claim, binding, setting);
  if (!judged.judgement.reason) return judged;
  if (isPartOfName(claim, setting, recent[0])) return null;
  const worked =
    judged.judgement.reason === "unverified" || judged.judgement.reason === "contradicts"
      ? betweenFigures(claim, recent, setting)
      : null;
  if (worked) return { judgement: worked, claim, binding: null };
  return (
    (claim.figure.max === undefined ? judgeAsArithmetic(judged, setting, recent) : judgeEnds(original, setting)) ??
    judged
  );
}

/** Judges a figure against a fact that someone else has said it is about. */
export function judgeLinkedFigure(
  claim: FigureClaim,
  metrics: readonly Metric[],
  setting: Setting,
): JudgedFigure | null {
  const bindings = metrics.flatMap((metric) => bindingTo(claim, metric, setting.knowledge) ?? []);
  const binding = bindings.find(({ agreement }) => agreement) ?? bindings.find(({ loose }) => !loose);
  return binding ? decide(claim, binding, setting) : null;
}
