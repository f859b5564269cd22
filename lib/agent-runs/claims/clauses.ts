import * as grammar from "../knowledge/grammar";
import { SMALL_NUMBERS } from "../knowledge/measures";
import type { Token } from "./tokens";

/** A stretch of a sentence with a verb or a figure of its own. */
export interface Span {
  tokens: Token[];
  /** The word or mark that joins it to the clause before, or "" at the start of a sentence. */
  link: string;
}

const ABBREVIATION = /^(e\.g|i\.e|vs|etc|approx|dr|mr|mrs|ms|no|inc|incl|est|a\.m|p\.m)$/i;
const HARD_BREAKS = new Set([";", "—", "–", "-"]);
const SOFT_BREAKS = new Set([",", "and", ":", "(", ")", "plus", "which", "after", "with"]);
/** A longer run of tokens is data, and not a sentence. */
const MAX_SENTENCE = 200;

export function splitSentences(tokens: readonly Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    const current = sentences[sentences.length - 1];
    current.push(token);
    const abbreviated =
      token.word === "." &&
      ABBREVIATION.test(tokens[at - 1]?.text ?? "") &&
      !(tokens[at - 1].word === "no" && tokens[at + 1]?.kind !== "number") &&
      tokens[at - 2]?.kind !== "number";
    const stops = token.kind === "mark" && ".!?".includes(token.word) && !abbreviated;
    if (stops || current.length >= MAX_SENTENCE) sentences.push([]);
  }
  return sentences.filter((sentence) => sentence.length);
}

export function isPast({ word }: Token): boolean {
  return grammar.IRREGULAR_PAST.has(word) || (word.length > 4 && word.endsWith("ed") && !word.endsWith("eed"));
}

export function isFigure({ kind, word }: Token): boolean {
  return kind === "number" || SMALL_NUMBERS.has(word);
}

/** Whether the token is a verb that can carry a clause. After "the" or "of" it is a noun or an adjective. */
export function isPredicate(tokens: readonly Token[], at: number): boolean {
  const { word } = tokens[at];
  if (!word) return false;
  if (grammar.BE.has(word) || grammar.HAVE.has(word) || grammar.MODALS.has(word)) return true;
  const before = tokens[at - 1]?.word ?? "";
  if (grammar.DETERMINERS.has(before) || grammar.PREPOSITIONS.has(before)) return false;
  return isPast(tokens[at]) || grammar.PRESENT_VERBS.has(word) || grammar.PASS_WORDS.has(word);
}

export function hasPredicate(tokens: readonly Token[]): boolean {
  return tokens.some((_, at) => isPredicate(tokens, at));
}

export function splitClauses(sentence: readonly Token[]): Span[] {
  const pieces: Span[] = [{ tokens: [], link: "" }];
  const joints: Token[][] = [[]];
  for (const [at, token] of sentence.entries()) {
    const inRange =
      /^[-–]$/.test(token.word) && sentence[at - 1]?.kind === "number" && sentence[at + 1]?.kind === "number";
    const breaks =
      !inRange && (HARD_BREAKS.has(token.word) || SOFT_BREAKS.has(token.word) || grammar.CLAUSE_LINKS.has(token.word));
    const last = pieces[pieces.length - 1];
    if (!breaks || (at === 0 && SOFT_BREAKS.has(token.word))) last.tokens.push(token);
    else if (last.tokens.length) {
      pieces.push({ tokens: [], link: token.word });
      joints.push([token]);
    } else {
      if (!isFirm(last.link) || grammar.CONDITIONS.has(token.word)) last.link = token.word;
      joints[joints.length - 1].push(token);
    }
  }

  const clauses: Span[] = [];
  for (const [at, piece] of pieces.entries()) {
    const previous = clauses.at(-1);
    if (previous && !standsAlone(piece, previous)) previous.tokens.push(...joints[at], ...piece.tokens);
    else clauses.push(piece);
  }
  return clauses;
}

function isFirm(link: string): boolean {
  return link === ";" || grammar.CLAUSE_LINKS.has(link);
}

function standsAlone({ tokens, link }: Span, previous: Span): boolean {
  if (!tokens.some(({ kind }) => kind !== "mark")) return false;
  if (isFirm(link)) return true;
  const opens = grammar.PRONOUNS.has(tokens[0].word) || grammar.NEGATIONS.has(tokens[0].word);
  const instructs =
    grammar.IMPERATIVES.has(tokens[0].word) &&
    (link === "," || HARD_BREAKS.has(link)) &&
    tokens.length > 2 &&
    !hasPredicate(tokens.slice(0, 2));
  if (grammar.CONDITIONS.has(previous.link) && link === ",") return true;
  const bothCount = tokens.some(isFigure) && previous.tokens.some(isFigure);
  if (link === "with") return bothCount && hasPredicate(previous.tokens);
  if (link === "after") return opens && hasPredicate(tokens);
  if (link === "(" || link === ")") return hasPredicate(tokens) && hasPredicate(previous.tokens);
  if (link === ":" && !hasPredicate(previous.tokens)) return false;
  // "Updated: a.ts" and "Tests passed: 42" are a label and its value.
  if (link === ":" && isPredicate(previous.tokens, previous.tokens.length - 1) && !opens && !hasPredicate(tokens))
    return false;
  const leftIsWhole =
    hasPredicate(previous.tokens) || previous.tokens.some(isFigure) || /ing$/.test(previous.tokens[0]?.word ?? "");
  if (!leftIsWhole)
    return (
      (grammar.SELF.has(tokens[0].word) && link === ",") ||
      (grammar.PREPOSITIONS.has(previous.tokens[0]?.word) && link === "," && hasPredicate(tokens))
    );
  return hasPredicate(tokens) || bothCount || instructs || grammar.NEGATIONS.has(tokens[0].word);
}
