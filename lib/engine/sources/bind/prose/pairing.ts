import type { FigureClaim } from "../../../extract/claim";
import { lowerAt } from "../../../text/token";
import { inUnitOf } from "../../../values/compare";
import { SMALL_CHANGE } from "../../../vocabulary/currencies";
import { UNITS } from "../../../vocabulary/units";
import type { ProseReading } from "../../read/read-prose";
import { agreementOf, areComparable, type Agreement } from "../agreement";
import type { Candidate, Question } from "../candidate";
import { contextOf, fitOf, termsIn, type Context } from "../context";
import { isAnothers, isInAnothersSection, isSameName, plainOwnerOf } from "../other-owner";
import { OWNER, type Owners } from "../owners";
import { isDatedByNextLabel, periodOfFigure } from "../periods";
import { opposedWords } from "../word-fit";
import { clauseOf, type Noun } from "./clause";
import { Whereabouts, type Found } from "./whereabouts";

/** A draft's figure beside one that a source states in prose. */
export interface Pairing {
  question: Question;
  claim: FigureClaim;
  statement: FigureClaim;
  reading: ProseReading;
  agreement: Agreement;
  ours: Context;
  theirs: Context;
  fit: number;
  /** The nouns of the draft's clause, by where the source has them. */
  ourNouns: Found[];
  ourOtherWords: Found[];
  /** The nouns of the source's clause, by where the draft has them. */
  theirNouns: Found[];
  /** The share of the words in the draft's sentence that the passage has anywhere. */
  onTopic: number;
  ownership: "same" | "other" | "unknown";
  period: Candidate["period"];
  opposed: Candidate["opposed"];
}

/** How many powers of ten lie between the two values. */
export function powersApart({ claim: { figure }, statement }: Pairing): number {
  return Math.abs(Math.log10(Math.abs(figure.value / inUnitOf(figure, statement.figure).value))) || 0;
}

/** A statement of another value is not weighed if it fits worse than this. */
const LEAST_FIT = 0.06;
/** In each passage, this many statements that agree are weighed, and as many that do not. */
const MOST_WEIGHED = 6;

/** However they are read, "8,000 pounds" may be money or weight, "150m" may be metres, and cents may be a euro's. */
function isMisreadAs({ figure: { unit, currency, value } }: FigureClaim, { sentence, figure }: FigureClaim): boolean {
  const last = lowerAt(sentence.tokens, figure.to - 1);
  if (currency === "EUR") return SMALL_CHANGE.get(last) === "cent" && value.toFixed(4) === figure.value.toFixed(4);
  if (unit === UNITS.metre) return last === "m" && figure.kind === "count" && Math.round(value * 1e6) === figure.value;
  return (unit === UNITS.lb || currency === "GBP") && value === figure.value && /^pounds?$/.test(last);
}

/** A count may be a figure that leaves out its sign or unit. */
function agreementWith({ claim, settings }: Question, statement: FigureClaim): Agreement {
  const [ours, theirs] = [claim.figure, statement.figure];
  if (isMisreadAs(claim, statement) || isMisreadAs(statement, claim)) return "exactly";
  if (areComparable(ours, theirs)) return agreementOf(ours, theirs, settings);
  const isBare = [claim, statement].some(({ figure, subject }) => figure.kind === "count" && !subject.counted);
  return isBare && agreementOf(ours, theirs, settings) === "exactly" ? "exactly" : null;
}

/** "More than seven years" is no other value than "87 months". */
function couldDiffer({ claim: { figure }, settings }: Question, { figure: stated }: FigureClaim): boolean {
  // "Hundreds of" is too seldom of the same thing as an exact count to correct one.
  if (stated.form === "vague" && figure.form !== "vague") return false;
  const isLoose = stated.form === "vague" || (stated.hedge && !figure.hedge);
  return areComparable(figure, stated) && !(isLoose && agreementOf(stated, figure, settings));
}

function periodOf({ time, claim }: Question, statement: FigureClaim): Candidate["period"] {
  const { timing, figure } = statement;
  if (isDatedByNextLabel(statement)) return "unknown";
  // "The same quarter of 2019" is read as the whole year.
  if (time && claim.sentence.tokens.slice(Math.max(0, time.from - 3), time.from).some(({ lower }) => lower === "same"))
    return "unknown";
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
): Pairing["ownership"] {
  if (!plainOwner) return "unknown";
  const fellows = reading.figures.filter((other) => other.sentence === statement.sentence);
  const name = plainOwnerOf(statement, owners);
  const ours = { name: plainOwner, claim };
  const isOther = name
    ? isAnothers(ours, { name, claim: statement }, reading, owners)
    : isInAnothersSection(ours, statement, reading, owners);
  if (isOther) return "other";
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

/** A sentence that has both of two opposed words is not told from another by one of them. */
function opposedIn({ claim, words }: Question, statement: FigureClaim): Pairing["opposed"] {
  const opposed = opposedWords(words, statement.subject.words);
  const has = ({ sentence }: FigureClaim, word: string): boolean => sentence.tokens.some(({ text }) => text === word);
  return opposed && !has(statement, opposed[0]) && !has(claim, opposed[1]) ? opposed : null;
}

/** A draft need not say who spoke. */
function spokenNouns(statement: FigureClaim, { figures, speakers }: ProseReading): Noun[] {
  const { tokens, paragraph } = statement.sentence;
  const hasLabel = speakers.has(paragraph) && tokens[0] === paragraph.tokens[0] && paragraph.kind !== "item";
  const label = hasLabel ? tokens.findIndex(({ lower }) => lower === ":") : -1;
  const { nouns } = clauseOf(statement, figures);
  return nouns.some(({ at }) => at > label) || label > 1 ? nouns.filter(({ at }) => at > label) : nouns;
}

type Shortlisted = Pick<Pairing, "statement" | "agreement" | "fit">;

/** Weighing a statement in full costs far more than finding how well it fits. */
function shortlist({ figures }: ProseReading, question: Question, ours: Context): Shortlisted[] {
  const ranked = figures
    .flatMap((statement): Shortlisted[] => {
      const agreement = agreementWith(question, statement);
      if (!agreement && !couldDiffer(question, statement)) return [];
      return [{ statement, agreement, fit: fitOf(ours, contextOf(statement, figures)) }];
    })
    .sort((a, b) => b.fit - a.fit);
  return [
    ...ranked.filter(({ agreement }) => agreement).slice(0, MOST_WEIGHED),
    ...ranked.filter(({ agreement, fit }) => !agreement && fit >= LEAST_FIT).slice(0, MOST_WEIGHED),
  ];
}

/** The figures of a passage that the draft's may be a right or a wrong statement of. */
export function pairingsIn(reading: ProseReading, question: Question, owners: Owners): Pairing[] {
  const { claim, neighbours, untraced } = question;
  const { sentence } = claim;
  const ours = contextOf(claim, neighbours);
  const statements = shortlist(reading, question, ours);
  if (!statements.length) return [];
  const inSource = new Whereabouts({ ...reading, sentences: reading.document.sentences });
  const leading = [sentence.previous, sentence.lead, sentence.heading].filter((each) => each !== null);
  const inDraft = new Whereabouts({ sentences: [sentence, ...leading], figures: neighbours });
  const isTraced = (at: number): boolean => !untraced?.includes(sentence.tokens[at].lower);
  const ourNouns = clauseOf(claim, neighbours).nouns.filter(({ at }) => isTraced(at));
  const telling = termsIn(sentence).flatMap((term, at) => (term && !term.minor && isTraced(at) ? term : []));
  const onTopic = inSource.shareOf(telling);
  return statements.map(({ statement, agreement, fit }) => ({
    question,
    claim,
    statement,
    reading,
    agreement,
    ours,
    theirs: contextOf(statement, reading.figures),
    fit,
    ourNouns: inSource.of(ourNouns, sentence, statement),
    ourOtherWords: inSource.of(clauseOf(claim, neighbours).others, sentence, statement),
    theirNouns: inDraft.of(
      spokenNouns(statement, reading).filter(({ isName }) => !(untraced && isName)),
      statement.sentence,
      claim,
    ),
    onTopic,
    ownership: ownershipOf(question, statement, reading, owners),
    period: periodOf(question, statement),
    opposed: opposedIn(question, statement),
  }));
}
