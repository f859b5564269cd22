import { turnedRound } from "../../assess/direction";
import { fail, pass, written, type Judgement } from "../../assess/judgement";
import type { FigureClaim } from "../../extract/claim";
import { restate } from "../../values/restate";
import type { Candidate } from "../bind/candidate";
import { choose, type Choice } from "../bind/choose";
import { growthIn } from "../bind/growth";
import { pairInProse, placeOfPair, type Pair } from "../bind/pairs";
import { candidateOf, FIRM_FIT } from "../bind/prose/likeliest";
import { workedOut } from "../bind/prose/arithmetic";
import { unwrittenPlace } from "../bind/prose/unwritten";
import { verbatimPlace } from "../bind/verbatim";
import type { Inquiry } from "./inquiry";
import { judgeByTables } from "./judge-by-tables";
import { unclaimed, type Weighing } from "./weighing";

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

function unpaired(claim: FigureClaim, pair: Pair, { setting }: Inquiry): Judgement {
  const span = { start: Math.min(pair.start, claim.start), end: Math.max(pair.end, claim.end) };
  const fix = `Correct "${written(pair, setting)}", or remove it.`;
  return fail("unverified", "No source gives these two figures together.", fix, { span });
}

/** Null unless the sources state the figure, or two that it follows from. */
function supported({ question, matcher, passages, rows }: Weighing, choice: Choice | null): Judgement | null {
  const { claim, pair } = question;
  const prose = passages.filter((passage) => passage.kind === "prose");
  const place =
    choice?.outcome === "supports"
      ? choice.candidate.place
      : ((pair && (placeOfPair(pair, rows, matcher) ?? pairInProse(pair, claim, passages))) ??
        verbatimPlace(claim, passages) ??
        unwrittenPlace(claim, prose));
  // Where the source states the change itself, another that happens to lie between two figures is beside the point.
  const isStated = choice !== null && (choice.outcome !== "differs" || claim.role === "change");
  const derived = place
    ? null
    : (growthIn(question, passages, matcher) ?? (isStated ? null : workedOut(question, prose)));
  const evidence = (place ?? derived?.place)?.();
  if (!evidence) return null;
  return derived
    ? pass("derived", `Follows from the figures in ${evidence.source}.`, { evidence, formula: derived.formula })
    : pass("source", `Stated in ${evidence.source}.`, { evidence });
}

/** "Prices run from $29 to $79" may state two figures. */
function supportOfEnds(claim: FigureClaim, inquiry: Inquiry): Judgement | null {
  const { value, max } = claim.figure;
  if (max === undefined) return null;
  const ends = [value, max].map((end) => ({ ...claim, figure: { ...claim.figure, value: end, max: undefined } }));
  // Each end is the other's rival, so neither is weighed against any.
  const [low, high] = ends.map((end) => {
    const { candidates, pairings } = inquiry.weighingOf(end);
    return [...candidates, ...pairings.filter(({ fit }) => fit >= FIRM_FIT).map(candidateOf)].find(
      ({ agreement, supports, amount }) => agreement && supports && amount.max === undefined,
    );
  });
  if (!low || !high) return null;
  const evidence = high.place();
  return pass("source", `Both ends are stated in ${evidence.source}.`, { evidence });
}

/** Null when the sources say nothing of it. */
export function judgeFigure(claim: FigureClaim, inquiry: Inquiry): Judgement | null {
  if (Number.isNaN(claim.figure.value)) return null;
  const weighing = inquiry.weighingOf(claim);
  const choice = choose(unclaimed(weighing, inquiry));
  const support = supported(weighing, choice) ?? supportOfEnds(claim, inquiry);
  if (support) return support;
  const isOpen = !choice || choice.outcome === "differs" || choice.outcome === "misdated";
  const byTables = isOpen ? judgeByTables(weighing, inquiry) : null;
  if (byTables) return byTables;
  const { pair } = weighing.question;
  if (!choice) return pair && weighing.rows.length ? unpaired(claim, pair, inquiry) : null;
  const { outcome, candidate } = choice;
  if (outcome === "differs") return differs(claim, candidate, inquiry);
  if (outcome === "misdated") return misdated(claim, candidate, inquiry);
  return outcome === "opposed" ? opposed(claim, candidate, inquiry) : reversed(claim, candidate, inquiry);
}
