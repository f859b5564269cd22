import type { FigureClaim } from "../../extract/claim";
import { lowerAt, textOf } from "../../text/token";
import type { ProseReading } from "../read/read-prose";
import { agreementOf, areComparable, sizeMargin, type Agreement } from "./agreement";
import type { Candidate, Question } from "./candidate";
import { contextOf, fitOf } from "./context";
import { isAnothers, isSameName, plainOwnerOf } from "./other-owner";
import { OWNER, type Owners } from "./owners";
import { pairOf } from "./pairs";
import { periodOfFigure } from "./periods";
import { areOtherSubjects } from "./same-subject";
import { areAlike, isReversed, standsFor } from "./stands";
import { opposedWords } from "./word-fit";

/** A statement that fits this well is about the same thing surely enough to contradict. */
const FIRM_FIT = 0.3;
const OWNER_WORTH = 0.2;

/** A bare number may leave out its sign or unit, and "8,000 pounds" is the same whether read as money or as weight. */
function agreementWith({ claim, settings }: Question, statement: FigureClaim): Agreement {
  if (areComparable(claim.figure, statement.figure)) return agreementOf(claim.figure, statement.figure, settings);
  const [ours, theirs] = [claim, statement].map(({ sentence, figure }) => textOf(sentence.tokens, figure));
  if (ours === theirs && /\p{L}{3}$/u.test(ours)) return "exactly";
  const isBare = [claim, statement].some(({ figure, subject }) => figure.kind === "count" && !subject.counted);
  return isBare && agreementOf(claim.figure, statement.figure, settings) === "exactly" ? "exactly" : null;
}

function periodOf({ time }: Question, { timing, figure }: FigureClaim): Candidate["period"] {
  const isSummed = figure.kind === "money" && !time?.yearless && !timing.time?.yearless;
  const isListed = timing.others.some((other) => periodOfFigure(time, [other], isSummed) === "same");
  return isListed && !timing.baseline ? "same" : periodOfFigure(time, timing.time ? [timing.time] : [], isSummed);
}

/** Whether the source gives its figure to the name that the draft does, to another, or to nobody for sure. */
function ownershipOf(
  { claim, plainOwner }: Question,
  statement: FigureClaim,
  reading: ProseReading,
  owners: Owners,
): "same" | "other" | "unknown" {
  if (!plainOwner) return "unknown";
  const fellows = reading.figures.filter((other) => other.sentence === statement.sentence);
  const name = plainOwnerOf(statement, owners);
  if (name && isAnothers({ name: plainOwner, claim }, { name, claim: statement }, reading, owners)) return "other";
  const around = name
    ? [{ words: name, weight: OWNER.subject }]
    : owners.of(
        statement,
        fellows.map(({ figure }) => figure),
      );
  return around.some(({ words, weight }) => weight > OWNER.bystander && isSameName(plainOwner, words))
    ? "same"
    : "unknown";
}

/** "Okell, 89," is "the 89-year-old". */
function isSameAge(claim: FigureClaim, { figure, role, sentence: { tokens } }: FigureClaim): boolean {
  const followsName = lowerAt(tokens, figure.from - 1) === "," && tokens[figure.from - 2]?.capital;
  return claim.role === "age" && role === "level" && followsName && lowerAt(tokens, figure.to) === ",";
}

/** Whether both could not be true. One half of a score is told only against the same half of another. */
function couldContradict({ pair, claim, settings }: Question, statement: FigureClaim): boolean {
  const isWithinBound =
    statement.figure.hedge && !claim.figure.hedge && agreementOf(statement.figure, claim.figure, settings);
  if (isWithinBound || !areAlike(claim, statement)) return false;
  if (!pair || claim.figure.max !== undefined) return true;
  return (
    pairOf(statement)?.values.some((value, i) => value === pair.values[i] && value !== statement.figure.value) ?? false
  );
}

function candidateOf(
  question: Question,
  statement: FigureClaim,
  reading: ProseReading,
  owners: Owners,
): Candidate | null {
  const { claim, words, neighbours } = question;
  const { figure, subject, timing, sentence } = statement;
  const agreement = agreementWith(question, statement);
  if (!agreement && !couldContradict(question, statement)) return null;
  const fit = fitOf(contextOf(claim, neighbours), contextOf(statement, reading.figures));
  if (fit < FIRM_FIT && !agreement) return null;

  const ownership = ownershipOf(question, statement, reading, owners);
  const opposed = opposedWords(words, subject.words);
  const isRelated =
    ownership !== "other" &&
    standsFor(statement, claim) &&
    (isSameAge(claim, statement) || !areOtherSubjects(claim, statement, fit, reading));
  const isSame = isRelated && !opposed;
  const score = fit + (ownership === "same" ? OWNER_WORTH : 0);
  const firm = isSame && fit >= FIRM_FIT + (agreement ? 0 : sizeMargin(claim.figure, figure) / 2);
  const date = reading.dates.find(({ time }) => time === timing.time);
  return {
    at: statement,
    amount: figure,
    display: textOf(sentence.tokens, figure.outer),
    place: reading.placeOf(sentence),
    agreement,
    score,
    supports: isSame && (agreement !== "loosely" || (firm && areAlike(claim, statement))),
    firm,
    period: periodOf(question, statement),
    isDated: question.isDated && !timing.loose,
    when: date ? reading.document.text.slice(date.start, date.end) : null,
    lastDay: null,
    isReversed: isReversed(claim, statement),
    opposed: isRelated ? opposed : null,
    cell: null,
  };
}

export function proseCandidates(question: Question, reading: ProseReading, owners: Owners): Candidate[] {
  return reading.figures.flatMap((statement) => candidateOf(question, statement, reading, owners) ?? []);
}
