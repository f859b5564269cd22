import { amended } from "../amended";
import { bindFigure, bindingTo, type Bound } from "../bind/bind-figure";
import type { FigureClaim } from "../extract/claim";
import type { Metric } from "../facts/metric";
import type { Figure } from "../values/amount";
import { judgeAsArithmetic } from "./as-arithmetic";
import { betweenFigures } from "./between-figures";
import { decide, type JudgedFigure } from "./decide";
import type { Setting } from "./judgement";
import { isAboutTheWorld, isPartOfFactName, staysExcused } from "./not-the-fact";

/** "Plans run from $29 to $79" may state two facts. */
function judgeEnds(claim: FigureClaim, setting: Setting): JudgedFigure | null {
  const end = (value: number): JudgedFigure => {
    const figure: Figure = amended(claim.figure, { value, max: undefined });
    const bound = bindFigure(amended(claim, { figure }), setting.knowledge, null);
    return decide(bound.claim, bound.binding, setting);
  };
  const [low, high] = [end(claim.figure.value), end(claim.figure.max!)];
  if (low.judgement.reason || high.judgement.reason || !low.binding || !high.binding) return null;
  const says = `${low.judgement.says} to ${high.judgement.says}`;
  return {
    ...low,
    claim: amended(low.claim, { figure: claim.figure }),
    judgement: { ...low.judgement, says, notes: [], facts: [...low.judgement.facts!, ...high.judgement.facts!] },
  };
}

/** A figure that names a fact outright and differs from it is wrong, whatever else it adds up to. */
function mayBeWorkedOut({ judgement: { reason }, claim, binding }: JudgedFigure): boolean {
  return reason === "unverified" || (reason === "contradicts" && (claim.subject.elided || !!binding?.fit.unsaid));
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
  if (staysExcused(claim, binding)) return null;
  const judged = decide(claim, binding, setting);
  if (!judged.judgement.reason) return judged;
  if (isPartOfFactName(claim, setting, recent[0])) return null;
  const worked = mayBeWorkedOut(judged) ? betweenFigures(claim, recent, setting) : null;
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
