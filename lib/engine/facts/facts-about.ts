import { fitOf } from "../bind/fit";
import { WEIGHT } from "../extract/subject";
import { tokenize } from "../text/tokenize";
import { readToday } from "../values/reading-rules";
import { AKIN, likeness } from "../words/likeness";
import { termsOf } from "../words/terms";
import { distinct } from "./key-words";
import type { TruthIndex } from "./truth-index";

const LONGEST_TEXT = 4000;

/** The keys of the facts that a short text, such as a question, bears on; the best fit first. */
export function factsAbout(truth: TruthIndex, text: string, asOf: string): string[] {
  const { metrics, entries, names } = truth.on(readToday(asOf));
  const tokens = tokenize(text.slice(0, LONGEST_TEXT));
  const terms = distinct(termsOf(tokens).filter((term) => term !== null));
  const subject = {
    words: terms.map((term) => ({ term, weight: WEIGHT.head, text: term.id })),
    counted: null,
    elided: false,
    phrase: null,
  };
  const measured = [...metrics.near(terms)]
    .map((metric) => ({ metric, fit: fitOf(subject, metric, metrics) }))
    .filter(({ fit }) => fit.firm);
  measured.sort((a, b) => b.fit.score + b.fit.coverage - a.fit.score - a.fit.coverage);
  const named = tokens
    .flatMap((_, at) => names.at(tokens, at)?.meaning ?? [])
    .filter(({ kind }) => kind !== "company")
    .flatMap(({ fact, title }) => [fact.key, ...(title ? [title.fact.key] : [])]);
  const worded = entries.filter(
    ({ key, entry }) =>
      typeof entry.value !== "number" &&
      !entry.history &&
      key.terms.some((term) => !term.minor && !term.general && terms.some((other) => likeness(term, other) > AKIN)),
  );
  const keys = [
    ...measured.flatMap(({ metric }) => [
      metric.fact.key,
      ...[...metric.points, ...metric.targets].map(({ fact }) => fact.key),
    ]),
    ...named,
    ...worded.map(({ fact }) => fact.key),
  ];
  const onFile = new Set(entries.map(({ fact }) => fact.key));
  return [...new Set(keys)].filter((key) => onFile.has(key));
}
