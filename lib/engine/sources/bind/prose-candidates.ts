import type { FigureClaim } from "../../extract/claim";
import { WEIGHT } from "../../extract/subject";
import { hasWord, textOf } from "../../text/token";
import { inUnitOf } from "../../values/compare";
import type { ProseReading } from "../read/read-prose";
import { FORWARD_WORDS } from "../vocabulary";
import { agreementOf, areComparable, type Agreement } from "./agreement";
import type { Candidate, Question } from "./candidate";
import { haveOtherOwners, isSameName, plainOwnerOf } from "./other-owner";
import { OWNER, type Owners } from "./owners";
import { periodOfFigure } from "./periods";
import { areOtherSubjects, coverage, shareSubject } from "./same-subject";
import { slotLikeness } from "./slots";
import { echo, headsOf, opposedWords, worthOf } from "./word-fit";

const FIRM_COVERAGE = 0.7;
const SLOT_WORTH = 0.25;
const OWNER_WORTH = 1;
/** Figures with this much the same wording around them stand for one thing. */
const SAME_SLOT = 2.4;

function isReversed(ours: FigureClaim, theirs: FigureClaim): boolean {
  const isMove = ({ role, movement }: FigureClaim): boolean => role === "change" || movement?.end === "to";
  return (
    isMove(ours) &&
    isMove(theirs) &&
    ours.role === theirs.role &&
    [ours, theirs]
      .map(({ direction }) => direction?.sense)
      .sort()
      .join() === "down,up"
  );
}

/** A goal, or something denied, does not show that it has happened. */
function isOnlyHoped(claim: FigureClaim, statement: FigureClaim): boolean {
  const isReached = claim.stance === "actual" && !claim.namesGoal && !hasWord(claim.sentence.tokens, FORWARD_WORDS);
  return isReached && (statement.stance === "goal" || statement.stance === "denied");
}

/** A bare number may leave out its sign or unit: "ten" for "$10". */
function agreementWith({ claim, settings }: Question, statement: FigureClaim): Agreement {
  if (areComparable(claim.figure, statement.figure)) return agreementOf(claim.figure, statement.figure, settings);
  const isBare = [claim, statement].some(({ figure, subject }) => figure.kind === "count" && !subject.counted);
  return isBare && agreementOf(claim.figure, statement.figure, settings) === "exactly" ? "exactly" : null;
}

/** Two figures that could not both be true of one subject. */
function areAlike(a: FigureClaim, b: FigureClaim): boolean {
  return (
    areComparable(a.figure, b.figure) &&
    (a.role === "change") === (b.role === "change") &&
    (a.stance === "actual") === (b.stance === "actual") &&
    (!a.figure.unit ||
      !b.figure.unit ||
      a.figure.unit === b.figure.unit ||
      Math.abs(Math.log(inUnitOf(a.figure, b.figure).value / a.figure.value)) < 1) &&
    (a.figure.form === "ordinal") === (b.figure.form === "ordinal") &&
    (a.rates[0] === b.rates[0] || !a.rates.length || !b.rates.length)
  );
}

function periodOf({ time }: Question, { timing, figure }: FigureClaim): Candidate["period"] {
  const isSummed = figure.kind === "money" && !time?.yearless && !timing.time?.yearless;
  const isListed = timing.others.some((other) => periodOfFigure(time, [other], isSummed) === "same");
  return isListed && !timing.baseline ? "same" : periodOfFigure(time, timing.time ? [timing.time] : [], isSummed);
}

export function proseCandidates(question: Question, reading: ProseReading, owners: Owners): Candidate[] {
  const { claim, words, plainOwner } = question;
  return reading.figures.flatMap((statement): Candidate[] => {
    const { figure, subject, timing, sentence } = statement;
    const agreement = agreementWith(question, statement);
    if (!agreement && !areAlike(claim, statement)) return [];
    const fit = words.reduce((sum, word) => sum + worthOf(word) * echo(word.term, subject.words), 0);
    if (!fit && !agreement) return [];

    const fellows = reading.figures.filter((other) => other.sentence === sentence);
    const name = plainOwner && plainOwnerOf(statement, owners);
    const rivals = (): (string[] | null)[] => fellows.map((other) => plainOwnerOf(other, owners));
    const isOwned =
      plainOwner !== null &&
      (name
        ? isSameName(plainOwner, name)
        : owners
            .of(
              statement,
              fellows.map((other) => other.figure),
            )
            .some((owner) => owner.weight > OWNER.bystander && isSameName(plainOwner, owner.words)));
    const heads = headsOf(words).filter(({ text }) => !isOwned || !plainOwner.includes(text.toLowerCase()));
    const slot = slotLikeness(
      { tokens: claim.sentence.tokens, run: claim.figure.outer },
      { tokens: sentence.tokens, run: figure.outer },
    );
    const opposed = opposedWords(words, subject.words);
    const isRelated =
      (slot >= SAME_SLOT || shareSubject(words, subject.words)) &&
      !isOnlyHoped(claim, statement) &&
      !haveOtherOwners({ name: plainOwner, sentence: claim.sentence }, { name, sentence }, rivals);
    const isSame = isRelated && !opposed && !areOtherSubjects({ ...claim.subject, words }, subject);
    const isCovered =
      coverage(heads, subject.words, WEIGHT.leadIn) >= FIRM_COVERAGE &&
      coverage(headsOf(subject.words), words, WEIGHT.sentence) >= 0.5;
    const firm = isSame && areAlike(claim, statement) && (slot >= SAME_SLOT || isCovered);
    const date = reading.dates.find(({ time }) => time === timing.time);
    const isOtherRate =
      claim.rates.length > 0 &&
      statement.rates.length > 0 &&
      !claim.rates.some((rate) => statement.rates.includes(rate));
    return [
      {
        amount: figure,
        display: textOf(sentence.tokens, figure.outer),
        place: reading.placeOf(sentence),
        agreement,
        score: fit + SLOT_WORTH * slot + (isOwned ? OWNER_WORTH : 0),
        supports: isSame && !isOtherRate && (agreement !== "loosely" || firm),
        firm,
        period: periodOf(question, statement),
        isDated: question.isDated && !timing.loose,
        when: date ? reading.document.text.slice(date.start, date.end) : null,
        isReversed: isReversed(claim, statement),
        opposed: isRelated ? opposed : null,
        table: null,
      },
    ];
  });
}
