import type { Sentence } from "../text/document";
import { hasWord, lowerAt, type Token } from "../text/token";
import type { Time } from "../values/time";
import { BASELINE_WORDS, PAST_TENSE } from "../vocabulary/cues";
import type { FigureClaim, Role, Timing } from "./claim";
import type { Reading, SentenceReader } from "./reading";
import type { Stretch } from "./stretch";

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
  const times = place ? reader.read(place).times.filter(namesPeriod) : [];
  return times.length === 1 && times[0].periods[0].grain !== "day" ? times[0] : null;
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
      (BASELINE_WORDS.has(wordBeforeTime(tokens, time)) ||
        (tokens[time.to - 1].possessive && time.from >= stretch.anchor.to)));
  const baseline = nearest(times.filter(isBaseline), stretch);
  return { baseline, rest: times.filter((time) => time !== baseline) };
}

/** "…was 93.8%, 95.7% and 94.6%, respectively" pairs each figure with a time, in order. */
function respectiveTime(reading: Reading, index: number, reader: SentenceReader): Time | null {
  const { tokens, figures, sentence } = reading;
  const own = reading.times.filter(namesPeriod);
  const listed = own.length > 1 && (own.at(-1)!.to <= figures[0].from || own[0].from >= figures.at(-1)!.to);
  if (figures.length < 2 || !(listed || (!own.length && tokens.some(({ lower }) => lower === "respectively"))))
    return null;
  const times =
    own.length || !sentence.previous
      ? own
      : reader.read(sentence.previous).times.filter(({ kind }) => kind === "named");
  return times.length === figures.length ? times[index] : null;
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
  const within = (from: number, to: number): Time[] => times.filter((time) => time.from >= from && time.from < to);
  const introduces = lowerAt(tokens, stretch.anchor.from - 1);
  const past =
    /^(from|vs|versus|than|against)$/.test(introduces) ||
    lowerAt(tokens, stretch.anchor.from - 2) === "compared" ||
    /^(to|→)$/.test(lowerAt(tokens, stretch.anchor.to)) ||
    hasWord(tokens, PAST_TENSE, stretch.from, stretch.anchor.from);
  const cells = [sentence.column, ...sentence.row].flatMap((cell) => (cell ? reader.read(cell).times : []));
  const lead = within(stretch.leadFrom, stretch.from);
  // A clause that is only a time, such as "(Q3)", belongs to the figure before it.
  const tail = within(stretch.to, stretch.tailTo).filter(
    (time) => !reading.terms.slice(stretch.to, time.from).some((term) => term && !term.minor),
  );

  let own = within(stretch.from, stretch.to);
  let baseline: Time | null = null;
  if (role === "change") {
    ({ baseline, rest: own } = splitBaseline(tokens, own, stretch));
    const next = figures[index + 1];
    const afterFrom =
      next && lowerAt(tokens, next.outer.from - 1) === "from"
        ? times.find(({ from }) => from >= next.to && from <= next.to + 3)
        : null;
    const afterTo = next && lowerAt(tokens, next.outer.from - 1) === "to" ? within(next.to, next.to + 5) : [];
    baseline ??=
      splitBaseline(tokens, [...afterTo, ...lead], stretch).baseline ??
      afterFrom ??
      cells.find(({ kind }) => kind === "earlier") ??
      null;
    own = [...own, ...afterTo.filter((time) => time !== baseline)];
  }
  // "Since 2019" and "over the past year" say where a count or a change began, and not when it held.
  const holds = (time: Time): boolean =>
    time !== baseline &&
    wordBeforeTime(tokens, time) !== "since" &&
    !(time.kind === "earlier" && /^(y[o/]|q|m|seq)/.test(tokens[time.from].lower + lowerAt(tokens, time.from + 1))) &&
    !(
      time.kind === "earlier" &&
      /^(in|over|within|just|only)$/.test(lowerAt(tokens, time.from - 1)) &&
      !/prior|previous|same/.test(tokens[time.from].lower + lowerAt(tokens, time.from + 1))
    ) &&
    !(time.kind === "earlier" && /^(over|on|-)$/.test(lowerAt(tokens, time.from + 1)));
  const stated =
    respectiveTime(reading, index, reader) ??
    nearest(own.filter(holds), stretch) ??
    cells.find((time) => time.kind !== "earlier" || role !== "change") ??
    lead.findLast(holds) ??
    tail.find(holds) ??
    null;
  const carried =
    previous?.timing.time?.kind === "earlier" || previous?.timing.time?.kind === "ago"
      ? previous.timing.anchor
      : (previous?.timing.time ?? null);
  const around =
    onlyPeriodOf(sentence.lead, reader) ??
    (sentence.paragraph === sentence.previous?.paragraph ? onlyPeriodOf(sentence.previous, reader) : null) ??
    onlyPeriodOf(sentence.heading, reader);
  const anchor = carried ?? times.find((time) => time.kind === "named" && holds(time)) ?? around;
  const others = within(stretch.leadFrom, stretch.to).filter((time) => namesPeriod(time) || time.kind === "earlier");
  if (stated) return { time: stated, loose: false, anchor, baseline, past, others };
  const isOldValue = past && !hasWord(tokens, PAST_TENSE, stretch.from, stretch.anchor.from);
  const opening =
    previous?.timing.time && previous.timing.time.from < figures[0].from && !previous.timing.loose && !isOldValue
      ? previous.timing.time
      : null;
  return {
    time: isOldValue ? null : (opening ?? anchor),
    loose: !opening || role === "change",
    anchor,
    baseline,
    past,
    others,
  };
}
