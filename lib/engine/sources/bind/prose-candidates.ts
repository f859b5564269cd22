import type { FigureClaim } from "../../extract/claim";
import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { lowerAt, textOf } from "../../text/token";
import type { ProseReading } from "../read/read-prose";
import { agreementOf, areComparable, type Agreement } from "./agreement";
import type { Candidate, Question } from "./candidate";
import { haveOtherOwners, isSameName, plainOwnerOf } from "./other-owner";
import { OWNER, type Owners } from "./owners";
import { pairOf } from "./pairs";
import { periodOfFigure } from "./periods";
import { areOtherSubjects, coverage, shareSubject } from "./same-subject";
import { SAME_SLOT, slotLikeness } from "./slots";
import { areAlike, isReversed, standsFor } from "./stands";
import { echo, headsOf, opposedWords, worthOf } from "./word-fit";

const FIRM_COVERAGE = 0.7;
const SLOT_WORTH = 0.25;
const OWNER_WORTH = 1;

/** A bare number may leave out its sign or unit: "ten" for "$10". */
function agreementWith({ claim, settings }: Question, statement: FigureClaim): Agreement {
  if (areComparable(claim.figure, statement.figure)) return agreementOf(claim.figure, statement.figure, settings);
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
  { figures }: ProseReading,
  owners: Owners,
): "same" | "other" | "unknown" {
  if (!plainOwner) return "unknown";
  const { sentence } = statement;
  const fellows = figures.filter((other) => other.sentence === sentence);
  const name = plainOwnerOf(statement, owners);
  const rivals = (): (string[] | null)[] => fellows.map((other) => plainOwnerOf(other, owners));
  if (haveOtherOwners({ name: plainOwner, sentence: claim.sentence }, { name, sentence }, rivals)) return "other";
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

function coverEachOther(
  heads: readonly SubjectWord[],
  ours: readonly SubjectWord[],
  theirs: readonly SubjectWord[],
): boolean {
  return (
    coverage(heads, theirs, WEIGHT.leadIn) >= FIRM_COVERAGE && coverage(headsOf(theirs), ours, WEIGHT.sentence) >= 0.5
  );
}

/** Another figure of the draft's sentence is about this one: it fits better, or fits as well and has its value. */
function isSpokenFor({ claim, neighbours, settings }: Question, statement: FigureClaim): boolean {
  const heads = headsOf(statement.subject.words);
  const fit = ({ subject }: FigureClaim): number => heads.reduce((sum, { term }) => sum + echo(term, subject.words), 0);
  const share = ({ subject }: FigureClaim): number => coverage(heads, subject.words, WEIGHT.leadIn);
  return neighbours.some((other) => {
    if (other === claim || !areComparable(other.figure, statement.figure)) return false;
    if (agreementOf(other.figure, statement.figure, settings) === "exactly") return share(other) >= share(claim);
    return other.timing.time === claim.timing.time && areAlike(other, statement) && fit(other) > fit(claim);
  });
}

/** "Okell, 89," is "the 89-year-old". */
function isSameAge(claim: FigureClaim, { figure, role, sentence: { tokens } }: FigureClaim): boolean {
  const followsName = lowerAt(tokens, figure.from - 1) === "," && tokens[figure.from - 2]?.capital;
  return claim.role === "age" && role === "level" && followsName && lowerAt(tokens, figure.to) === ",";
}

/** One half of a score is told against the same half of another, and never against a figure that stands alone. */
function areBothPaired({ pair, claim }: Question, statement: FigureClaim): boolean {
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
  const { claim, words, plainOwner } = question;
  const { figure, subject, timing, sentence } = statement;
  const agreement = agreementWith(question, statement);
  const isAlike = areAlike(claim, statement);
  if (!agreement && !isAlike) return null;
  const fit = words.reduce((sum, word) => sum + worthOf(word) * echo(word.term, subject.words), 0);
  if (!fit && !agreement) return null;

  const ownership = ownershipOf(question, statement, reading, owners);
  const heads = headsOf(words).filter(({ text }) => ownership !== "same" || !plainOwner!.includes(text.toLowerCase()));
  const slot = slotLikeness(
    { tokens: claim.sentence.tokens, run: claim.figure.outer },
    { tokens: sentence.tokens, run: figure.outer },
  );
  const opposed = opposedWords(words, subject.words);
  const isRelated =
    ownership !== "other" &&
    (slot >= SAME_SLOT || shareSubject(words, subject.words) || isSameAge(claim, statement)) &&
    standsFor(statement, claim);
  const isSame = isRelated && !opposed && !areOtherSubjects({ ...claim.subject, words }, subject);
  const mayDiffer = agreement !== null || (areBothPaired(question, statement) && !isSpokenFor(question, statement));
  const firm = isSame && isAlike && mayDiffer && (slot >= SAME_SLOT || coverEachOther(heads, words, subject.words));
  const date = reading.dates.find(({ time }) => time === timing.time);
  return {
    amount: figure,
    display: textOf(sentence.tokens, figure.outer),
    place: reading.placeOf(sentence),
    agreement,
    score: fit + SLOT_WORTH * slot + (ownership === "same" ? OWNER_WORTH : 0),
    headsSaid: heads.filter(({ term }) => echo(term, subject.words) >= WEIGHT.leadIn).length,
    supports: isSame && (agreement !== "loosely" || firm),
    firm,
    period: periodOf(question, statement),
    isDated: question.isDated && !timing.loose,
    when: date ? reading.document.text.slice(date.start, date.end) : null,
    lastDay: null,
    isReversed: isReversed(claim, statement),
    opposed: isRelated ? opposed : null,
    table: null,
  };
}

export function proseCandidates(question: Question, reading: ProseReading, owners: Owners): Candidate[] {
  return reading.figures.flatMap((statement) => candidateOf(question, statement, reading, owners) ?? []);
}
