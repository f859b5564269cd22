import type { FigureClaim } from "../../extract/claim";
import { WEIGHT } from "../../extract/subject";
import { textOf } from "../../text/token";
import type { Amount } from "../../values/amount";
import type { Time } from "../../values/time";
import { DIRECTIONS } from "../../vocabulary/cues";
import type { PassageReading } from "../find/shelf";
import type { Place } from "../read/place";
import type { ProseReading } from "../read/read-prose";
import type { RowReading } from "../read/read-row";
import { agreementOf } from "./agreement";
import type { Question } from "./candidate";
import { matchPeriods } from "./periods";
import type { RowMatcher } from "./row-fit";
import { echo, isMeasure, opposedWords } from "./word-fit";

interface Level {
  amount: Amount;
  text: string;
  time: Time | null;
  place: Place;
}

type Step = [old: Level, now: Level];

export interface Derived {
  formula: string;
  place: Place;
}

/** Each dated level with the next one for a period of the same length. */
function stepsThrough(levels: readonly Level[]): Step[] {
  const dated = levels
    .flatMap((level) => (level.time?.kind === "named" ? { level, ...level.time.periods[0] } : []))
    .sort((a, b) => a.last - b.last);
  return dated.flatMap(({ level, last, grain }): Step[] => {
    const next = dated.find((other) => other.last > last && other.grain === grain);
    return next ? [[level, next.level]] : [];
  });
}

function isOfSubject({ words }: Question, { subject, stance, role }: FigureClaim): boolean {
  // In "ARR reached $6M, up 56%", the verbs and the direction say nothing of what has changed.
  const nouns = words.filter(
    ({ term, text, weight }) =>
      weight >= WEIGHT.clause && !term.minor && !DIRECTIONS.has(text.toLowerCase()) && !text.endsWith("ed"),
  );
  const said = nouns.filter(({ term }) => echo(term, subject.words) >= WEIGHT.leadIn);
  return (
    stance === "actual" &&
    role === "level" &&
    said.length * 2 > nouns.length &&
    !opposedWords(words, subject.words) &&
    nouns.every((word) => !isMeasure(word.term) || word.weight < WEIGHT.borrowed || said.includes(word))
  );
}

function stepsInProse(question: Question, reading: ProseReading): Step[] {
  const levelOf = ({ figure, sentence, timing }: FigureClaim): Level => ({
    amount: figure,
    text: textOf(sentence.tokens, figure),
    time: timing.loose ? null : timing.time,
    place: reading.placeOf(sentence),
  });
  const statements = reading.figures.filter((statement) => isOfSubject(question, statement));
  const moves = statements.flatMap((old): Step[] => {
    const { figure, movement, sentence } = old;
    if (movement?.end !== "from") return [];
    const now = reading.figures.findLast((other) =>
      movement.other
        ? other.figure === movement.other
        : other.sentence === sentence && other.figure.to <= figure.from && other.figure.kind === figure.kind,
    );
    return now ? [[levelOf(old), levelOf(now)]] : [];
  });
  return [...moves, ...stepsThrough(statements.map(levelOf))];
}

/** A row of a statement, whose columns are its periods. */
function stepsInRow(row: RowReading, matcher: RowMatcher): Step[] {
  const { isFullyNamed, said } = matcher.ofRow(row);
  const isUnsaid = matcher.heads.some(
    (word) => !said.includes(word) && word.term.synonyms.length > 0 && !DIRECTIONS.has(word.text.toLowerCase()),
  );
  if (!isFullyNamed || !said.length || isUnsaid) return [];
  const cells = row.values.filter(({ isPart, column }) => !isPart && column.times.length === 1);
  if (new Set(cells.map(({ column }) => column.terms.map(({ id }) => id).join())).size > 1) return [];
  if (new Set(cells.map(({ isNegative }) => isNegative)).size > 1) return [];
  return stepsThrough(
    cells.map(({ amounts, content, column, place }) => ({
      amount: amounts[0],
      text: content.text,
      time: column.times[0],
      place,
    })),
  );
}

function growthOver({ claim, time, isDated, settings }: Question, [old, now]: Step): Derived | null {
  const { figure, direction, timing } = claim;
  const change = now.amount.value - old.amount.value;
  const isOtherTime =
    (isDated && matchPeriods(time, now.time) === "other" && matchPeriods(time, old.time) !== "unknown") ||
    matchPeriods(timing.baseline, old.time) === "other";
  if (isOtherTime || old.amount.kind !== now.amount.kind || old.amount.kind === "percent" || !old.amount.value)
    return null;
  if (direction?.sense !== (change > 0 ? "up" : "down")) return null;
  const difference = `${now.text} − ${old.text}`;
  if (figure.kind !== "percent") {
    const isSame = figure.kind === now.amount.kind && agreementOf(figure, { ...now.amount, value: change }, settings);
    return isSame ? { formula: difference, place: now.place } : null;
  }
  const value = Math.abs((100 * change) / old.amount.value);
  return agreementOf(figure, { kind: "percent", value, step: 0 }, settings)
    ? { formula: `(${difference}) ÷ ${old.text} = ${change > 0 ? "" : "−"}${value.toFixed(1)}%`, place: now.place }
    : null;
}

/** A change that follows from two figures of a source, as in "ARR is $6.4M, up from $4.1M". */
export function growthIn(question: Question, passages: readonly PassageReading[], matcher: RowMatcher): Derived | null {
  if (question.claim.role !== "change" || question.claim.stance !== "actual") return null;
  const steps = passages.flatMap((passage) =>
    passage.kind === "row" ? stepsInRow(passage, matcher) : stepsInProse(question, passage),
  );
  return steps.map((step) => growthOver(question, step)).find(Boolean) ?? null;
}
