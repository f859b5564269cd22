import { amended } from "../amended";
import { bindingTo } from "../bind/bind-figure";
import { repeatsValue } from "../bind/binding";
import type { FigureClaim, Role } from "../extract/claim";
import { isSilent } from "../extract/subject";
import type { Metric } from "../facts/metric";
import { lowerAt } from "../text/token";
import { RESTATING_OPENERS } from "../vocabulary/cues";
import { decide, type JudgedFigure } from "./decide";
import type { Setting } from "./judgement";

/** "Another 2,400 members", "34 more". */
function isFurther({ sentence, figure, addition, timing }: FigureClaim): boolean {
  return (
    lowerAt(sentence.tokens, figure.outer.from - 1) === "another" || (addition && !timing.baseline && !timing.time)
  );
}

function hasNoSubject(claim: FigureClaim): boolean {
  const { subject, sentence, figure } = claim;
  return (
    !subject.counted &&
    (subject.elided || isSilent(claim) || RESTATING_OPENERS.before(sentence.tokens, figure.outer.from) !== null)
  );
}

/** "The first half totalled 7,700" says which value it is, so it is not saved by being some other. */
function statesDatedValue({ claim: { role, timing }, binding }: JudgedFigure): boolean {
  return !!binding?.dated && binding.fit.firm && role === "level" && !timing.loose && timing.time?.kind === "named";
}

function rolesToTry({ role, addition, timing }: FigureClaim): readonly Role[] {
  if (role === "level") return ["change", "gap", "share"];
  return addition && !timing.baseline ? ["change", "gap"] : [role];
}

function metricsToTry(judged: JudgedFigure, recent: readonly Metric[]): readonly Metric[] {
  const { claim, binding } = judged;
  if (binding && repeatsValue(binding)) return [];
  const addsToFact = binding !== null && isFurther(claim);
  if (!addsToFact && (!hasNoSubject(claim) || statesDatedValue(judged))) return [];
  // A change that names its fact, and is wrong of it, is not saved by being right of another.
  if (binding?.fit.firm && !isSilent(claim) && (claim.role !== "level" || addsToFact)) return [binding.metric];
  return claim.followsFigure ? recent : recent.slice(0, 1);
}

/** "It was £54k, so that's £42k since": a figure with no subject may be arithmetic on the last one, in any words. */
export function judgeAsArithmetic(
  judged: JudgedFigure,
  setting: Setting,
  recent: readonly Metric[],
): JudgedFigure | null {
  const { claim } = judged;
  const timing = amended(claim.timing, { loose: claim.timing.loose || claim.role === "level" });
  for (const metric of metricsToTry(judged, recent)) {
    for (const role of rolesToTry(claim)) {
      const recast = amended(claim, { role, timing });
      const derived = bindingTo(recast, metric, setting.knowledge);
      if (derived?.expected?.formula && (derived.agreement === "equal" || derived.agreement === "tolerance"))
        return decide(recast, derived, setting);
    }
  }
  return null;
}
