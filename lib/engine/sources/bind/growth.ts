import type { FigureClaim } from "../../extract/claim";
import { WEIGHT } from "../../extract/subject";
import { lowerAt, textOf } from "../../text/token";
import type { Amount } from "../../values/amount";
import type { Time } from "../../values/time";
import { DIRECTIONS } from "../../vocabulary/cues";
import { UNITS } from "../../vocabulary/units";
import type { PassageReading } from "../find/shelf";
import type { Place } from "../read/place";
import type { ProseReading } from "../read/read-prose";
import type { RowReading } from "../read/read-row";
import { agreementOf, areComparable } from "./agreement";
import type { Question } from "./candidate";
import { contextOf, fitOf } from "./context";
import { matchPeriods } from "./periods";
import type { RowMatcher } from "./row-fit";
import { areOtherSubjects } from "./prose/same-subject";
import { echo, opposedWords } from "./word-fit";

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

function isOfSubject({ claim, words, neighbours }: Question, statement: FigureClaim, reading: ProseReading): boolean {
  const fit = fitOf(contextOf(claim, neighbours), contextOf(statement, reading.figures));
  // In "ARR reached $6M, up 56%", the verbs and the direction say nothing of what has changed.
  const nouns = words.filter(
    ({ term, text, weight }) =>
      weight >= WEIGHT.clause && !term.minor && !DIRECTIONS.has(text.toLowerCase()) && !text.endsWith("ed"),
  );
  return (
    statement.role === "level" &&
    nouns.some(({ term }) => echo(term, statement.subject.words) >= WEIGHT.tail) &&
    !opposedWords(words, statement.subject.words) &&
    !areOtherSubjects(claim, statement, fit, reading)
  );
}

function stepsInProse(question: Question, reading: ProseReading): Step[] {
  const levelOf = ({ figure, sentence, timing }: FigureClaim): Level => ({
    amount: figure,
    text: textOf(sentence.tokens, figure),
    time: timing.loose ? null : timing.time,
    place: reading.placeOf(sentence),
  });
  const statements = reading.figures.filter((statement) => isOfSubject(question, statement, reading));
  const moves = reading.figures.flatMap((old): Step[] => {
    const { figure, movement, sentence } = old;
    if (movement?.end !== "from" && lowerAt(sentence.tokens, figure.outer.from - 1) !== "from") return [];
    const now = reading.figures.findLast((other) =>
      movement?.other
        ? other.figure === movement.other
        : other.sentence === sentence && other.figure.to <= figure.from && other.figure.kind === figure.kind,
    );
    return now && [old, now].some((each) => statements.includes(each)) ? [[levelOf(old), levelOf(now)]] : [];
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
  const isLike = old.amount.kind === now.amount.kind || [old, now].some(({ amount }) => amount.kind === "count");
  if (isOtherTime || !isLike || !old.amount.value) return null;
  // Which way is "better" depends on the measure, so only a size is read from it.
  if (!direction || direction.sense === (change > 0 ? "down" : "up")) return null;
  if (figure.kind === "percent" && (old.amount.kind === "percent" || !/^(up|down)$/.test(direction.sense))) return null;
  const difference = `${now.text} − ${old.text}`;
  if (figure.kind !== "percent") {
    const { kind, unit, currency } = now.amount.kind === "count" ? old.amount : now.amount;
    const size: Amount =
      kind === "percent"
        ? { kind: "quantity", unit: UNITS.point, value: change, step: 0 }
        : { kind, unit, currency, value: change, step: 0 };
    const isSame = areComparable(figure, size) && agreementOf(figure, size, settings);
    return isSame ? { formula: difference, place: now.place } : null;
  }
  const value = Math.abs((100 * change) / old.amount.value);
  return agreementOf(figure, { kind: "percent", value, step: 0 }, settings)
    ? { formula: `(${difference}) ÷ ${old.text} = ${change > 0 ? "" : "−"}${value.toFixed(1)}%`, place: now.place }
    : null;
}

/** A change that follows from two figures of a source, as in "ARR is $6.4M, up from $4.1M". */
export function growthIn(question: Question, passages: readonly PassageReading[], matcher: RowMatcher): Derived | null {
  if (question.claim.role !== "change") return null;
  const steps = passages.flatMap((passage) =>
    passage.kind === "row" ? stepsInRow(passage, matcher) : stepsInProse(question, passage),
  );
  return steps.map((step) => growthOver(question, step)).find(Boolean) ?? null;
}
