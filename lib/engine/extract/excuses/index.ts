import { isBareHour, isMeetingLength, isWorkingPattern } from "./arrangements";
import type { Excuse } from "./excuse";
import { isHypothetical, isRequested, isSuggestedGift } from "./asked-or-imagined";
import { isJobRequirement } from "./job-requirement";
import {
  continuesAnOrder,
  countsTheText,
  isIdleHalf,
  isPartOfName,
  isSmallTalk,
  isUnitOfMoney,
  numbersAPoint,
  onlyPoints,
} from "./manner-of-speaking";

const EXCUSES: readonly Excuse[] = [
  countsTheText,
  isMeetingLength,
  isWorkingPattern,
  isBareHour,
  isRequested,
  isJobRequirement,
  isHypothetical,
  isSuggestedGift,
  isUnitOfMoney,
  isPartOfName,
  isIdleHalf,
  continuesAnOrder,
  numbersAPoint,
  onlyPoints,
  isSmallTalk,
];

/** Whether a figure is one of the things that are no claim, judged by its sentence alone. */
export const isExcused: Excuse = (reading, figure, stretch) =>
  EXCUSES.some((excuse) => excuse(reading, figure, stretch));
