import type { Candidate } from "./candidate";

export interface Choice {
  /** `misdated`: the source gives this very figure, but for another period. */
  outcome: "supports" | "differs" | "misdated" | "reversed" | "opposed";
  candidate: Candidate;
}

/** How much better a sentence must fit than another before it is preferred. Cells of one table need far less. */
const PROSE_MARGIN = 1.5;
const FIRM_MARGIN = 1.8;
const CELL_MARGIN = 0.05;
const PERIOD_WORTH = { same: 0.3, unknown: 0, other: -0.3 } as const;

const worth = ({ score, period }: Candidate): number => score + PERIOD_WORTH[period];

function best(candidates: readonly Candidate[]): Candidate | undefined {
  // Of equals the last wins, since later rows and columns tend to be the more recent.
  return candidates.reduce<Candidate | undefined>(
    (top, each) => (top && (worth(top) - worth(each) || (top.lastDay ?? 0) - (each.lastDay ?? 0)) > 0 ? top : each),
    undefined,
  );
}

function outranks(rival: Candidate, supporter: Candidate): boolean {
  if (rival.table && rival.table === supporter.table) {
    const isLater = (rival.lastDay ?? -Infinity) > (supporter.lastDay ?? Infinity);
    return worth(rival) > worth(supporter) + (isLater ? -CELL_MARGIN : CELL_MARGIN);
  }
  if (rival.headsSaid > supporter.headsSaid && rival.score > supporter.score && !supporter.table) return true;
  if (supporter.agreement === "rounded" && !rival.table && rival.score > supporter.score) return true;
  if (supporter.agreement === "loosely" && rival.score > 0.7 * supporter.score) return true;
  if (rival.period === "same" && supporter.period === "other") return rival.score >= 0.8 * supporter.score;
  const margin = supporter.firm ? FIRM_MARGIN : PROSE_MARGIN;
  return !(supporter.table && rival.table) && rival.score > margin * supporter.score + 0.2;
}

/** The words choose the statement, and only then does its value count. Among equals, an equal value settles it. */
export function choose(candidates: readonly Candidate[]): Choice | null {
  const isOtherTime = ({ period, isDated }: Candidate): boolean => period === "other" && isDated;
  const agreeing = candidates.filter(({ agreement, supports }) => agreement && supports);
  const rivals = candidates.filter((each) => !each.agreement && each.firm && !isOtherTime(each));
  const standing = agreeing.filter((each) => !rivals.some((rival) => outranks(rival, each)));
  const timely = standing.filter((each) => !isOtherTime(each));
  const forwards = timely.filter(({ isReversed }) => !isReversed);
  const supporter = best(forwards.filter(({ agreement }) => agreement === "exactly")) ?? best(forwards);
  if (supporter) return { outcome: "supports", candidate: supporter };
  if (timely.length) return { outcome: "reversed", candidate: best(timely)! };
  const rival = best(rivals);
  const misdated = best(
    agreeing.filter((each) => isOtherTime(each) && each.agreement !== "loosely" && (each.firm || !each.table)),
  );
  if (misdated && (!rival || (rival.period !== "same" && !outranks(rival, misdated))))
    return { outcome: "misdated", candidate: misdated };
  if (rival) return { outcome: "differs", candidate: rival };
  const opposed = best(candidates.filter((each) => each.opposed && each.agreement === "exactly"));
  return opposed ? { outcome: "opposed", candidate: opposed } : null;
}
