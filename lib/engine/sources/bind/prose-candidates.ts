import type { FigureClaim } from "../../extract/claim";
import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { hasWord, textOf } from "../../text/token";
import type { ProseReading } from "../read/read-prose";
import { FORWARD_WORDS } from "../vocabulary";
import { agreementOf, areComparable } from "./agreement";
import type { Candidate, Question } from "./candidate";
import { OWNER, type Owners } from "./owners";
import { periodOfFigure } from "./periods";
import { slotLikeness } from "./slots";
import { areAtOdds, echo, headsOf, worthOf } from "./word-fit";

const FIRM_COVERAGE = 0.7;
const SLOT_WORTH = 0.25;
/** Figures with this much the same wording around them stand for one thing. */
const SAME_SLOT = 2.4;
/** Sentences that share this many telling words are taken to be about one thing, whatever their nouns. */
const SHARED_WORDS = 2;

/** The share of one figure's head words that are said of the other. */
function coverage(heads: readonly SubjectWord[], others: readonly SubjectWord[], least: number): number {
  return heads.length ? heads.filter(({ term }) => echo(term, others) >= least).length / heads.length : 0;
}

/** Both name a known measure, and not the same one: "pipeline" against "ARR". */
function nameOtherMeasures(ours: readonly SubjectWord[], theirs: readonly SubjectWord[]): boolean {
  const measures = (words: readonly SubjectWord[]): SubjectWord[] =>
    headsOf(words).filter(({ term, weight }) => weight >= WEIGHT.borrowed && term.synonyms.length);
  const [a, b] = [measures(ours), measures(theirs)];
  return a.length > 0 && b.length > 0 && !coverage(a, theirs, WEIGHT.tail) && !coverage(b, ours, WEIGHT.tail);
}

function isOnSubject(ours: readonly SubjectWord[], theirs: readonly SubjectWord[]): boolean {
  const telling = ours.filter(({ term }) => !term.minor);
  const heads = headsOf(ours);
  if (nameOtherMeasures(ours, theirs)) return false;
  if (!heads.length && !telling.some(({ weight }) => weight >= WEIGHT.clause)) return true;
  const shared = telling.filter(({ term }) => echo(term, theirs) > 0);
  return (
    shared.some(({ weight }) => weight >= WEIGHT.clause) ||
    shared.length >= SHARED_WORDS ||
    (shared.length > 0 && !headsOf(theirs).length)
  );
}

/** The draft gives the figure to one name, and the source to another. */
function hasOtherOwner(
  { owners, claim }: Question,
  statement: FigureClaim,
  reading: ProseReading,
  theirOwners: Owners,
): boolean {
  const ours = owners.filter(({ weight }) => weight === OWNER.subject);
  if (!ours.length) return false;
  const figures = reading.figures.filter(({ sentence }) => sentence === statement.sentence).map(({ figure }) => figure);
  const all = theirOwners.of(statement, figures);
  const theirs = all.filter(({ weight }) => weight === OWNER.subject);
  const isIn = (words: readonly string[], others: readonly { words: string[] }[]): boolean =>
    others.some((other) => other.words.some((word) => words.includes(word)));
  const drafted = [{ words: claim.sentence.tokens.map(({ lower }) => lower) }];
  const near = all.filter(({ weight }) => weight > OWNER.bystander);
  return (
    theirs.length > 0 &&
    !ours.some(({ words }) => isIn(words, near)) &&
    !theirs.some(
      ({ words }) =>
        isIn(
          words,
          owners.filter(({ weight }) => weight > OWNER.bystander),
        ) ||
        (!all.some((other) => isIn(other.words, ours)) && isIn(words, drafted)),
    )
  );
}

function isReversed(
  { direction: ours, role }: FigureClaim,
  { direction: theirs, role: theirRole }: FigureClaim,
): boolean {
  return role === "change" && theirRole === "change" && [ours?.sense, theirs?.sense].sort().join() === "down,up";
}

/** A goal, or something denied, does not show that it has happened. */
function isOnlyHoped(claim: FigureClaim, statement: FigureClaim): boolean {
  return (
    claim.stance === "actual" && !claim.namesGoal && (statement.stance === "goal" || statement.stance === "denied")
  );
}

export function proseCandidates(question: Question, reading: ProseReading, owners: Owners): Candidate[] {
  const { claim, words, time, settings } = question;
  return reading.figures.flatMap((statement): Candidate[] => {
    const { figure, subject, timing, sentence } = statement;
    const isComparable = areComparable(claim.figure, figure);
    const isLoosely = [claim, statement].some((each) => each.figure.kind === "count" && !each.subject.counted);
    const agreement = isComparable || isLoosely ? agreementOf(claim.figure, figure, settings) : null;
    if (!isComparable && agreement !== "exactly") return [];
    const slot = slotLikeness(
      { tokens: claim.sentence.tokens, run: claim.figure.outer },
      { tokens: sentence.tokens, run: figure.outer },
    );
    const score = words.reduce((sum, word) => sum + worthOf(word) * echo(word.term, subject.words), SLOT_WORTH * slot);
    if (!score && !agreement) return [];
    const isSame =
      (slot >= SAME_SLOT || isOnSubject(words, subject.words)) &&
      !areAtOdds(words, subject.words) &&
      !isOnlyHoped(claim, statement) &&
      !hasOtherOwner(question, statement, reading, owners);
    const firm =
      isSame &&
      isComparable &&
      (claim.role === "change") === (statement.role === "change") &&
      (claim.stance === "actual") === (statement.stance === "actual") &&
      (claim.figure.form === "ordinal") === (figure.form === "ordinal") &&
      (slot >= SAME_SLOT ||
        (coverage(headsOf(words), subject.words, WEIGHT.leadIn) >= FIRM_COVERAGE &&
          coverage(headsOf(subject.words), words, WEIGHT.sentence) >= 0.5));
    const isSummed = figure.kind === "money" && !time?.yearless && !timing.time?.yearless;
    return [
      {
        amount: figure,
        display: textOf(sentence.tokens, figure.outer),
        place: reading.placeOf(sentence),
        agreement,
        score,
        supports: isSame && (agreement !== "loosely" || firm),
        firm,
        period: periodOfFigure(time, timing.time ? [timing.time] : [], isSummed),
        isDated: question.isDated && !timing.loose,
        when:
          timing.time && !timing.loose && sentence.paragraph.kind !== "row"
            ? textOf(sentence.tokens, timing.time)
            : null,
        isReversed: isReversed(claim, statement),
        table: null,
      },
    ];
  });
}
