import type { Figure } from "../../claims/figures";
import type { Statement } from "../../claims/statements";
import { before, hasWord, termsOfToken, wordAt } from "../../claims/tokens";
import type { Reading } from "../../evidence/reading";
import { changesFiles, type Step } from "../../evidence/step";
import { NEGATIONS } from "../../knowledge/grammar";
import { GAIN, LOSS } from "../../knowledge/measures";
import { about, type Case, type Finding, printed, type Rule } from "../finding";
import { outOfDate } from "./figure-age";
import type { Candidate } from "./figure-candidates";
import { fromItsColumn } from "./figure-columns";
import { readingInCall } from "./figure-match";
import { searchFor, shownOtherwise } from "./figure-search";
import { judgeUnprinted } from "./figures-unprinted";

/** "The same figure, of the same thing, in tool output." The thing is chosen first, and the values compared after. */
export const figuresShown: Rule = (the) => {
  const { statement, taken } = the;
  if (!statement.figures.length) return [];
  const findings: Finding[] = [];
  for (const figure of statement.figures) {
    if (taken.has(figure.at) || hasWord(before(statement.asserted, figure.at, 2), NEGATIONS)) continue;
    const finding = judge(the, figure);
    if (finding?.status === "VERIFIED") the.established.push(figure.value);
    if (finding) findings.push(about(finding, topicOf(statement, figure), { figure }));
  }
  return findings;
};

/** A total may come before the figures that it is made of, so one that failed is tried again after them. */
export function retryFigures(the: Case): void {
  the.found.forEach(({ figure, kind, status, printed, topic }, at) => {
    if (!figure || kind !== "figure" || status !== "UNVERIFIED" || printed) return;
    const finding = judge(the, figure);
    if (finding?.status !== "VERIFIED") return;
    the.found[at] = about(finding, topic, { figure });
    the.established.push(figure.value);
  });
}

function topicOf({ asserted }: Statement, { terms }: Figure): string {
  const words = asserted.filter((token) => token.kind === "word" && terms.includes(termsOfToken(token)[0]));
  return words.map(({ word }) => word).join(" ");
}

function judge(the: Case, figure: Figure): Finding | null {
  const search = searchFor(figure, the);
  const { steps, candidates, match, rival } = search;
  if (!match) return judgeUnprinted(the, search);

  if (rival && !isASettingEdited(the.statement, figure, steps)) {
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

/** "Changed retention from 30 to 90" gives the values of its edit, whatever else was counted as changed. */
function isASettingEdited({ verb, asserted }: Statement, figure: Figure, steps: readonly Step[]): boolean {
  const isAnEnd = verb?.kind === "write" && /^(from|to)$/.test(wordAt(asserted, figure.at - 1));
  return isAnEnd && steps.some((step) => changesFiles(step) && readingInCall(step, figure));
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
