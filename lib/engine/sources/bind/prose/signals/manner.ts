import type { FigureClaim } from "../../../../extract/claim";
import { hasWord, lowerAt } from "../../../../text/token";
import { wordMap } from "../../../../vocabulary/word-table";
import { areComparable } from "../../agreement";
import { pairOf } from "../../pairs";
import { isCurrent, isLengthAsCount, isOldValue, isReversed, isYardstick, standsFor } from "../../stands";
import { OFFERING_WORDS, STANDING_WORDS } from "../../../vocabulary";
import { clauseOf } from "../clause";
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

/** The price before an offer, or the state before a change: "the list price", "what you pay today". */
function isStandingOne(claim: FigureClaim, figures: readonly FigureClaim[]): boolean {
  const { from, to } = clauseOf(claim, figures);
  return hasWord(claim.sentence.tokens, STANDING_WORDS, from, to);
}

/** The 130 of "45 of your 130 stores", and the 22 of "22 freezers, of which 14". */
function isWhole(claim: FigureClaim, figures: readonly FigureClaim[]): boolean {
  const { tokens } = claim.sentence;
  const at = figures.findIndex(({ start }) => start === claim.start);
  const [before, after] = [figures[at - 1], figures[at + 1]].map((other) =>
    other?.sentence === claim.sentence && other.figure.value < claim.figure.value ? other.figure : null,
  );
  const wordsAt = (from: number, to: number): string =>
    tokens
      .slice(from, to)
      .map(({ lower }) => lower)
      .join(" ");
  return (
    (!!before && /^(out )?of( \w+)?$/.test(wordsAt(before.to, claim.figure.outer.from))) ||
    (!!after &&
      [after.outer.from - 2, after.to].some((from) =>
        /^of (which|whom|them|those|these)$/.test(wordsAt(from, from + 2)),
      ))
  );
}

const isOnlyTheirs =
  (test: (claim: FigureClaim, figures: readonly FigureClaim[]) => boolean) =>
  ({ claim, question, statement, reading }: Pairing): boolean =>
    test(statement, reading.figures) && !test(claim, question.neighbours);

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
  onlyTheirsIsTheStandingOne: opposes(isOnlyTheirs(isStandingOne)),
  standingForOffer: opposes(
    (each) =>
      isOnlyTheirs(isStandingOne)(each) &&
      hasWord(each.claim.sentence.tokens, OFFERING_WORDS, 0, each.claim.figure.from),
  ),
  onlyTheirsIsAWhole: opposes(isOnlyTheirs(isWhole)),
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
