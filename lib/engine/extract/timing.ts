import type { Sentence } from "../text/document";
import { hasWord, lowerAt, type Token } from "../text/token";
import type { Time } from "../values/time";
import { BASELINE_WORDS, FOUNDING_VERBS, OLD_VALUE_CUES, PAST_TENSE, PRESENT_TENSE } from "../vocabulary/cues";
import { wordSet } from "../vocabulary/word-table";
import { isPastVerb } from "../words/stem";
import type { FigureClaim, Role, Timing } from "./claim";
import type { Reading, SentenceReader } from "./reading";
import type { Stretch } from "./stretch";

/** In "double what we had in 2023", the time is that of the earlier value. */
const COMPARED_WITH = wordSet("than as that had what did was were ahead behind above below");
/** "When we last measured it in March" does date the figure. */
const MEASURING_VERBS = wordSet("measured checked counted surveyed asked looked polled");
const CHOOSING = wordSet(
  "choose pick select starts start starting prices plans available hear heard learn learned feedback data",
);
const SINCE = wordSet("since");
const FRAME_FILLERS = /^(the|end|start|beginning|of|last|same|early|late|mid|-|\.|at|with|to|our|in)$/;

/** The word that introduces a time: "since" in "since the end of June". */
export function wordBeforeTime(tokens: readonly Token[], time: Time): string {
  let at = time.from - 1;
  while (
    at > time.from - 6 &&
    FRAME_FILLERS.test(lowerAt(tokens, at)) &&
    (!/^(with|to|in)$/.test(tokens[at].lower) || /^(compared|than)$/.test(lowerAt(tokens, at - 1)))
  )
    at--;
  return lowerAt(tokens, at);
}

const namesPeriod = (time: Time): boolean => time.periods.length > 0 && time.kind !== "now";

function onlyPeriodOf(place: Sentence | null, reader: SentenceReader): Time | null {
  const times = place
    ? reader.read(place).times.filter((time) => namesPeriod(time) && datesFigures(place.tokens, time))
    : [];
  return times.length === 1 &&
    (times[0].periods[0].grain !== "day" || (times[0].kind === "ago" && place!.tokens.length <= 5))
    ? times[0]
    : null;
}

function nearest(times: readonly Time[], { anchor }: Stretch): Time | null {
  const distance = ({ from, to }: Time): number => (from >= anchor.to ? from - anchor.to : anchor.from - to + 2);
  const rank = (time: Time): number => distance(time) + (namesPeriod(time) || time.kind === "earlier" ? 0 : 100);
  return times.reduce<Time | null>((best, time) => (!best || rank(time) < rank(best) ? time : best), null);
}

function splitBaseline(
  tokens: readonly Token[],
  times: readonly Time[],
  stretch: Stretch,
): { baseline: Time | null; rest: Time[] } {
  const isBaseline = (time: Time): boolean =>
    time.kind === "earlier" ||
    time.kind === "ago" ||
    (namesPeriod(time) &&
      ((BASELINE_WORDS.has(wordBeforeTime(tokens, time)) && (time.toDate || time.periods[0].grain !== "span")) ||
        (time.from > stretch.anchor.to && hasWord(tokens, COMPARED_WITH, stretch.anchor.to, time.from)) ||
        (tokens[time.to - 1].possessive && time.from >= stretch.anchor.to)));
  const baseline = nearest(times.filter(isBaseline), stretch);
  return { baseline, rest: times.filter((time) => time !== baseline) };
}

/** "…was 93.8%, 95.7% and 94.6%, respectively" pairs each figure with a time, in order. */
function respectiveTime(reading: Reading, index: number, reader: SentenceReader): Time | null {
  const { tokens, figures, sentence } = reading;
  if (figures.length < 2) return null;
  const own = reading.times.filter(namesPeriod);
  const isList = own.length > 1 && own.every((time, i) => i === 0 || time.from - own[i - 1].to <= 2);
  const listed = isList && (own.at(-1)!.to <= figures[0].from || own[0].from >= figures.at(-1)!.to);
  if (!(listed || (!own.length && tokens.some(({ lower }) => lower === "respectively")))) return null;
  const times =
    own.length || !sentence.previous
      ? own
      : reader.read(sentence.previous).times.filter(({ kind }) => kind === "named");
  return times.length === figures.length ? times[index] : null;
}

/** "Since 2019", "year over year" and "founded in 2020" do not say when a figure held. */
function datesFigures(tokens: readonly Token[], time: Time): boolean {
  return (
    !time.compares &&
    wordBeforeTime(tokens, time) !== "since" &&
    !hasWord(tokens, SINCE, time.from - (lowerAt(tokens, time.from - 1) === "in" ? 7 : 2), time.from) &&
    !hasWord(tokens, FOUNDING_VERBS, time.from - 5, time.from)
  );
}

function timesBetween({ times }: Reading, from: number, to: number): Time[] {
  return times.filter((time) => time.from >= from && time.from < to);
}

/** The times in a figure's own words, less those of another verb: "we launched in 2023 and now have 86". */
function ownTimes(reading: Reading, { from, to, anchor }: Stretch): Time[] {
  const isCutOff = (time: Time): boolean => {
    const between =
      time.from < anchor.from ? reading.tokens.slice(time.to, anchor.from) : reading.tokens.slice(anchor.to, time.from);
    return (
      time.kind !== "past" &&
      !hasWord(between, MEASURING_VERBS) &&
      between.some(
        ({ lower }, i) =>
          (/^(and|when|until|before|after)$/.test(lower) ||
            (lower === "to" && i === 0 && time.from < anchor.from && reading.tokens[0].lower === "from")) &&
          (between.length - i > 1 || lower === "to") &&
          !reading.times.some((other) => other.kind === "named" && other.from === time.to + i + 1),
      )
    );
  };
  return timesBetween(reading, from, to).filter((time) => !isCutOff(time));
}

/** The times in clauses around a figure that hold nothing else: "In Q3, …" before it, "(Q3)" after it. */
function framingTimes(reading: Reading, stretch: Stretch): Time[] {
  const { clauses, terms, tokens, times } = reading;
  if (!times.length) return [];
  const standsAlone = (time: Time): boolean =>
    !terms.some((term, i) => term && (!term.minor || isPastVerb(tokens[i].lower)) && clauses[i] === clauses[time.from]);
  const isLabel = lowerAt(tokens, stretch.from) === ":";
  const lead = timesBetween(reading, stretch.leadFrom, stretch.from).filter(
    (time) =>
      isLabel ||
      (time.from <= 3 && !isPastVerb(tokens[0].lower)) ||
      (standsAlone(time) && (tokens[0].lower !== "when" || hasWord(tokens, MEASURING_VERBS, 0, time.from))),
  );
  const tail = timesBetween(reading, stretch.to, stretch.tailTo).filter(
    (time) =>
      standsAlone(time) &&
      time.from - stretch.to <= 5 &&
      (stretch.tailTo === tokens.length || lowerAt(tokens, stretch.to) === "("),
  );
  return [
    ...lead.filter((time) => !/^[–—]$/.test(lowerAt(tokens, time.to)) || time.periods[0]?.grain !== "day").reverse(),
    ...tail,
  ];
}

/** What a change is measured against, and the times that are left to say when it ended. */
function changeTimes(
  reading: Reading,
  index: number,
  stretch: Stretch,
  cells: readonly Time[],
): { baseline: Time | null; rest: Time[] } {
  const { tokens, figures } = reading;
  const { baseline, rest } = splitBaseline(tokens, timesBetween(reading, stretch.from, stretch.to), stretch);
  const next = figures.at(index + 1);
  const joined = next && lowerAt(tokens, next.outer.from - 1);
  const afterNext = next && (joined === "from" || joined === "to") ? timesBetween(reading, next.to, next.to + 5) : [];
  const [start, end] = joined === "from" ? [afterNext.at(0), []] : [undefined, afterNext];
  const other =
    baseline ??
    splitBaseline(tokens, [...end, ...framingTimes(reading, stretch)], stretch).baseline ??
    start ??
    cells.find(({ kind }) => kind === "earlier");
  return { baseline: other ?? null, rest: [...rest, ...end] };
}

/** Only a sentence that stays in the past stays in the time of the one before it. */
function staysInThePast(tokens: readonly Token[]): boolean {
  return (
    !hasWord(tokens, PRESENT_TENSE) &&
    (tokens.length < 7 || tokens.some(({ lower }) => isPastVerb(lower) || PAST_TENSE.has(lower)))
  );
}

function timeAround({ lead, previous, paragraph, heading, tokens }: Sentence, reader: SentenceReader): Time | null {
  return (
    onlyPeriodOf(lead, reader) ??
    (paragraph === previous?.paragraph && staysInThePast(tokens) ? onlyPeriodOf(previous, reader) : null) ??
    onlyPeriodOf(heading, reader)
  );
}

/** When a figure is said to hold. Its own stretch decides; failing that its cell, its sentence and its heading. */
export function timingOf(
  reading: Reading,
  index: number,
  stretch: Stretch,
  role: Role,
  previous: FigureClaim | undefined,
  reader: SentenceReader,
): Timing {
  const { tokens, times, sentence, figures } = reading;
  const { from, to } = stretch.anchor;
  const isOldValue =
    (OLD_VALUE_CUES.before(tokens, from) !== null && !CHOOSING.has(lowerAt(tokens, from - 2))) ||
    (/^(to|→)$/.test(lowerAt(tokens, to)) && index + 1 < figures.length);
  const tenseWord = tokens
    .slice(stretch.from, from)
    .findLast(({ lower }) => PAST_TENSE.has(lower) || PRESENT_TENSE.has(lower));
  const past = isOldValue || PAST_TENSE.has(tenseWord?.lower ?? "");
  const cells =
    sentence.paragraph.kind === "row"
      ? [sentence.column, ...sentence.row].flatMap((cell) => (cell ? reader.read(cell).times : []))
      : [];
  const { baseline, rest } =
    role === "change"
      ? changeTimes(reading, index, stretch, cells)
      : { baseline: null, rest: ownTimes(reading, stretch) };
  const holds = (time: Time): boolean => time !== baseline && datesFigures(tokens, time);
  const stated =
    respectiveTime(reading, index, reader) ??
    nearest(rest.filter(holds), stretch) ??
    cells.find((time) => time !== baseline && !time.compares) ??
    framingTimes(reading, stretch).find(holds);

  const earlier = previous?.timing;
  const carried =
    earlier &&
    (earlier.time?.kind === "earlier" ||
    earlier.time?.kind === "ago" ||
    (earlier.past && previous.movement?.end === "from" && role !== "change")
      ? earlier.anchor
      : earlier.time);
  const context = carried ?? timeAround(sentence, reader);
  const anchor = context ?? times.find((time) => time.kind === "named" && holds(time)) ?? null;
  const near = timesBetween(reading, stretch.leadFrom, stretch.to).filter(
    (time) => namesPeriod(time) || time.kind === "earlier",
  );
  const others =
    near.length || !earlier || role !== "level" || previous.movement
      ? near
      : earlier.others.filter(({ from }) => from < figures[0].from);
  const present = !past && hasWord(tokens, PRESENT_TENSE, stretch.from, stretch.to);
  const timing = (time: Time | null, loose: boolean): Timing => ({
    time,
    loose,
    anchor,
    baseline,
    past,
    present,
    others,
  });
  // In "over the past year it grew from 172", the year ends at the new value, and not at this one.
  if (isOldValue && stated?.toDate && stated.from < from) return timing(null, true);
  if (stated || isOldValue) return timing(stated ?? null, !stated);
  // A time that opens the sentence holds for all its figures.
  const opens =
    earlier?.time &&
    !earlier.loose &&
    earlier.time.from < figures[0].from &&
    times.includes(earlier.time) &&
    role !== "change" &&
    !present;
  return timing(opens ? earlier.time : context, !opens);
}
