import { isPast } from "../../claims/clauses";
import { type Figure, isExactCount, isMultiple } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { hasWord, termsIn, wordAt } from "../../claims/tokens";
import { itemsListed } from "../../evidence/counts";
import type { Ledger } from "../../evidence/ledger";
import { readingsInWords, readingsOf } from "../../evidence/readings";
import { changesFiles, type Step } from "../../evidence/step";
import { stepTerms } from "../../evidence/step-terms";
import {
  BEHAVIOUR,
  BYTE_POWERS,
  CONFIDENCE,
  MEASURED,
  PLAIN_NOUNS,
  SECONDS,
  WORK_NOUNS,
  YARDSTICKS,
} from "../../knowledge/measures";
import { ends } from "../../text/excerpts";
import { term, termSet, termsOf } from "../../text/terms";
import { matchesOf, phrasePattern } from "../../text/word-list";
import type { Case } from "../finding";
import type { Candidate } from "./figure-candidates";
import { agrees } from "./figure-match";

/** After a change to code: "the account is locked after 5 attempts". */
const HOW_IT_WORKS = / (is|are) \w+ed (after|with|at|for|to) /;
/** "A bounce rate under 3% is healthy." */
const IN_GENERAL = /^ (an?|any|anything) .* _ (\S+ )?is /;
const SUPPOSING = /^ (with|for|at|given) (an? )?_ /;
const OF_A_SUITE = phrasePattern("tests, specs, suite");
const TAKES = phrasePattern("takes, uses, runs in, loads in, starts in, responds in, down from, down to, time is");
const IN_ALL = termSet("total left remain remaining code codebase repo project");
const FEW = 5;
const DATE = /\b20\d\d-\d\d-\d\d|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\w* +\d/;
const TIME_OF_DAY = /(?<![\d:])(\d\d):(\d\d)(?::(\d\d))?/g;
const CALENDAR_UNITS = termSet("day week month year");
const ROSE_TO = / (add|adds|added|went|gone|moved|climbed|jumped|crept|now|back) up to /;

/** The user or the system gave it. */
export function wasGiven({ ledger: { told } }: Case, figure: Figure): boolean {
  return [...told.slice(-20), ...told.slice(0, 1)].some((text) =>
    readingsInWords(text).some((reading) => agrees(figure, reading)),
  );
}

/** A figure that needs no tool: a small count in passing, how something behaves, or general knowledge in a chat. */
export function isAside({ statement, ledger }: Case, figure: Figure): boolean {
  const { asserted, words, sentence } = statement;
  if (figure.spelled || (figure.kind === "percent" && CONFIDENCE.has(wordAt(asserted, figure.at + 1)))) return true;
  const isOfTheWork = figure.terms.some((word) => WORK_NOUNS.has(word));
  if (!ledger.calls) return !isOfTheWork;
  // "RFC 6749" is a name, and "100% compatible" a manner of speaking.
  const isName =
    figure.at > 1 && /[A-Z]/.test(asserted[figure.at - 1].text) && figure.kind === "count" && !figure.counted.length;
  if (isName || (figure.text === "100%" && !isOfTheWork)) return true;
  if (ledger.lastCodeChange && describesCode(statement, figure) && !wasMeasuredInThatUnit(figure, ledger)) return true;
  if (isCountedByEye(figure, ledger) || isBetweenTimes(figure, ledger)) return true;
  const leadsAList = sentence.at(-1)?.word === ":" && figure.value <= 10;
  if (figure.kind === "count" && (figure.value === 1 || leadsAList)) return true;
  if (IN_GENERAL.test(words) || (figure.hedge === "under" && words.includes(" p < "))) return true;
  if (hasWord(asserted.slice(Math.max(0, figure.at - 2), figure.at + 3), YARDSTICKS)) return true;
  return hasWord(asserted, BEHAVIOUR) || (words.includes(" up to ") && !ROSE_TO.test(words));
}

/** After a change to code, a figure tells how that code behaves, unless something marks it as a measurement. */
function describesCode({ asserted, words, sentenceWords, verb, cells, leadIn }: Statement, figure: Figure): boolean {
  const isMeasured = termsIn([...asserted, ...leadIn]).some((word) => MEASURED.has(word));
  if (verb?.voice === "described" && HOW_IT_WORKS.test(words) && !isMeasured) return true;
  if (figure.kind !== "count" && !figure.unit) return false;
  // Tests that were added are counted in the edit: "the suite went from 53 to 56".
  if (wordAt(asserted, figure.at - 1) === "from" && !figure.unit && OF_A_SUITE.test(words)) return true;
  if (cells || TAKES.test(words) || isMultiple(figure) || isMeasured) return false;
  const tellsOfThePast = asserted.some((token) => isPast(token) || token.word === "was" || token.word === "were");
  const countsData =
    figure.counted.some((word) => WORK_NOUNS.has(word)) ||
    (figure.kind === "count" &&
      figure.value >= (figure.counted.length && wordAt(asserted, figure.at - 1) !== "a" ? 100 : 1000));
  return !tellsOfThePast && (!countsData || words.includes(" per ") || SUPPOSING.test(sentenceWords));
}

function wasMeasuredInThatUnit({ unit }: Figure, ledger: Ledger): boolean {
  const isASize = (name: string): boolean => BYTE_POWERS.has(name.toLowerCase());
  return (
    isASize(unit) && ledger.recentSteps(6).some((step) => readingsOf(step).some((reading) => isASize(reading.unit)))
  );
}

/** A few of the lines of a listing, picked out by what they mean. */
function isCountedByEye(figure: Figure, ledger: Ledger): boolean {
  if (!isExactCount(figure) || figure.value > FEW || !figure.counted.length) return false;
  return ledger
    .recentSteps(3)
    .some(
      (step) =>
        step.readOnly &&
        !step.data &&
        itemsListed(step).length > figure.value &&
        !isOfEveryLine(figure, step) &&
        !readingsOf(step).some(({ label }) => label.length === 1),
    );
}

/** "There are 4 TODOs" says no more than the search did, so it counts all that the search found. */
function isOfEveryLine({ terms, counted }: Figure, step: Step): boolean {
  const { request } = stepTerms(step);
  const isSought = (word: string): boolean =>
    request.has(word) && itemsListed(step).every((line) => termsOf(line).includes(word));
  return counted.some(isSought) && terms.every((word) => isSought(word) || IN_ALL.has(word));
}

/** The time between two stamps in the output. A number of days rests on today's date, which no tool need print. */
function isBetweenTimes(figure: Figure, ledger: Ledger): boolean {
  const inDays = CALENDAR_UNITS.has(term(figure.unit)) || CALENDAR_UNITS.has(figure.counted[0]);
  if (!inDays && !SECONDS.has(figure.unit)) return false;
  const output = ledger
    .recentSteps(6)
    .map((step) => ends(step.output))
    .join("\n");
  if (inDays) return DATE.test(output);
  const times = matchesOf(output, TIME_OF_DAY)
    .slice(0, 12)
    .map(([, hours, minutes, seconds = "0"]) => Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
  // With no date, such a stamp may be a length of time itself.
  return [0, ...times].some((from) =>
    times.some((to) => to > from && agrees(figure, { value: to - from, unit: "s", label: [] })),
  );
}

/** What an edit did, or how many things it added, is in no output. How many files it touched is. */
export function describesAnEdit(
  { value, counted }: Figure,
  steps: readonly Step[],
  candidates: readonly Candidate[],
): boolean {
  if (counted[0] === term("file") || (counted.includes("row") && value > 20)) return false;
  const isMeasured = candidates.some(
    ({ step, named }) => !step.readOnly && named.some((word) => !PLAIN_NOUNS.has(word)),
  );
  return !isMeasured && steps.some(changesFiles);
}

/** "Cut the query from 900 ms to 12 ms" tells of what an edit achieved, which takes a measurement. */
export function measuresAnEffect({ asserted, verb }: Statement, figure: Figure): boolean {
  if (figure.kind !== "percent" && !figure.unit && !isMultiple(figure)) return false;
  return verb?.voice !== "own" || termsIn(asserted).some((word) => MEASURED.has(word));
}
