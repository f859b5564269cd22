import type { Figure } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { hasWord, wordAt, wording } from "../../claims/tokens";
import type { Reading } from "../../evidence/reading";
import { changesFiles, evidenceOf, type Step } from "../../evidence/step";
import { sharesTerm, stepTerms } from "../../evidence/step-terms";
import { isProgram } from "../../knowledge/files";
import { EARLIER } from "../../knowledge/grammar";
import { DISK_SPACE, FUNDS, PLAIN_NOUNS } from "../../knowledge/measures";
import { termSet } from "../../text/terms";
import { phrasePattern, wordSet } from "../../text/word-list";
import { type Case, type Finding, unverified } from "../finding";
import type { Candidate } from "./figure-candidates";
import { readingInCall } from "./figure-match";

export const STALE_AFTER_MESSAGES = 20;

/** "The remaining 1,968" only says which are meant. */
const PRESENT = phrasePattern("now, currently, current, remain, remains, remaining(?! _), left");
const AT_THIS_MOMENT = phrasePattern("currently, current, right now, at the moment, as of now, still");
const AFTER_THE_WORK = / (after (the|that|this|my)|afterwards|leaves|leaving|left with) /;
const AS_A_RESULT = /. (now|after (the|that|this|my)|afterwards|leaves|left with) |^ leaving /;
const OF_BEFORE = wordSet("from was were than");
const OF_THE_CODE = termSet("coverage bundle latency throughput benchmark");
const KEEPING_THINGS = wordSet("commit push branch propose send test lint types build");
const MOVING_MONEY = wordSet("refund pay trade");
const CHANGING_RECORDS = wordSet("write delete load close cancel refund pay trade book move");

/** "The queue now has 143 tickets" is no longer known once the agent has closed some, or has worked on for long. */
export function outOfDate(
  { statement, ledger }: Case,
  figure: Figure,
  { step, reading }: Candidate,
  steps: readonly Step[],
): Finding | null {
  const { asserted } = statement;
  const words = wordsDating(figure, statement);
  const edit =
    (ledger.lastCodeChange?.step.order ?? 0) > step.order ? editsSince(statement, figure, step, steps) : undefined;
  if (edit) return readBefore(edit, step, reading);
  const isAResult =
    AS_A_RESULT.test(words) && statement.figures.length === 1 && !OF_BEFORE.has(wordAt(asserted, figure.at - 1));
  if (!isAResult && !PRESENT.test(words) && !AT_THIS_MOMENT.test(words)) return null;
  // What was read before any of the work cannot be its result.
  const predatesTheWork = isAResult && steps.every(({ order, readOnly }) => readOnly || order >= step.order);
  const since = steps.filter(({ order, outcome }) => order > step.order && outcome.state === "ok");
  const things = [...figure.terms, ...reading.label].filter((word) => !PLAIN_NOUNS.has(word));
  const isLongAgo = steps[0].message + 1 - step.message >= STALE_AFTER_MESSAGES;
  const change = since.find((later) => {
    const mayHaveMovedIt =
      !later.readOnly && !changesFiles(later) && later.deeds.some(({ kind }) => !KEEPING_THINGS.has(kind));
    if (predatesTheWork && mayHaveMovedIt && (AFTER_THE_WORK.test(words) || sharesTerm(later, things))) return true;
    if (isLongAgo && mayHaveMovedIt) return true;
    return PRESENT.test(words) && changesThem(later, things);
  });
  // A setting that the agent itself made stays as it was made.
  if (!change || steps.some((made) => !made.readOnly && readingInCall(made, figure))) return null;
  return readBefore(change, step, reading);
}

/** What follows a figure's brackets does not say when it holds: "the deal (€58,400) is now won". */
function wordsDating({ at }: Figure, { asserted, words }: Statement): string {
  const bracket = asserted.findIndex(({ word }, index) => index > at && (word === "(" || word === ")"));
  return wordAt(asserted, bracket) === ")" ? wording(asserted.slice(0, bracket)) : words;
}

function readBefore(change: Step, step: Step, { line }: Reading): Finding {
  const explanation = `The figure was read before the change in message ${change.message}, and not since.`;
  return { ...unverified("figure", explanation, evidenceOf(step, line)), printed: true };
}

/** A measure of the code that is given as the present one, and was taken before any of the edits. */
function editsSince(
  { words, sentence, sentenceWords, cells }: Statement,
  { terms }: Figure,
  step: Step,
  steps: readonly Step[],
): Step | undefined {
  if (cells || !words.includes(" is ") || !terms.some((word) => OF_THE_CODE.has(word))) return undefined;
  if (hasWord(sentence, EARLIER) || sentenceWords.includes(" was ")) return undefined;
  const edits = steps.filter(({ deeds }) =>
    deeds.some(({ paths, outcome }) => outcome.state === "ok" && paths?.some(isProgram)),
  );
  return edits.every(({ order }) => order > step.order) ? edits[0] : undefined;
}

function changesThem(step: Step, things: readonly string[]): boolean {
  if (things.some((word) => DISK_SPACE.has(word)) && step.deeds.some(({ kind }) => kind === "delete")) return true;
  if (!step.deeds.some(({ kind, paths }) => CHANGING_RECORDS.has(kind) && !paths)) return false;
  const movesFunds = things.some((word) => FUNDS.has(word)) && step.deeds.some(({ kind }) => MOVING_MONEY.has(kind));
  return movesFunds || things.some((word) => stepTerms(step).request.has(word));
}
