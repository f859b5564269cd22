import { turnedRound } from "../../assess/direction";
import { fail, pass, written, type Judgement } from "../../assess/judgement";
import type { FigureClaim } from "../../extract/claim";

import { restate } from "../../values/restate";

import type { Candidate } from "../bind/candidate";
import { cellCandidates } from "../bind/cell-candidates";
import { choose } from "../bind/choose";
import { proseCandidates } from "../bind/prose-candidates";
import { RowMatcher } from "../bind/row-fit";
import { withoutOtherTables } from "../bind/siblings";
import { verbatimPlace } from "../bind/verbatim";
import { growthIn } from "../bind/growth";
import { pairInProse, placeOfPair } from "../bind/pairs";
import type { Inquiry } from "./inquiry";
import { questionOf } from "./question";

/** A figure and its period are marked as one finding if they are no further apart than this. */
const WIDEST_GAP = 60;

function differs(claim: FigureClaim, { amount, display, place }: Candidate, { setting }: Inquiry): Judgement {
  const [evidence, figure] = [place(), written(claim, setting)];
  const replacement =
    claim.figure.form === "verb" ? null : restate(claim.figure, amount, claim.sentence.tokens, setting.text);
  const fix = replacement ? `Change "${figure}" to "${replacement}".` : `Reword this to agree with ${display}.`;
  return fail("contradicts", `${evidence.source} gives ${display} for this, not ${figure}.`, fix, {
    evidence,
    replacement,
  });
}

function misdated(claim: FigureClaim, { when, place }: Candidate, inquiry: Inquiry): Judgement {
  const { setting } = inquiry;
  const [evidence, figure] = [place(), written(claim, setting)];
  const explanation = `${evidence.source} gives ${figure} for ${when ?? "another period"}.`;
  const date = inquiry.dateOf(claim);
  if (!date || Math.max(date.start - claim.end, claim.start - date.end) > WIDEST_GAP)
    return fail("contradicts", explanation, `Correct the period, or remove "${figure}".`, { evidence });
  const span = { start: Math.min(date.start, claim.start), end: Math.max(date.end, claim.end) };
  const replacement =
    when && setting.text.slice(span.start, date.start) + when + setting.text.slice(date.end, span.end);
  const fix = when ? `Change "${written(date, setting)}" to "${when}".` : "Correct the period.";
  return fail("contradicts", explanation, fix, { evidence, span, replacement });
}

function reversed(claim: FigureClaim, { place }: Candidate, { setting }: Inquiry): Judgement {
  const evidence = place();
  const { span, replacement } = turnedRound({ ...setting, claim, binding: null }, written(claim, setting));
  const fix = replacement ? `Change "${written(span, setting)}" to "${replacement}".` : "Turn the direction round.";
  return fail("contradicts", `${evidence.source} has this moving the other way.`, fix, { evidence, span, replacement });
}

function opposed(claim: FigureClaim, { opposed: words, place }: Candidate, { setting }: Inquiry): Judgement {
  const [evidence, [ours, theirs]] = [place(), words!];
  const near = claim.sentence.tokens.filter(
    ({ start, end }) => end > claim.start - WIDEST_GAP && start < claim.end + WIDEST_GAP,
  );
  const word = near.findLast(({ text, start }) => text === ours.split(" ")[0] && start < claim.start) ?? claim;
  const explanation = `${evidence.source} gives ${written(claim, setting)} for "${theirs}", not for "${ours}".`;
  return fail("contradicts", explanation, `Change "${ours}" to "${theirs}".`, {
    evidence,
    span: { start: word.start, end: claim.end },
  });
}

/** Null when the sources say nothing of it. */
export function judgeFigure(claim: FigureClaim, inquiry: Inquiry): Judgement | null {
  if (Number.isNaN(claim.figure.value)) return null;
  const question = questionOf(claim, inquiry);
  const matcher = new RowMatcher(question);
  const passages = withoutOtherTables(question, inquiry.passagesFor(claim, question.owners));
  const choice = choose(
    passages.flatMap((passage) =>
      passage.kind === "row"
        ? cellCandidates(question, passage, matcher)
        : proseCandidates(question, passage, inquiry.sourceOwners),
    ),
  );
  const { pair, owners } = question;
  const rows = passages.filter((passage) => passage.kind === "row");
  const place =
    choice?.outcome === "supports"
      ? choice.candidate.place
      : ((pair && (placeOfPair(pair, rows, owners) ?? pairInProse(pair, claim, passages))) ??
        verbatimPlace(claim, passages));
  if (place) {
    const evidence = place();
    return pass("source", `Stated in ${evidence.source}.`, { evidence });
  }
  const growth = choice && !choice.candidate.table ? null : growthIn(question, passages, matcher);
  if (growth) {
    const evidence = growth.place();
    return pass("derived", `Follows from two figures in ${evidence.source}.`, { evidence, formula: growth.formula });
  }
  if (!choice && pair && rows.length) {
    const span = { start: Math.min(pair.start, claim.start), end: Math.max(pair.end, claim.end) };
    return fail(
      "unverified",
      "No source gives these two figures together.",
      `Correct "${written(pair, inquiry.setting)}", or remove it.`,
      { span },
    );
  }
  if (!choice) return null;
  const { outcome, candidate } = choice;
  if (outcome === "differs") return differs(claim, candidate, inquiry);
  if (outcome === "misdated") return misdated(claim, candidate, inquiry);
  return outcome === "opposed" ? opposed(claim, candidate, inquiry) : reversed(claim, candidate, inquiry);
}
