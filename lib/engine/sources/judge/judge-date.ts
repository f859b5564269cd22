import { fail, pass, written, type Judgement } from "../../assess/judgement";
import type { DateClaim } from "../../extract/claim";
import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { CARDINALS } from "../../vocabulary/numbers";
import { overlap, slotLikeness } from "../bind/slots";
import type { Sentence } from "../../text/document";
import { textOf, type Token } from "../../text/token";
import { partsOf } from "../../values/calendar";
import { formatDay } from "../../values/format";
import type { Time } from "../../values/time";
import { matchPeriods } from "../bind/periods";
import { echo, headsOf, worthOf } from "../bind/word-fit";
import type { PassageReading } from "../find/shelf";
import type { Label } from "../read/label";
import type { Place } from "../read/place";
import type { Inquiry } from "./inquiry";

interface SourceDate {
  time: Time;
  text: string;
  words: SubjectWord[];
  place: Place;
  sentence?: Sentence;
}

/** How much better another date must fit the words before it is taken for the one that the draft means. */
const MARGIN = 2;
const LEAST_FIT = 0.5;

function datesIn(passage: PassageReading): SourceDate[] {
  if (passage.kind === "prose")
    return passage.dates.map(({ time, subject, sentence }) => ({
      time,
      text: textOf(sentence.tokens, time),
      words: subject.words,
      sentence,
      place: passage.placeOf(sentence),
    }));
  const wordsOf = ({ terms }: Label, weight: number): SubjectWord[] =>
    terms.map((term) => ({ term, weight, text: term.id }));
  const names = passage.labels.filter(({ isKey }) => isKey).flatMap(({ content }) => wordsOf(content, WEIGHT.borrowed));
  const found = (label: Label, words: SubjectWord[], place: Place): SourceDate[] =>
    label.times.map((time) => ({ time, text: textOf(label.tokens, time), words, place }));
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
  if (!length || !inquiry.isAboutSources) return null;
  const alike = inquiry
    .passagesFor(claim, [])
    .filter((passage) => passage.kind === "prose")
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
  const same = alike.find(({ parts }) => parts[0] === length);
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
  const { time, subject } = claim;
  if (time.kind !== "named") return judgeLength(claim, inquiry);
  const { grain } = time.periods[0];
  const dates = inquiry
    .passagesFor(claim, inquiry.ownersOf(claim))
    .flatMap(datesIn)
    .filter((date) => date.time.kind === "named")
    .map((date) => ({
      ...date,
      match: matchPeriods(time, date.time),
      fit: subject.words.reduce((sum, word) => sum + worthOf(word) * echo(word.term, date.words), 0),
    }))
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
  const [other] = others;
  const heads = headsOf(subject.words);
  const isListed = claim.sentence.tokens.some(({ lower }) => lower === "respectively");
  const isFirm =
    other &&
    !isListed &&
    !claim.frames &&
    heads.length > 0 &&
    heads.every(({ term }) => echo(term, other.words) >= WEIGHT.leadIn) &&
    headsOf(other.words).every(({ term }) => echo(term, subject.words) > 0);
  const isOutranked =
    isFirm &&
    !(other.sentence && other.sentence === trace?.sentence) &&
    (trace?.fit ?? 0) < LEAST_FIT &&
    other.fit > MARGIN * (trace?.fit ?? 0) + LEAST_FIT;
  if (trace && !isOutranked && (inquiry.isAboutSources || trace.fit >= LEAST_FIT / 2)) {
    const evidence = trace.place();
    return pass("source", `Stated in ${evidence.source}.`, { evidence });
  }
  const text = written(claim, inquiry.setting);
  if (isOutranked || (inquiry.isAboutSources && other && other.fit >= LEAST_FIT)) {
    const [evidence, replacement] = [other.place(), restated(claim, other)];
    return fail(
      "contradicts",
      `${evidence.source} gives ${other.text} for this, not ${text}.`,
      `Change "${text}" to "${replacement}".`,
      { evidence, replacement },
    );
  }
  return inquiry.isAboutSources && (other || !hasYear || (grain === "year" && !inquiry.shelf.hasNumber(yearOf(time))))
    ? fail("unverified", "No source gives this date.", `Remove "${text}", or add a source that gives it.`)
    : null;
}
