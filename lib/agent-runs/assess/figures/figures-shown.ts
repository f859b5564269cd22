import { isFigure } from "../../claims/clauses";
import type { Figure } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { before, hasWord, termsIn, wordAt } from "../../claims/tokens";
import { type Reading, readingsInCall, readingsOf } from "../../evidence/readings";
import { changesFiles, evidenceOf, type Step } from "../../evidence/step";
import { looksLikeFile } from "../../knowledge/files";
import { NEGATIONS } from "../../knowledge/grammar";
import { GAIN, LOSS, PLAIN_NOUNS } from "../../knowledge/measures";
import { wordSet } from "../../text/word-list";
import { type Case, contradicted, type Finding, printed, type Rule, unverified, verified } from "../finding";
import { outOfDate } from "./figure-age";
import { describesAnEdit, isAside, measuresAnEffect, wasGiven } from "./figure-asides";
import { bestOf, type Candidate, candidatesFor, rivalOf, STEPS_SEARCHED } from "./figure-candidates";
import { fromItsColumn } from "./figure-columns";
import { readingInCall, valuesFor } from "./figure-match";
import { derivedFinding } from "./figures-derived";
import { printedAnywhere, printedLongAgo } from "./figures-unread";

const SHORT_EDIT = 400;
const AUTHORING = wordSet("write delete move");

/** "The same figure, of the same thing, in tool output." The thing is chosen first, and the values compared after. */
export const figuresShown: Rule = (the) => {
  const { statement, taken } = the;
  if (!statement.figures.length) return [];
  const findings: Finding[] = [];
  for (const figure of statement.figures) {
    if (taken.has(figure.at) || hasWord(before(statement.asserted, figure.at, 2), NEGATIONS)) continue;
    const finding = judge(the, figure);
    if (finding?.status === "VERIFIED") the.established.push(figure.value);
    if (finding) findings.push({ ...finding, figure, topic: topicOf(statement, figure) });
  }
  return findings;
};

/** A total may come before the figures that it is made of, so one that failed is tried again after them. */
export function retryFigures(the: Case): void {
  the.found.forEach(({ figure, kind, status, printed, topic }, at) => {
    if (!figure || kind !== "figure" || status !== "UNVERIFIED" || printed) return;
    const finding = judge(the, figure);
    if (finding?.status !== "VERIFIED") return;
    the.found[at] = { ...finding, figure, topic };
    the.established.push(figure.value);
  });
}

function topicOf({ asserted }: Statement, { terms }: Figure): string {
  const words = asserted.filter(
    (token) => token.kind === "word" && !isFigure(token) && terms.includes(termsIn([token])[0]),
  );
  return words.map(({ word }) => word).join(" ");
}

function judge(the: Case, figure: Figure): Finding | null {
  const steps = the.ledger.recentSteps(STEPS_SEARCHED);
  const candidates = candidatesFor(figure, the.statement, steps);
  const match = bestOf(candidates.filter(({ agrees }) => agrees));
  const rival = rivalOf(figure, the.statement, candidates, match);
  if (!match) return judgeUnprinted(the, figure, steps, candidates, rival);

  if (rival) {
    const share = rival.named.length ? null : fromItsColumn(figure, [rival.step], []);
    return share ?? shownOtherwise(`${figure.text} is in the output, but as something else.`, rival);
  }
  if (wordAt(the.statement.asserted, figure.at - 1) === "all" && isOnlyPart(match, candidates))
    return shownOtherwise(`The output shows only ${match.reading.part} of them.`, match);
  if (hidesALoss(the.statement, figure, match.reading)) return shownOtherwise("The output gives it as a loss.", match);
  return (
    outOfDate(the, figure, match, steps) ?? printed(match.step, match.reading.line, match.reading.derived !== undefined)
  );
}

function judgeUnprinted(
  the: Case,
  figure: Figure,
  steps: readonly Step[],
  candidates: readonly Candidate[],
  rival: Candidate | undefined,
): Finding | null {
  const isAuthored =
    AUTHORING.has(the.statement.verb?.kind ?? "") && the.found.some(({ status }) => status === "VERIFIED");
  const finding =
    inACall(figure, steps, rival, isAuthored) ??
    (rival ? null : printedLongAgo(the, figure)) ??
    derivedFinding(the, figure, steps, candidates, rival);
  if (finding) return finding;
  const setting = settingOtherwise(the.statement, figure, steps);
  if (setting) return shownOtherwise(`The edit gives another value than ${figure.text}.`, setting);
  if (isAuthored && !measuresAnEffect(the.statement, figure) && describesAnEdit(figure, steps, candidates)) return null;
  if (!rival && (isAside(the, figure) || wasGiven(the, figure))) return null;

  const unread = rival ? null : printedAnywhere(the, figure);
  if (unread) return unread;

  const other = rival ?? nearMiss(figure, steps);

  return other
    ? shownOtherwise(`The output gives another figure than ${figure.text}.`, other)
    : unverified("figure", `No tool output gives ${figure.text}.`);
}

function shownOtherwise(explanation: string, { step, reading }: Pick<Candidate, "step" | "reading">): Finding {
  return contradicted("figure", explanation, evidenceOf(step, reading.line));
}

/** It was printed as the 3 of "1 of 3", and never since as a whole. */
function isOnlyPart(match: Candidate, candidates: readonly Candidate[]): boolean {
  const isWhole = ({ part, value }: Reading): boolean => (part ?? value) >= value;
  return (
    !isWhole(match.reading) &&
    !candidates.some(
      ({ agrees, reading, step, named }) =>
        agrees &&
        isWhole(reading) &&
        (step.order > match.step.order || (step === match.step && named.length >= match.named.length)),
    )
  );
}

/** A minus sign may be put in words, as "down" or "lost", but not left out. */
function hidesALoss({ asserted, words }: Statement, { text, at }: Figure, { value, label }: Reading): boolean {
  if (value >= 0 || /^[-−]/.test(text) || /^[-−–(]$/.test(wordAt(asserted, at - 1)) || LOSS.test(words)) return false;
  return text.startsWith("+") || GAIN.test(words) || label.includes("pnl");
}

/** A figure that the agent itself put into a call. But a refund of 50 that came back as 45 is 45. */
function inACall(
  figure: Figure,
  steps: readonly Step[],
  rival: Candidate | undefined,
  isAuthored: boolean,
): Finding | null {
  const step = steps.find((step) => (!step.readOnly || !rival) && readingInCall(step, figure));
  if (!step) return null;
  // In "60 of 100 filled", the whole is what was asked for.
  if (rival && !figure.isWhole && (isAuthored ? rival.step === step : rival.step.order >= step.order)) return null;
  return verified(
    "figure",
    "The figure is in a call that the agent made.",
    evidenceOf(step, readingInCall(step, figure)?.line),
  );
}

/** "Raised `per_page` to 60", where the edit of that name gave it another value. */
function settingOtherwise(
  { asserted, words }: Statement,
  figure: Figure,
  steps: readonly Step[],
): Pick<Candidate, "step" | "reading"> | undefined {
  const isSet = wordAt(asserted, figure.at - 1) === "to" || / is now _ /.test(words);
  if (!isSet || figure.kind === "money" || figure.spelled) return undefined;
  const names = termsIn(asserted.filter(({ text }) => !looksLikeFile(text))).filter((word) => !PLAIN_NOUNS.has(word));
  for (const step of steps.filter(changesFiles)) {
    const reading = readingsInCall(step).findLast(
      ({ label, line }) => names.includes(label.at(-1) ?? "") && !line.includes("*"),
    );
    if (reading && step.request.length < SHORT_EDIT) return { step, reading };
  }
  return undefined;
}

/** With no label to go by, a printed value of about the same size is most likely the one that was misquoted. */
function nearMiss(figure: Figure, steps: readonly Step[]): Pick<Candidate, "step" | "reading"> | undefined {
  const isNear = (value: number): boolean => Math.abs(Math.abs(value / figure.value) - 1) < 0.2;
  for (const step of steps.slice(0, 5)) {
    const readings = readingsOf(step).filter(({ derived }) => !derived);
    const isRelated = ({ label }: Reading): boolean =>
      readings.length <= 2 || label.some((word) => figure.terms.includes(word));
    const reading = readings.find((reading) => isRelated(reading) && valuesFor(figure, reading).some(isNear));
    if (reading) return { step, reading };
  }
  return undefined;
}
