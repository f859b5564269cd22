import { WEIGHT } from "../../extract/subject";
import { sizeMargin } from "./agreement";
import { isMisdated, type Candidate, type CellPlace } from "./candidate";
import { OWNER } from "./owners";
import { HEAD } from "./word-fit";

export interface Choice {
  /** `misdated`: the source gives this very figure, but for another period. */
  outcome: "supports" | "differs" | "misdated" | "reversed" | "opposed";
  candidate: Candidate;
}

const CELL_MARGIN = 0.15;
const OWNER_MARGIN = 0.3;
const PERIOD_WORTH = { same: 0.3, unknown: 0, other: -0.3 } as const;

const worth = ({ score, period }: Candidate): number => score + PERIOD_WORTH[period];

function best(candidates: readonly Candidate[]): Candidate | undefined {
  // Of equals the last wins, since later rows and columns tend to be the more recent.
  return candidates.reduce<Candidate | undefined>(
    (top, each) => (top && (worth(top) - worth(each) || (top.lastDay ?? 0) - (each.lastDay ?? 0)) > 0 ? top : each),
    undefined,
  );
}

/** Another column of a cell's own row takes a figure from it only if the draft plainly names that one, and not this. */
function isOtherColumn({ saidBy: theirs }: CellPlace, { saidBy: ours }: CellPlace): boolean {
  if (!theirs || !ours) return true;
  const hasOwnWord = ours.some((word) => word.weight >= WEIGHT.leadIn && !theirs.includes(word));
  return !hasOwnWord && theirs.some(({ weight }) => weight >= HEAD);
}

function outranks(rival: Candidate, supporter: Candidate): boolean {
  const [theirs, ours] = [rival.cell, supporter.cell];
  const further = sizeMargin(rival.amount, supporter.amount);
  // The scores of a table and a sentence, or of two tables, are not on one scale.
  if (!theirs || !ours) return !ours && !supporter.firm;
  if (theirs.row.table !== ours.row.table)
    return theirs.ownership >= OWNER.oblique && theirs.ownership > ours.ownership + OWNER_MARGIN;
  const isLater = (rival.lastDay ?? -Infinity) > (supporter.lastDay ?? Infinity);
  const isSameTime = !isLater && rival.period === supporter.period;
  if (theirs.row === ours.row && isSameTime && !isOtherColumn(theirs, ours)) return false;
  return worth(rival) - worth(supporter) > (isLater ? -CELL_MARGIN : CELL_MARGIN + further);
}

/** The words choose the statement, and only then does its value count. Among equals, an equal value settles it. */
export function choose(candidates: readonly Candidate[]): Choice | null {
  const agreeing = candidates.filter(({ agreement, supports }) => agreement && supports);
  const rivals = candidates.filter((each) => !each.agreement && each.firm && !isMisdated(each));
  const standing = agreeing.filter((each) => !rivals.some((rival) => outranks(rival, each)));
  const timely = standing.filter((each) => !isMisdated(each));
  const forwards = timely.filter(({ isReversed }) => !isReversed);
  const supporter = best(forwards.filter(({ agreement }) => agreement === "exactly")) ?? best(forwards);
  if (supporter) return { outcome: "supports", candidate: supporter };
  if (timely.length) return { outcome: "reversed", candidate: best(timely)! };
  const rival = best(rivals);
  const misdated = best(
    agreeing.filter((each) => isMisdated(each) && each.agreement !== "loosely" && (each.firm || !each.cell)),
  );
  if (misdated && (!rival || (rival.period !== "same" && !outranks(rival, misdated))))
    return { outcome: "misdated", candidate: misdated };
  if (rival) return { outcome: "differs", candidate: rival };
  const opposed = best(candidates.filter((each) => each.opposed && each.agreement === "exactly"));
  return opposed ? { outcome: "opposed", candidate: opposed } : null;
}
