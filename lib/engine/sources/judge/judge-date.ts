import { fail, pass, written, type Judgement } from "../../assess/judgement";
import type { DateClaim, FigureClaim } from "../../extract/claim";
import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { CARDINALS } from "../../vocabulary/numbers";
import { overlap, slotLikeness } from "../bind/slots";
import { lowerAt, textOf, type Token } from "../../text/token";
import { partsOf } from "../../values/calendar";
import { formatDay } from "../../values/format";
import type { Time } from "../../values/time";
import { contextFrom, contextOf, fitOf, type Context } from "../bind/context";
import { matchPeriods } from "../bind/periods";
import { documentsOnTopic } from "../bind/topic";
import type { PassageReading } from "../find/shelf";
import type { Label } from "../read/label";
import type { Place } from "../read/place";
import type { Inquiry } from "./inquiry";

interface SourceDate {
  time: Time;
  text: string;
  context: Context;
  place: Place;
  /** The figures that it dates. */
  figures: FigureClaim[];
}

/** How much better another date must fit the words before it is taken for the one that the draft means. */
const MARGIN = 0.3;
/** Less will do for one that is brought in by the same word, and fits several times as well: "starts in July". */
const SAME_LEAD_IN = { margin: 0.12, times: 2.5 } as const;
/** A date that fits this well is of the same event. */
const LEAST_FIT = 0.1;

/** What a date gains from standing with the figure that the draft's date is given for. */
const SAME_FIGURE_WORTH = 0.4;

const leadIn = ({ tokens, run }: Context): string => lowerAt(tokens, run.from - 1);

/** "Up 7% over 2023" does not say that anything happened in 2023. */
const isBaseline = (context: Context): boolean => /^(over|versus|vs|than|against)$/.test(leadIn(context));

function fitsBetter(ours: Context, other: SourceDate & { fit: number }, trace: { fit: number } | undefined): boolean {
  const lead = other.fit - (trace?.fit ?? 0);
  if (lead > MARGIN) return true;
  const isBroughtInAlike = leadIn(ours) !== "the" && leadIn(ours) === leadIn(other.context);
  return !!trace && isBroughtInAlike && lead > SAME_LEAD_IN.margin && other.fit > SAME_LEAD_IN.times * trace.fit;
}

function datedBy({ time, sentence }: DateClaim, figures: readonly FigureClaim[]): FigureClaim[] {
  return figures.filter((figure) => figure.sentence === sentence && figure.timing.time === time);
}

function haveSameValue(ours: readonly FigureClaim[], theirs: readonly FigureClaim[]): boolean {
  return ours.some(({ figure: { value, kind } }) =>
    theirs.some(({ figure }) => figure.value === value && figure.kind === kind),
  );
}

function datesIn(passage: PassageReading): SourceDate[] {
  if (passage.kind === "prose")
    return passage.dates.map((date) => ({
      time: date.time,
      text: textOf(date.sentence.tokens, date.time),
      context: contextOf(date, passage.figures),
      place: passage.placeOf(date.sentence),
      figures: datedBy(date, passage.figures),
    }));
  const wordsOf = ({ terms }: Label, weight: number): SubjectWord[] =>
    terms.map((term) => ({ term, weight, text: term.id }));
  const names = passage.labels.filter(({ isKey }) => isKey).flatMap(({ content }) => wordsOf(content, WEIGHT.borrowed));
  const found = ({ times, tokens }: Label, words: SubjectWord[], place: Place): SourceDate[] =>
    times.map((time) => ({
      time,
      text: textOf(tokens, time),
      context: contextFrom(words, { tokens, run: time }),
      place,
      figures: [],
    }));
  return passage.cells.flatMap(({ column, content, place }, i) => [
    ...found(content, content.terms.length ? [] : [...wordsOf(column, WEIGHT.head), ...names], place),
    ...[column, ...(i ? [] : [passage.section, passage.caption])].flatMap((label) => found(label, [], place)),
  ]);
}

const yearOf = ({ periods }: Time): number => partsOf(periods[0].last).year;

/** The source's date in the draft's manner, where the draft has one that can hold it. */
function restated({ time }: DateClaim, right: SourceDate): string {
  const [{ first, grain }] = right.time.periods;
  if (right.time.yearless) return right.text;
  if (time.periods[0].grain === "year" && grain !== "year") return String(yearOf(right.time));
  return time.pattern && (grain === "day" || grain === time.periods[0].grain)
    ? formatDay(first, time.pattern)
    : right.text;
}

/** "35 years ago" and "the first six months" count from a day that nobody knows, so they are compared as written. */
function judgeLength(claim: DateClaim, inquiry: Inquiry): Judgement | null {
  const { time, sentence } = claim;
  const text = written(claim, inquiry.setting);
  const [length, shape] = lengthAndShape(sentence.tokens.slice(time.from, time.to));
  if (!inquiry.isAboutSources || (!length && time.kind !== "ago")) return null;
  const passages = inquiry.passagesFor(claim, []).filter((passage) => passage.kind === "prose");
  const sameAgo = passages
    .flatMap(datesIn)
    .find(({ time: { kind, months } }) => kind === "ago" && time.kind === kind && time.months === months);
  const alike = passages
    .flatMap((passage) =>
      [...passage.dates, ...passage.figures].map((each) => {
        const run = each.kind === "date" ? each.time : each.figure;
        const { tokens } = each.sentence;
        return {
          tokens,
          run,
          parts: lengthAndShape(tokens.slice(run.from, run.to)),
          place: passage.placeOf(each.sentence),
        };
      }),
    )
    .filter(({ parts }) => parts[0] && parts[1] === shape);
  const same = alike.find(({ parts }) => parts[0] === length) ?? sameAgo;
  const other = alike.find(
    (each) =>
      [sentence.tokens[time.from], each.tokens[each.run.from]].every(({ lower }) => lower === "first") ||
      overlap(sentence.tokens, each.tokens) >= 0.5 ||
      slotLikeness({ tokens: sentence.tokens, run: time }, each) >= 1.4,
  );
  const evidence = (same ?? other)?.place();
  if (!evidence) return null;
  if (same) return pass("source", `Stated in ${evidence.source}.`, { evidence });
  const right = textOf(other!.tokens, other!.run);
  return fail(
    "contradicts",
    `${evidence.source} gives ${right} for this, not ${text}.`,
    `Reword "${text}" to agree with "${right}".`,
    { evidence },
  );
}

function lengthAndShape(tokens: readonly Token[]): [length: number, shape: string] {
  const lengths = tokens.map(({ lower }) => CARDINALS.get(lower) ?? Number(lower));
  const at = lengths.findIndex((length) => length > 0);
  return [
    lengths[at] ?? 0,
    tokens
      .slice(at + 1)
      .map(({ lower }) => lower)
      .join(" "),
  ];
}

/** Null when the sources say nothing of it. */
export function judgeDate(claim: DateClaim, inquiry: Inquiry): Judgement | null {
  const { time } = claim;
  if (time.kind !== "named") return judgeLength(claim, inquiry);
  const { grain } = time.periods[0];
  const context = contextOf(claim, inquiry.figuresIn(claim.sentence));
  const owners = inquiry.ownersOf(claim);
  const passages = inquiry.passagesFor(claim, owners);
  const onTopic = documentsOnTopic(context.words, owners, passages);
  const dated = datedBy(claim, inquiry.figuresIn(claim.sentence));
  const fitTo = (date: SourceDate): number =>
    fitOf(context, date.context) + (haveSameValue(dated, date.figures) ? SAME_FIGURE_WORTH : 0);
  const dates = passages
    .flatMap((passage) =>
      datesIn(passage)
        .filter((date) => date.time.kind === "named")
        .map((date) => ({ ...date, match: matchPeriods(time, date.time), fit: fitTo(date) }))
        .filter(({ fit }) => fit >= MARGIN || onTopic.has(passage.source.name)),
    )
    .sort((a, b) => b.fit - a.fit);
  const years = dates.filter((date) => !date.time.yearless).map((date) => yearOf(date.time));
  const hasYear = time.yearless || !years.length || years.includes(yearOf(time));
  const traces = dates.filter(
    ({ match, time: theirs }) => (match === "same" || match === "narrower") && (hasYear || !theirs.yearless),
  );
  const others = dates.filter(
    ({ match, time: theirs }) =>
      match === "other" &&
      (theirs.periods[0].grain === grain ||
        grain === "year" ||
        (grain === "month" && theirs.periods[0].grain === "day")),
  );
  const [trace] = traces;
  // The draft's other dates may be about the source's other dates.
  const stated = inquiry.datesIn(claim.sentence).filter((each) => each !== claim);
  const other = others.find(
    (date) =>
      isBaseline(date.context) === isBaseline(context) &&
      !stated.some((each) => matchPeriods(each.time, date.time) === "same"),
  );
  // "$6M, up from $5M in July" does not say that the $6M is July's.
  const isOfOtherFigure =
    trace &&
    other?.figures.length &&
    !haveSameValue(dated, other.figures) &&
    passages.some((passage) => passage.kind === "prose" && haveSameValue(dated, passage.figures));
  const isOutranked = other !== undefined && !isOfOtherFigure && fitsBetter(context, other, trace);
  if (trace && !isOutranked && (inquiry.isAboutSources || trace.fit >= LEAST_FIT)) {
    const evidence = trace.place();
    return pass("source", `Stated in ${evidence.source}.`, { evidence });
  }
  const text = written(claim, inquiry.setting);
  if (isOutranked || (inquiry.isAboutSources && other && other.fit >= 2 * LEAST_FIT)) {
    const [evidence, replacement] = [other.place(), restated(claim, other)];
    return fail(
      "contradicts",
      `${evidence.source} gives ${other.text} for this, not ${text}.`,
      `Change "${text}" to "${replacement}".`,
      { evidence, replacement },
    );
  }
  return inquiry.isAboutSources &&
    (others.length || !hasYear || (grain === "year" && !inquiry.shelf.hasNumber(yearOf(time))))
    ? fail("unverified", "No source gives this date.", `Remove "${text}", or add a source that gives it.`)
    : null;
}
