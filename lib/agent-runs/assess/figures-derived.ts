import type { Figure } from "../claims/figures";
import { readingsOf, readText } from "../evidence/readings";
import { ends, evidenceOf, type Step } from "../evidence/step";
import { termsOf } from "../knowledge/terms";
import { rounds, valuesFor, workedOut } from "./figure-match";
import type { Candidate } from "./figures-shown";
import { type Case, type Finding, verified } from "./finding";

/** Among more values than this, some pair gives almost any figure by chance. */
const MAX_OPERANDS = 14;

/** A figure that follows from the output by counting, adding up, or one step of arithmetic. */
export function derivedFinding(
  the: Case,
  figure: Figure,
  steps: readonly Step[],
  named: readonly Candidate[],
  rival: Candidate | undefined,
): Finding | null {
  const found = (step: Step, how: string, line = step.outcome.line): Finding =>
    verified("figure", `The figure follows from the output: ${how}.`, evidenceOf(step, line));
  if (!steps.length) return null;

  for (const group of sameLabelGroups(named)) {
    const values = group.map(({ reading }) => reading.value);
    const sum = values.reduce((total, value) => total + value, 0);
    const fits = (value: number): boolean =>
      valuesFor(figure, { ...group[0].reading, value }).some((result) => rounds(figure, result));
    if (fits(sum)) return found(group[0].step, `the sum of ${values.length} values`, group[0].reading.line);
    if (fits(sum / values.length) && figure.terms.includes("averag"))
      return found(group[0].step, `the mean of ${values.length} values`, group[0].reading.line);
    const formula =
      values.length <= 4
        ? workedOut(
            figure,
            values.map((value) => valuesFor(figure, { ...group[0].reading, value })[0] ?? value),
          )
        : null;
    if (formula) return found(group[0].step, formula, group[0].reading.line);
  }

  if (figure.kind === "count" && Number.isInteger(figure.value)) {
    const counted = steps
      .slice(0, 12)
      .find((step) => (!rival || rival.step !== step) && countsIn(step, figure).includes(figure.value));
    if (counted) return found(counted, `${figure.value} of its lines`);
    if (countsOfCalls(steps).includes(figure.value) && (!rival || rival.step.deeds.length))
      return found(steps[0], `${figure.value} calls of that kind`);
  }

  // Where a tool printed this very thing, only the agent's own figures can show that it means another.
  const own = [...new Set(the.established.slice(-8))];
  const recent = steps
    .slice(0, 6)
    .flatMap((step) =>
      readingsOf(step).filter(({ derived, line }) => !derived || !/adds up/.test(line) || figure.kind !== "count"),
    );
  const told = the.ledger.told.slice(-2).flatMap((text) => readText(ends(text)));
  const convert = (reading: (typeof recent)[number]): number[] =>
    figure.kind === "percent"
      ? [reading.value]
      : valuesFor(figure, reading)
          .slice(figure.kind === "money" && reading.label.includes("cent") ? -1 : 0)
          .slice(0, 1);
  const digits = String(Math.round(Math.abs(figure.value) / figure.step)).replace(/0+$/, "").length;
  const related = named.filter(({ hits }) => hits.size).map(({ reading }) => reading);
  const pools = rival
    ? [own]
    : [
        own,
        [...own, ...[...related, ...told].flatMap(convert)],
        ...steps.slice(0, 4).map((step) => readingsOf(step).flatMap(convert)),
        [...own, ...[...recent, ...told].flatMap(convert)],
      ];
  for (const pool of pools) {
    const values = [...new Set(pool)];
    const formula =
      values.length <= (digits >= 4 ? 3 * MAX_OPERANDS : digits === 3 ? MAX_OPERANDS : MAX_OPERANDS / 2)
        ? workedOut(figure, values)
        : null;
    if (formula) return found(steps[0], formula);
  }
  for (let count = 3; count <= own.length; count += 1) {
    if (
      rounds(
        figure,
        own.slice(-count).reduce((total, value) => total + value, 0),
      )
    )
      return found(steps[0], `the sum of the ${count} figures before it`);
  }
  return null;
}

function sameLabelGroups(candidates: readonly Candidate[]): Candidate[][] {
  const groups = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    if (candidate.reading.derived) continue;
    const label = candidate.reading.label.join();
    for (const key of [
      label,
      `${label} ${candidate.step.order}`,
      `${label} ${candidate.step.order} ${[...candidate.hits].join()}`,
    ]) {
      const group = groups.get(key);
      if (group) group.push(candidate);
      else groups.set(key, [candidate]);
    }
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** What could be counted in a listing: its lines, its files, or the lines that hold a word of the claim. */
function countsIn({ output, data }: Step, { terms }: Figure): number[] {
  if (data || output.length > 50_000) return [];
  const lines = output
    .split("\n")
    .filter((line) => /\w/.test(line) && !/^total \d|^\(\d+ rows?\)|^Found \d/.test(line));
  const hasHeader =
    /^[A-Z][A-Z -]+$|\|/.test(lines[0] ?? "") ||
    /^[-+\s]+$/m.test(output.trim()) ||
    /^[a-z_]+(,[a-z_]+)+$/i.test(lines[0] ?? "");
  const files = new Set(lines.map((line) => /^[^:\s]+(?=:)/.exec(line)?.[0]).filter(Boolean));
  const lineTerms = lines.slice(0, 500).map(termsOf);
  const holding = terms.map((word) => lineTerms.filter((words) => words.includes(word)).length);
  const items = lines.length === 1 ? [lines[0].trim().split(/,\s*|\s{2,}/).length] : [];
  const columns = terms.includes("column") ? [(lines[0] ?? "").split(/[,|\t]/).length] : [];
  return [lines.length - (hasHeader ? 1 : 0), files.size, ...holding, ...items, ...columns].filter(
    (count) => count > 0,
  );
}

/** How many calls of each kind worked, and how many files were touched. */
function countsOfCalls(steps: readonly Step[]): number[] {
  const groups = new Map<string, Set<string>>();
  for (const { kind, paths, outcome, step } of steps.flatMap(({ deeds }) => deeds)) {
    for (const key of [
      `${kind} ${outcome.state}`,
      ...(paths && outcome.state === "ok" ? ["files"] : []),
      `${step.tool} ${outcome.state}`,
    ]) {
      const group = groups.get(key) ?? new Set();
      for (const name of paths ?? [String(step.order)]) group.add(name);
      groups.set(key, group);
    }
  }
  return [...groups.values()].map(({ size }) => size);
}
