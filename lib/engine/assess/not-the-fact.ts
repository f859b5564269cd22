import type { Binding } from "../bind/binding";
import type { FigureClaim } from "../extract/claim";
import { WEIGHT } from "../extract/subject";
import { qualifiesNoun } from "../extract/subject-terms";
import type { Metric } from "../facts/metric";
import { lowerAt } from "../text/token";
import { SOURCE_AFTER } from "../vocabulary/cues";
import { AKIN, likeness, SYNONYM } from "../words/likeness";
import { termOf } from "../words/terms";
import type { Setting } from "./judgement";

// A figure may sit among a fact's words and still not state that fact.

/** "Send 3 recipes" is no count of a menu of 32. */
const MOST_TIMES_SMALLER = 2.5;

/** A cited figure is the company's own only if its words name a fact and nothing else: no "US trucks", no "industry". */
export function isAboutTheWorld({ citation, own, subject }: FigureClaim, { fit, agreement }: Binding): boolean {
  if (!citation || own || agreement === "equal") return false;
  const isCiting = (text: string): boolean =>
    citation.includes(text) || SOURCE_AFTER.has(text.toLowerCase()) || text.toLowerCase() === "according";
  return (
    !fit.firm ||
    (fit.unsaid && fit.coverage < 0.6) ||
    subject.words.some(
      ({ term, weight, text, outside }, i) =>
        weight >= WEIGHT.leadIn && !outside && !term.minor && fit.likenesses[i] < AKIN && !isCiting(text),
    )
  );
}

/** What looks like no claim is one after all if it names a fact in full, and is of that fact's size. */
export function staysExcused({ excused, role, figure, sentence }: FigureClaim, binding: Binding | null): boolean {
  if (!excused || !binding) return excused;
  const { fit, expected } = binding;
  const isOfItsSize =
    !expected || figure.unit !== undefined || figure.value * MOST_TIMES_SMALLER >= expected.amount.value;
  const isTheReaders = role === "age" || lowerAt(sentence.tokens, figure.outer.from - 1) === "your";
  return isTheReaders || !(fit.firm && fit.coverage > 0.95 && !fit.alien && isOfItsSize);
}

/** "Ages 25–44", "30-day retention", "still employed after twelve months". */
function mayNameFact({ figure, sentence: { tokens } }: FigureClaim): boolean {
  if (figure.kind === "money" || figure.kind === "percent") return false;
  const saysWhen =
    /^(after|at)$/.test(lowerAt(tokens, figure.outer.from - 1)) || lowerAt(tokens, figure.from + 1) === "-";
  return figure.max !== undefined || qualifiesNoun(tokens, figure) || (figure.unit?.dimension === "time" && saysWhen);
}

/** The "30" of "30-day retention" only names `retention_30d`. `last` is what the figure before was about. */
export function isPartOfFactName(
  claim: FigureClaim,
  { knowledge: { metrics } }: Setting,
  last: Metric | undefined,
): boolean {
  if (!mayNameFact(claim)) return false;
  const { figure, subject, followsFigure } = claim;
  const numbers = [figure.numeral, figure.second].flatMap((numeral) => (numeral ? termOf(String(numeral.value)) : []));
  const nouns = subject.words.filter(({ outside, term }) => !outside && !term.minor && term.id !== numbers[0].id);
  const hasNumbers = ({ terms }: Metric): boolean =>
    numbers.every((number) => terms.some(({ id }) => id === number.id));
  const hasNoun = ({ terms }: Metric): boolean =>
    nouns.some(({ term }) => terms.some((own) => likeness(term, own) >= SYNONYM));
  return [...metrics.near(numbers)].some(
    (metric) => hasNumbers(metric) && ((followsFigure && metric === last) || hasNoun(metric)),
  );
}
