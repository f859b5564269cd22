import { ifSure } from "@/lib/engine/bind/choose";
import type { Metric } from "@/lib/engine/facts/metric";
import type { Amount, Figure } from "@/lib/engine/values/amount";
import type { Example } from "../example";
import { answersTo, exampleOf, verdictOf, type Answer, type Question } from "./example";
import type { Solved } from "./labelled";

// Labelled drafts hold few wrong figures, so faithful ones are spoiled in each way that a figure can be wrong.

const MOST_SWAPS = 3;
const isNoFact = (answer: Answer): boolean => !ifSure(answer);
const isOf = ({ fact }: Solved, answer: Answer): boolean => answer?.metric.points === fact.metric.points;
const differsClearly = (a: number, b: number): boolean => Math.abs(a / b - 1) > 0.12 && Math.abs(a - b) > 1;

function restated({ claim, setting, recent }: Question, change: Partial<Figure> & { value: number }): Question {
  const step = Math.min(claim.figure.step, Number.isInteger(change.value) ? 1 : 0.1);
  return { claim: { ...claim, figure: { ...claim.figure, step, ...change } }, setting, recent };
}

/** The current values that could be mistaken for a figure: of its kind, and within twenty times its size. */
function lookAlikes({ kind, unit, value }: Amount, metrics: readonly Metric[]): Amount[] {
  return metrics
    .flatMap(({ isGoal, points }) => (isGoal ? [] : points))
    .flatMap(({ amount, superseded }) => (amount && !superseded ? amount : []))
    .filter(
      (amount) =>
        amount.kind === kind &&
        amount.unit === unit &&
        amount.max === undefined &&
        Math.abs(Math.log10(amount.value / value)) < 1.3,
    );
}

function statesValue({ claim: { figure, stance, excused, citation }, fact }: Solved): boolean {
  const isPlain = stance === "actual" && !figure.hedge && figure.max === undefined && !excused && !citation;
  return isPlain && fact.agreement === "equal" && !fact.expected!.formula;
}

/** Only a sentence that names its subject can be seen to be about something else. */
function namesSubject({ claim, fact }: Solved): boolean {
  return (
    claim.role === "level" &&
    !claim.subject.elided &&
    fact.fit.firm &&
    fact.fit.coverage >= 0.8 &&
    fact.shared.nearest >= 0.85
  );
}

function withOtherValues(solved: Solved): Example[] {
  const { amount } = solved.fact.expected!;
  const others = solved.setting.knowledge.metrics.all.filter(({ points }) => points !== solved.fact.metric.points);
  const values = [...new Set(lookAlikes(amount, others).map(({ value }) => value))].filter((value) =>
    differsClearly(value, amount.value),
  );
  const from = solved.claim.start % (values.length || 1);
  const chosen = [...values.slice(from), ...values.slice(0, from)].slice(0, MOST_SWAPS);
  return chosen.flatMap((value) => {
    const question = restated(solved, { value });
    const answers = answersTo(question);
    const catches = (answer: Answer): boolean =>
      (!answer || isOf(solved, answer)) && !!verdictOf(question, answer)?.judgement.reason;
    const without = namesSubject(solved) ? answers.filter((answer) => !isOf(solved, answer)) : [];
    return [
      ...exampleOf("another fact's value", question.claim, answers, catches, 1 / chosen.length),
      ...exampleOf("a fact not on file, with another's value", question.claim, without, isNoFact, 1 / chosen.length),
    ];
  });
}

function withNewValue(solved: Solved): Example[] {
  const { figure, start } = solved.claim;
  const question = restated(solved, { value: Number((figure.value * (start % 2 ? 1.37 : 0.71)).toPrecision(3)) });
  const answers = answersTo(question);
  return [
    ...exampleOf("a value from nowhere", question.claim, answers, (answer) => isOf(solved, answer)),
    ...exampleOf(
      "a fact not on file",
      question.claim,
      answers.filter((answer) => !isOf(solved, answer)),
      isNoFact,
    ),
  ];
}

function withFarBound(solved: Solved): Example[] {
  const { figure, role, start } = solved.claim;
  if (role !== "level" || figure.value < 20 || start % 3) return [];
  const question = restated(solved, { hedge: "over", value: 10 ** Math.floor(Math.log10(figure.value / 2)) });
  return exampleOf("a far bound", question.claim, answersTo(question), (answer) => isOf(solved, answer));
}

function withOtherGrowth(solved: Solved): Example[] {
  const {
    claim: { role, figure, subject },
    fact,
  } = solved;
  if (
    role !== "change" ||
    !fact.expected?.formula ||
    !fact.fit.firm ||
    figure.hedge ||
    figure.form !== "plain" ||
    subject.elided
  )
    return [];
  const values = answersTo(solved)
    .flatMap((answer) =>
      answer?.expected?.formula && !answer.loose && !answer.agreement && !isOf(solved, answer)
        ? answer.expected.amount
        : [],
    )
    .map(({ kind, value }) => Number(value.toPrecision(kind === "percent" ? 2 : 6)))
    .filter((value) => differsClearly(value, figure.value))
    .slice(0, MOST_SWAPS);
  return values.flatMap((value) => {
    const question = restated(solved, { value });
    return exampleOf(
      "another fact's growth",
      question.claim,
      answersTo(question),
      (answer) => !answer || isOf(solved, answer),
      1 / values.length,
    );
  });
}

/** One company's sentence, with a value from another's ground truth, which holds nothing on that subject. */
function inOtherCompany({ claim, setting: own }: Solved, { setting }: Solved): Example[] {
  const amounts = lookAlikes(claim.figure, setting.knowledge.metrics.all);
  if (own.knowledge === setting.knowledge || !amounts.length) return [];
  const { value, currency } = amounts[claim.start % amounts.length];
  const question = restated({ claim, setting, recent: [] }, { value, currency });
  const answers = answersTo(question);
  if (answers.some((answer) => answer?.fit.firm && answer.fit.coverage > 0.6)) return [];
  return exampleOf("another company's claim", question.claim, answers, isNoFact);
}

export function spoiled(solved: readonly Solved[]): Example[] {
  const stated = solved.filter(statesValue);
  const named = stated.filter(namesSubject);
  const PRIME = 7919;
  return [
    ...stated.flatMap((each) => [...withOtherValues(each), ...withNewValue(each), ...withFarBound(each)]),
    ...solved.flatMap(withOtherGrowth),
    ...named.flatMap((each, i) => inOtherCompany(each, named[((i + 1) * PRIME) % named.length])),
  ];
}
