import { hasWord, lowerAt, spanOf } from "../text/token";
import type { Time } from "../values/time";
import { DATELINE_MARKS, EVENT_VERBS, LOGISTICS_WORDS, STORY_VERBS } from "../vocabulary/cues";
import { MEETING_WORDS } from "../vocabulary/excuses";
import type { Term } from "../words/terms";
import { speaksOfCompany } from "./figure-owner";
import type { DateClaim } from "./claim";
import type { Reading, SentenceReader } from "./reading";
import { stretchesOf, type Stretch } from "./stretch";
import { subjectOf } from "./subject";
import { wordBeforeTime } from "./timing";

const DATELINE_DAYS = 45;
/** The most tokens in a dateline's place, and in a tagline such as "Family-run since 1987". */
const LONGEST = { place: 9, tagline: 5 };
/** How many tokens from a date the words that say what it dates may stand. */
const REACH = { before: 6, after: 3, eventVerb: 8 };

/** "CHICAGO, December 15, 2026 –", or a date on a line of its own. */
function isDateline({ tokens, terms, sentence }: Reading, { periods, from, to }: Time, today: number): boolean {
  const [{ first, grain }] = periods;
  const { paragraph } = sentence;
  if (grain !== "day" || paragraph.sentences[0] !== sentence || paragraph.kind === "row") return false;
  const opens = from <= LONGEST.place && tokens.slice(0, from).every(({ kind, capital }) => kind === "mark" || capital);
  const isNearToday = Math.abs(first - today) <= DATELINE_DAYS;
  const isSetOff = DATELINE_MARKS.has(lowerAt(tokens, lowerAt(tokens, to) === ")" ? to + 1 : to));
  if (opens && from > 0 && isSetOff && (isNearToday || lowerAt(tokens, from - 1) === ",")) return true;
  const isRecent = isNearToday && first <= today + 1;
  return isRecent && (paragraph.kind === "heading" || (opens && !terms.slice(to).some(Boolean)));
}

/** A dateline, a copyright year and a "today" in passing claim nothing. */
function isClaimed(reading: Reading, time: Time, today: number): boolean {
  const { tokens } = reading;
  if (!time.periods.length || (time.kind === "now" && time.to < tokens.length - 1)) return false;
  return lowerAt(tokens, time.from - 1) !== "©" && !isDateline(reading, time, today);
}

/** "Fernhill has been helping grocers since 2021", with no other name and no figure for the year to belong to. */
function tellsCompanyStory({ tokens, names, figures }: Reading): boolean {
  if (names.length !== 1 || figures.length) return false;
  const [{ meaning, to }] = names;
  if (meaning[0].kind !== "company" || lowerAt(tokens, to) !== "has") return false;
  const verb = lowerAt(tokens, to + 1) === "been" ? to + 2 : to + 1;
  return STORY_VERBS.has(lowerAt(tokens, verb)) && !tokens.slice(to).some(({ capital }) => capital);
}

/** Whether a "since" may date the company itself. */
function mayDateCompany(reading: Reading, stretch: Stretch): boolean {
  const { tokens } = reading;
  return (
    tokens.length <= LONGEST.tagline ||
    tokens.some(({ lower }) => lower === "been") ||
    speaksOfCompany(reading, { ...stretch, from: 0, to: stretch.tailTo })
  );
}

function isLogistics({ tokens }: Reading, stretch: Stretch): boolean {
  return (
    tokens.at(-1)?.lower === "?" ||
    hasWord(tokens, LOGISTICS_WORDS, stretch.from, stretch.to) ||
    hasWord(tokens, MEETING_WORDS, stretch.from, stretch.to)
  );
}

/** The time says when figures held: those beside it, or those that it heads. */
function framesFigures({ sentence, tokens, figures, clauses }: Reading, { from }: Time): boolean {
  if (figures.some((figure) => Math.abs(clauses[figure.from] - clauses[from]) <= 1)) return true;
  if (lowerAt(tokens, from - 2) === "as" && lowerAt(tokens, from - 1) === "of") return true;
  const { kind } = sentence.paragraph;
  return kind === "row" ? sentence.row.length === 0 : kind === "heading" || tokens.at(-1)?.lower === ":";
}

function adjacentTerms({ terms }: Reading, { from, to }: Time, stretch: Stretch | undefined): Term[] {
  const before = terms.slice(Math.max(stretch?.from ?? 0, from - REACH.before), from);
  const after = stretch ? terms.slice(to, Math.min(stretch.to, to + REACH.after)) : [];
  return [...before, ...after].filter((term) => term !== null);
}

function followsEventVerb({ tokens }: Reading, { from }: Time, stretch: Stretch): boolean {
  return hasWord(tokens, EVENT_VERBS, Math.max(stretch.from, from - REACH.eventVerb), from);
}

export function dateClaims(reading: Reading, cited: boolean, reader: SentenceReader): DateClaim[] {
  const { sentence, tokens } = reading;
  if (!reading.times.length) return [];
  const times = reading.times.filter((time) => isClaimed(reading, time, reader.rules.today));
  const stretches = stretchesOf(
    reading,
    times.filter(({ kind }) => kind === "named" || kind === "ago"),
  );
  return times.map((time): DateClaim => {
    const stretch = stretches.find(({ anchor }) => anchor === time);
    const subject = stretch
      ? subjectOf(reading, stretch, false, {}, reader)
      : { words: [], counted: null, elided: true, phrase: null };
    const { start, end } = spanOf(tokens, time);
    const followsSince = wordBeforeTime(tokens, time) === "since";
    return {
      kind: "date",
      sentence,
      start,
      end,
      time,
      subject,
      cited,
      adjacent: adjacentTerms(reading, time, stretch),
      since: followsSince && stretch !== undefined && mayDateCompany(reading, stretch),
      sinceStart: followsSince && tellsCompanyStory(reading),
      frames: framesFigures(reading, time),
      excused: stretch !== undefined && isLogistics(reading, stretch),
      eventful: stretch !== undefined && followsEventVerb(reading, time, stretch),
    };
  });
}
