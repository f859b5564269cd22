import { hasWord, lowerAt, spanOf } from "../text/token";
import type { Time } from "../values/time";
import { EVENT_VERBS, LOGISTICS_WORDS, STORY_VERBS } from "../vocabulary/cues";
import { MEETING_WORDS } from "../vocabulary/excuses";
import type { DateClaim } from "./claim";
import type { Reading, SentenceReader } from "./reading";
import { stretchesOf, type Stretch } from "./stretch";
import { subjectOf } from "./subject";
import { wordBeforeTime } from "./timing";
import { speaksOfCompany } from "./citation";

const DATELINE_DAYS = 45;

/** "CHICAGO, December 15, 2026 –", or a date on a line of its own. */
function isDateline({ tokens, terms, sentence }: Reading, time: Time, today: number): boolean {
  const [{ first, grain }] = time.periods;
  if (grain !== "day" || sentence.paragraph.sentences[0] !== sentence || sentence.paragraph.kind === "row")
    return false;
  const opens = time.from < 10 && tokens.slice(0, time.from).every(({ kind, capital }) => kind === "mark" || capital);
  const isNearToday = Math.abs(first - today) <= DATELINE_DAYS;
  if (
    opens &&
    time.from > 0 &&
    /^[–—/:-]$/.test(lowerAt(tokens, time.to + Number(lowerAt(tokens, time.to) === ")"))) &&
    (isNearToday || lowerAt(tokens, time.from - 1) === ",")
  )
    return true;
  return (
    isNearToday &&
    first <= today + 1 &&
    (sentence.paragraph.kind === "heading" || (opens && !terms.slice(time.to).some(Boolean)))
  );
}

/** "Fernhill has been helping grocers since 2021", with no other name and no figure for the year to belong to. */
function tellsCompanyStory({ tokens, names, figures }: Reading): boolean {
  const [company, ...others] = names;
  if (
    company?.meaning[0].kind !== "company" ||
    others.length ||
    figures.length ||
    lowerAt(tokens, company.to) !== "has"
  )
    return false;
  return (
    STORY_VERBS.has(lowerAt(tokens, company.to + 1 + Number(lowerAt(tokens, company.to + 1) === "been"))) &&
    !tokens.slice(company.to).some(({ capital }) => capital)
  );
}

function isLogistics({ tokens }: Reading, stretch: Stretch): boolean {
  return (
    tokens.at(-1)?.lower === "?" ||
    hasWord(tokens, LOGISTICS_WORDS, stretch.from, stretch.to) ||
    hasWord(tokens, MEETING_WORDS, stretch.from, stretch.to)
  );
}

export function dateClaims(reading: Reading, cited: boolean, reader: SentenceReader): DateClaim[] {
  const { sentence, tokens, figures, clauses } = reading;
  if (!reading.times.length) return [];
  const { today } = reader.rules;
  const times = reading.times.filter(
    (time) =>
      time.periods.length > 0 &&
      !(time.kind === "now" && time.to < tokens.length - 1) &&
      !isDateline(reading, time, today) &&
      lowerAt(tokens, time.from - 1) !== "©",
  );
  const stretches = stretchesOf(
    reading,
    times.filter(({ kind }) => kind === "named" || kind === "ago"),
  );
  return times.map((time): DateClaim => {
    const stretch = stretches.find(({ anchor }) => anchor === time);
    const subject = stretch
      ? subjectOf(reading, stretch, false, {}, reader)
      : { words: [], counted: null, elided: true, phrase: null };
    const beside = figures.some(({ from }) => Math.abs(clauses[from] - clauses[time.from]) <= 1);
    const headsFigures =
      sentence.paragraph.kind === "row"
        ? sentence.row.length === 0
        : tokens.at(-1)?.lower === ":" || sentence.paragraph.kind === "heading";
    return {
      kind: "date",
      sentence,
      ...spanOf(tokens, time),
      time,
      subject,
      cited,
      adjacent: [
        ...reading.terms.slice(Math.max(stretch?.from ?? 0, time.from - 6), time.from),
        ...reading.terms.slice(time.to, Math.min(stretch?.to ?? 0, time.to + 3)),
      ].filter((term) => term !== null),
      since:
        wordBeforeTime(tokens, time) === "since" &&
        stretch !== undefined &&
        (tokens.length < 6 ||
          tokens.some(({ lower }) => lower === "been") ||
          speaksOfCompany(reading, { ...stretch, from: 0, to: stretch.tailTo })),
      sinceStart: wordBeforeTime(tokens, time) === "since" && tellsCompanyStory(reading),
      frames:
        beside || headsFigures || (lowerAt(tokens, time.from - 1) === "of" && lowerAt(tokens, time.from - 2) === "as"),
      excused: stretch !== undefined && isLogistics(reading, stretch),
      eventful: stretch !== undefined && hasWord(tokens, EVENT_VERBS, Math.max(stretch.from, time.from - 8), time.from),
    };
  });
}
