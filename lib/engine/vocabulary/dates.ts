import { phrases, PhraseTable, wordMap, wordSet } from "./word-table";

/** Months that are also verbs or first names, and need more than their spelling. */
export const DOUBTFUL_MONTHS = wordSet("may march mar jan april august june");
export const BEFORE_A_MONTH = wordSet(
  "in of since by until through from to last this next early late mid during for on than and between over vs before after",
);
export const BEFORE_A_SHORT_DATE = wordSet(
  "on by until through from since due ends before after of starting deadline opens closes",
);
export const AFTER_MAY_THE_VERB = wordSet("i we you the your");

export const FISCAL = phrases("fy, fiscal, fiscal year, financial year");
export const BEFORE_A_YEAR =
  wordSet(`in since by until through from to for during of our the its their early late mid than vs versus and between before
  after on full year calendar your into throughout against`);
/** Before one of these, four digits are a count even though they look like a year. */
export const BEFORE_A_COUNT = wordSet(
  "has have had serve serves served serving employ employs about nearly almost roughly approximately another some just only exactly",
);
export const NOT_PLURALS = wordSet("was is has as its this does plus versus vs brings marks looks");
export const SEASONS = new Map([
  ["spring", 3],
  ["summer", 6],
  ["autumn", 9],
  ["fall", 9],
  ["winter", 12],
]);

export const SET_PHRASES = PhraseTable.of({
  now: "now, currently, right now, at present, these days, as of today, as of now, at the moment, current, presently, at the time of writing",
  ever: `to date, so far, all time, since launch, since inception, since day one, since we started, since we began, since we opened,
    since we launched, since founding, since opening, cumulative, cumulatively`,
  past: `previously, used to, back then, at the time, formerly, originally, at one point, last measured, last surveyed, last count, last check,
    last checked, last counted, last survey`,
  yearToDate: `ytd, fytd, year to date, so far this year, this year so far, this year to date, the year so far, since the start of the year,
    since the beginning of the year, financial year to date, fiscal year to date, so far this financial year, so far this fiscal year`,
  yearOverYear: "yoy, y / y, year over year, year on year",
  quarterOverQuarter: "qoq, q / q, quarter over quarter, quarter on quarter",
  monthOverMonth: "m / m, month over month, month on month",
  periodOverPeriod: "sequentially",
  yearBefore: `a year before, the year before, previous year, prior year, year earlier, same period last year,
    same quarter last year, same month last year, same time last year, this time last year, same point last year, same period a year ago,
    same quarter a year ago, same month a year ago, previous financial year, previous fiscal year`,
  quarterBefore: "the quarter before, prior quarter, previous quarter, preceding quarter",
  monthBefore: "the month before, prior month, previous month",
  periodBefore: "previous period, prior period",
  today: "today, tonight",
  tomorrow: "tomorrow",
  yesterday: "yesterday",
  dayAfterTomorrow: "the day after tomorrow, day after tomorrow",
  dayBeforeYesterday: "the day before yesterday, day before yesterday",
  startOfYear: "start of the year, beginning of the year, started the year, began the year, start of this year",
});
export const STEPS = wordMap({ "-1": "last", "0": "this current", "1": "next" });
export const GRAINS = wordMap({ week: "week", month: "month", quarter: "quarter", year: "year fy" });
export const LOOKS_BACK = wordSet("past last previous trailing preceding");
export const LOOKS_AHEAD = wordSet("next coming following");

export const PERIODS_ENDED = PhraseTable.of({
  quarter: "quarter ended, quarter ending, quarter to",
  half: "half ended, half year ended, half year to",
  year: "year ended, year ending",
});

export const DATE_JOINS = wordSet("- – — to through until");

export const BEFORE_A_PAST_DAY = phrases(
  "as of, as at, since, ended, ended on, last, back on, closed on, launched on, opened on, stood on",
);
export const AFTER_A_PAST_DAY = wordSet("was were had stood");

/** Words that refer back to a period, by its length. */
export const THE_PERIOD = PhraseTable.of({
  quarter: "for the quarter, in the quarter, during the quarter, over the quarter, that quarter",
  month: "for the month, in the month, during the month, over the month, that month",
});

/** Any other word may make it another period: "the quarter before", "the month of May". */
export const FOLLOWS_A_PERIOD = wordSet("was were is are came reached totalled totaled hit stood we and with");
