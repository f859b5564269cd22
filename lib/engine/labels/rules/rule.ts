import type { KnownName, NameIndex } from "../../facts/name-index";
import type { Extraction, Note } from "../../report/report";
import type { Run, Token } from "../../text/token";
import { wordSet } from "../../vocabulary/word-table";
import type { Cues } from "../cues";
import type { Domain } from "../domain";
import type { Grounds } from "../labelling";

const CLAUSE_BREAKS = wordSet("; — and but while so because");

/** One sentence, as the rules see it. */
export interface Passage {
  tokens: readonly Token[];
  cues: Cues;
  /** The claims that the check found in it. */
  claims: readonly Extraction[];
  names: NameIndex;
}

export interface Finding extends Grounds {
  /** The words that gave it away. */
  run: Run;
  domain?: Domain;
  /** The figures that it is about. With none, the words themselves become a statement. */
  figures?: readonly Extraction[];
  note?: Note;
  /** The name of the work or ruling that it cites. */
  cites?: Run;
  /** For a legal claim or a claim about a library: whether it says where, or in which version, it holds. */
  scoped?: boolean;
}

export type Rule = (passage: Passage) => Finding | null;

export function amountsIn({ claims }: Passage): Extraction[] {
  return claims.filter(({ type }) => type === "dollar_amount" || type === "percentage");
}

export function figuresIn({ claims }: Passage): Extraction[] {
  return claims.filter(
    ({ type }) => type === "dollar_amount" || type === "percentage" || type === "count" || type === "quantity",
  );
}

/** The figures that a run speaks of. One of the company's own metrics, in another clause, is not among them. */
export function figuresOf(passage: Passage, run: Run): Extraction[] {
  const { tokens } = passage;
  const from = tokens.findLast(({ lower }, at) => at < run.from && CLAUSE_BREAKS.has(lower))?.end ?? 0;
  const to = tokens.find(({ lower }, at) => at >= run.to && CLAUSE_BREAKS.has(lower))?.start ?? Infinity;
  return figuresIn(passage).filter(({ fact, start }) => fact === null || (from <= start && start < to));
}

/** The name on file that a run of capitals holds, whole or in part. */
export function knownNameIn({ tokens, names }: Passage, { from, to }: Run): KnownName | undefined {
  for (let at = from; at < to; at++) {
    const known = names.at(tokens, at)?.meaning[0];
    if (known) return known;
  }
  return names.withPart(tokens[from].lower)[0];
}

export function isSupported({ match }: Extraction): boolean {
  return match !== null && match !== "safe_pattern";
}

export function figuresAt(passage: Passage, { from, to }: Run): Extraction[] {
  const { tokens } = passage;
  return figuresIn(passage).filter(({ start, end }) => start < tokens[to - 1].end && tokens[from].start < end);
}
