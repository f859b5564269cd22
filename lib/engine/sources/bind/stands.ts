import type { FigureClaim } from "../../extract/claim";
import { hasWord, lowerAt, type Token } from "../../text/token";
import { inUnitOf } from "../../values/compare";
import { DIRECTIONS } from "../../vocabulary/cues";
import {
  ACHIEVING_WORDS,
  BEFORE_THE_DENIED,
  FORMER_WORDS,
  FORWARD_WORDS,
  HOPING_WORDS,
  LOOKING_BACK,
  SAVING_WORDS,
  STANDING_WORDS,
  SUPPOSING_WORDS,
} from "../vocabulary";
import { areComparable } from "./agreement";
import { matchPeriods } from "./periods";

const AIM = /^(?:goal|target|forecast)$/;
const MULTIPLYING = /^(?:doubl|tripl|trebl|quadrupl|halv)(?:ed|ing)$/;
/** "To $11 million" is this many tokens long. */
const END_REACH = 4;
const NEGATION_REACH = 4;
const NEGATION = /^(?:not?|never|yet|nowhere)$|n't$/;

/** "Up from $4M", or "$4M a year ago". */
export function isOldValue({ role, movement, timing: { time, loose } }: FigureClaim): boolean {
  return (
    role === "level" && (movement?.end === "from" || (!loose && (time?.kind === "ago" || time?.kind === "earlier")))
  );
}

/** It is what another figure is set against: an old value, "versus $4M", or "instead of $90". */
export function isYardstick(claim: FigureClaim): boolean {
  const { sentence, figure, followsFigure } = claim;
  const { from } = figure.outer;
  const isCompared = followsFigure && lowerAt(sentence.tokens, from - 1) === "from";
  return (
    isOldValue(claim) ||
    isCompared ||
    LOOKING_BACK.occursIn(sentence.tokens, Math.max(0, from - (followsFigure ? 3 : 5)), from)
  );
}

/** It is said in the present tense, of no other time. */
export function isCurrent(claim: FigureClaim): boolean {
  const { present, past, time, loose } = claim.timing;
  return present && !past && !isOldValue(claim) && (!time || loose || time.kind === "now");
}

/** "Not yet at $6M" denies its figure, where "why not try six weeks", "if it has not grown 25%" and "never exceeds 14" do not. */
function isNegated(tokens: readonly Token[], at: number): boolean {
  if (hasWord(tokens, SUPPOSING_WORDS, 0, at)) return false;
  let before = at - 1;
  while (before > at - NEGATION_REACH && BEFORE_THE_DENIED.has(lowerAt(tokens, before))) before--;
  return NEGATION.test(lowerAt(tokens, before));
}

/** The source only hopes for the figure, or denies it, and the draft states it as reached. */
function isOnlyHoped(claim: FigureClaim, { stance, figure, sentence }: FigureClaim): boolean {
  const { tokens } = claim.sentence;
  if (claim.stance !== "actual" || claim.namesGoal || hasWord(tokens, FORWARD_WORDS, 0, claim.figure.to + 4))
    return false;
  const { from, to } = figure.outer;
  const words = sentence.tokens;
  if (stance === "future") return hasWord(tokens, ACHIEVING_WORDS, claim.figure.from - 4, claim.figure.from);
  if (stance === "denied") return isNegated(words, from) && !tokens.some(({ lower }) => NEGATION.test(lower));
  if (stance === "actual") return false;
  // "The Pro Plan" is a name, and "Expect to pay $6" tells what it costs.
  const isHope = ({ lower, text, capital }: Token, at: number): boolean =>
    HOPING_WORDS.has(lower) && text !== "Expect" && (!capital || at === 0);
  return words.slice(0, from).some(isHope) || words.slice(to, to + 4).some(({ lower }) => AIM.test(lower));
}

/** "A family of four" is not "four years", though "Leo, 3" is three years old. */
export function isLengthAsCount(
  { figure: { unit }, role }: FigureClaim,
  { figure, subject, sentence }: FigureClaim,
): boolean {
  const namesUnit = sentence.tokens.some(({ lower }) => unit && lower.startsWith(unit.name));
  return unit?.dimension === "time" && role !== "age" && figure.kind === "count" && !subject.elided && !namesUnit;
}

/** The $16M of "up from $16M" after the new value, or of "to $11M from $16M". */
function startsAMove({ movement, followsFigure, sentence: { tokens }, figure }: FigureClaim): boolean {
  if (movement) return movement.end === "from" && movement.other !== null;
  const at = figure.outer.from - 1;
  const isAfterTo = tokens.slice(Math.max(0, at - END_REACH), at).some(({ lower }) => lower === "to");
  return followsFigure && lowerAt(tokens, at) === "from" && isAfterTo && figure.kind !== "count";
}

function endsAMove({ movement, sentence: { tokens }, figure }: FigureClaim): boolean {
  const followsTo = lowerAt(tokens, figure.outer.from - 1) === "to";
  return (
    movement?.end === "to" || (followsTo && tokens.slice(0, figure.from).some(({ lower }) => MULTIPLYING.test(lower)))
  );
}

/** The source has "fell to $11M from $16M", and the draft has "fell to $16M", or just "was $16M". */
function isStartAsEnd(statement: FigureClaim, claim: FigureClaim): boolean {
  const { time, loose } = claim.timing;
  // A draft may tell of the move before, which ended there.
  const isOfThatTime =
    !!time &&
    !loose &&
    (time.kind === "ago" || time.kind === "earlier" || matchPeriods(time, statement.timing.time) === "same");
  if (isOfThatTime) return false;
  if (!startsAMove(statement)) return statement.followsFigure && isYardstick(statement) && endsAMove(claim);
  const { tokens } = claim.sentence;
  const mayLookBack =
    !!time ||
    !!claim.movement ||
    isYardstick(claim) ||
    hasWord(tokens, STANDING_WORDS) ||
    hasWord(tokens, FORMER_WORDS);
  return endsAMove(claim) || !mayLookBack;
}

/** Whether the source states its figure as the draft does: a goal is no result, a change no level, nor an old value today's. */
export function standsFor(statement: FigureClaim, claim: FigureClaim): boolean {
  const isChangeAsLevel =
    statement.role === "change" &&
    !statement.addition &&
    claim.role === "level" &&
    isCurrent(claim) &&
    claim.figure.kind !== "quantity" &&
    !claim.sentence.tokens.some(({ lower }) => DIRECTIONS.has(lower) || SAVING_WORDS.has(lower));
  const isOtherRate =
    claim.rates.length > 0 && statement.rates.length > 0 && !claim.rates.some((rate) => statement.rates.includes(rate));
  return (
    !isOnlyHoped(claim, statement) &&
    !isChangeAsLevel &&
    !isOtherRate &&
    !(isOldValue(statement) && isCurrent(claim)) &&
    !isStartAsEnd(statement, claim)
  );
}

/** Two figures that could not both be true of one subject. */
export function areAlike(a: FigureClaim, b: FigureClaim): boolean {
  const isLikeSized =
    a.figure.unit === b.figure.unit || Math.abs(Math.log(inUnitOf(a.figure, b.figure).value / a.figure.value)) < 1;
  return (
    areComparable(a.figure, b.figure) &&
    (!a.figure.unit || (b.figure.unit !== undefined && isLikeSized)) &&
    (a.role === "change") === (b.role === "change") &&
    (a.stance === "actual") === (b.stance === "actual") &&
    (a.figure.form === "ordinal") === (b.figure.form === "ordinal") &&
    isOldValue(a) === isOldValue(b) &&
    (a.rates[0] === b.rates[0] || !a.rates.length || !b.rates.length)
  );
}

export function isReversed(ours: FigureClaim, theirs: FigureClaim): boolean {
  const isMove =
    ours.role === theirs.role &&
    (ours.role === "change" || [ours, theirs].every(({ movement }) => movement?.end === "to"));
  const senses = [ours.direction?.sense, theirs.direction?.sense];
  return isMove && senses.includes("up") && senses.includes("down");
}
