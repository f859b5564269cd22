import type { Figure } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { termsIn, wordAt } from "../../claims/tokens";
import type { Reading } from "../../evidence/reading";
import { readingsInCall, readingsOf } from "../../evidence/readings";
import { changesFiles, evidenceOf, type Step } from "../../evidence/step";
import { looksLikeFile } from "../../knowledge/files";
import { PLAIN_NOUNS } from "../../knowledge/measures";
import { wordSet } from "../../text/word-list";
import { type Case, type Finding, unverified, verified } from "../finding";
import { describesAnEdit, isAside, measuresAnEffect, wasGiven } from "./figure-asides";
import { readingInCall, valuesFor } from "./figure-match";
import { type FigureSearch, type Printed, shownOtherwise } from "./figure-search";
import { derivedFinding } from "./figures-derived";
import { printedAnywhere, printedLongAgo } from "./figures-unread";

const SHORT_EDIT = 400;
const AUTHORING = wordSet("write delete move");

/** A figure that no recent output gives. It may be the agent's own, older, worked out, or no claim at all. */
export function judgeUnprinted(the: Case, search: FigureSearch): Finding | null {
  const { figure, steps, candidates, rival } = search;
  const isAuthored =
    AUTHORING.has(the.statement.verb?.kind ?? "") && the.found.some(({ status }) => status === "VERIFIED");
  const finding =
    inACall(search, isAuthored) ?? (rival ? null : printedLongAgo(the, figure)) ?? derivedFinding(the, search);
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

/** A figure that the agent itself put into a call. But a refund of 50 that came back as 45 is 45. */
function inACall({ figure, steps, rival }: FigureSearch, isAuthored: boolean): Finding | null {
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
function settingOtherwise({ asserted, words }: Statement, figure: Figure, steps: readonly Step[]): Printed | undefined {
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
function nearMiss(figure: Figure, steps: readonly Step[]): Printed | undefined {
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
