import type { FigureClaim } from "../../../../extract/claim";
import { lowerAt } from "../../../../text/token";
import { wordMap } from "../../../../vocabulary/word-table";
import { areComparable } from "../../agreement";
import { pairOf } from "../../pairs";
import { isCurrent, isLengthAsCount, isOldValue, isReversed, isYardstick, standsFor } from "../../stands";
import type { Pairing } from "../pairing";
import { opposes, supports } from "./signal";

type Aspect = (claim: FigureClaim) => unknown;

const isSameIn =
  (aspect: Aspect) =>
  ({ claim, statement }: Pairing): boolean =>
    !!aspect(claim) && aspect(claim) === aspect(statement);
const differsIn =
  (aspect: Aspect) =>
  ({ claim, statement }: Pairing): boolean =>
    aspect(claim) !== aspect(statement);
const clashesIn =
  (aspect: Aspect) =>
  (each: Pairing): boolean =>
    !!aspect(each.claim) && !!aspect(each.statement) && differsIn(aspect)(each);

const RELATIVE_WORDS = wordMap({ now: "this current", earlier: "last previous prior", later: "next coming" });

const rateOf: Aspect = ({ rates }) => rates[0];
const endOf: Aspect = ({ movement }) => movement?.end;

/** Whether it is said to hold now, earlier or later, counted from whatever day its text was written. */
function relativeTimeOf({ timing: { time, loose }, sentence }: FigureClaim): string | null {
  if (!time || loose || time.kind === "named" || time.compares) return null;
  if (time.kind === "ago" || time.kind === "earlier") return "earlier";
  const words = sentence.tokens.slice(time.from, time.to).map(({ lower }) => RELATIVE_WORDS.get(lower));
  return words.find(Boolean) ?? (time.kind === "now" ? "now" : null);
}

/** A bare "16" may be "16%" only after another percentage, though "900 a month" may always be money. */
function isBareWithNoLead({ claim: { figure }, statement, reading }: Pairing): boolean {
  const near = [statement.sentence, statement.sentence.previous];
  return (
    !areComparable(figure, statement.figure) &&
    !statement.rates.length &&
    !reading.figures.some((other) => near.includes(other.sentence) && other.figure.kind === figure.kind)
  );
}

/** "7 days" and "7 near misses". */
function hasUnitForNoun({ figure }: FigureClaim, other: FigureClaim): boolean {
  return !!figure.unit && !other.figure.unit && !!other.subject.counted;
}

/** "The 89-year-old", or "Okell, 89,". */
function isAge({ figure, sentence: { tokens } }: FigureClaim): boolean {
  const isSetOff = [figure.from - 1, figure.to].every((at) => lowerAt(tokens, at) === ",");
  return isSetOff || [figure.to, figure.to + 1].some((at) => lowerAt(tokens, at) === "old");
}

/** The draft has the source's range as two figures. */
function givesBothEnds({ question: { neighbours }, statement: { figure } }: Pairing): boolean {
  return [figure.value, figure.max].every((end) => neighbours.some((other) => other.figure.value === end));
}

/** Whose the two figures are, when they hold, and how each is stated. */
export const MANNER_SIGNALS = {
  sameOwner: supports(({ ownership }) => ownership === "same"),
  otherOwner: opposes(({ ownership }) => ownership === "other"),
  samePeriod: supports(({ period }) => period === "same"),
  otherPeriod: opposes(({ period }) => period === "other"),
  onlyOneIsDated: opposes(differsIn(({ timing }) => !timing.loose && timing.time?.kind === "named")),
  sameTimeOfSpeaking: supports(isSameIn(relativeTimeOf)),
  otherTimeOfSpeaking: opposes(clashesIn(relativeTimeOf)),
  onlyTheirsIsEarlier: opposes(
    ({ claim, statement }) => relativeTimeOf(statement) === "earlier" && !relativeTimeOf(claim) && !isYardstick(claim),
  ),
  bareForUnlike: opposes(isBareWithNoLead),
  pastForPresent: opposes(({ claim, statement }) => isCurrent(claim) && !statement.timing.present),
  onlyOneIsOld: opposes(differsIn(isOldValue)),
  onlyOursIsAYardstick: opposes(({ claim, statement }) => isYardstick(claim) && !isYardstick(statement)),
  onlyTheirsIsAYardstick: opposes(
    ({ claim, statement, period }) => isYardstick(statement) && !isYardstick(claim) && period !== "same",
  ),
  bothAreYardsticks: supports(isSameIn(isYardstick)),
  lengthForCount: opposes(({ claim, statement }) => isLengthAsCount(statement, claim)),
  unitForNoun: opposes(({ claim, statement }) => hasUnitForNoun(claim, statement) || hasUnitForNoun(statement, claim)),
  bothAges: supports(({ claim, statement }) => isAge(claim) && isAge(statement)),
  onlyOneIsAChange: opposes(differsIn(({ role }) => role === "change")),
  otherDirection: opposes(({ claim, statement }) => isReversed(claim, statement)),
  sameEndOfMove: supports(isSameIn(endOf)),
  otherEndOfMove: opposes(clashesIn(endOf)),
  bothLieAhead: supports(isSameIn(({ stance }) => stance !== "actual")),
  otherRate: opposes(clashesIn(rateOf)),
  onlyOneHasARate: opposes(differsIn(({ rates }) => rates.length > 0)),
  sameHedge: supports((each) => !!each.agreement && isSameIn(({ figure }) => figure.hedge)(each)),
  otherUnit: opposes(differsIn(({ figure }) => figure.unit)),
  onlyOneIsARange: opposes((each) => differsIn(({ figure }) => figure.max === undefined)(each) && !givesBothEnds(each)),
  onlyOneIsAnOrdinal: opposes(differsIn(({ figure }) => figure.form === "ordinal")),
  onlyOneIsAScore: opposes(({ question, statement }) => !question.pair !== !pairOf(statement)),
  statedOtherwise: opposes(({ claim, statement }) => !standsFor(statement, claim)),
};
