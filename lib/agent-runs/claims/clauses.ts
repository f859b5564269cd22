import * as grammar from "../knowledge/grammar";
import { NUMBERING, SMALL_NUMBERS } from "../knowledge/measures";
import { wordSet } from "../text/word-list";
import { hasWord, type Token, wordAt } from "./tokens";

/** A stretch of a sentence with a verb or a figure of its own. */
export interface Clause {
  tokens: Token[];
  /** The word or mark that joins it to the clause before, or "" at the start of a sentence. */
  link: string;
}

const ABBREVIATIONS = wordSet("e.g i.e vs etc approx dr mr mrs inc incl est a.m p.m");
const COUNTING = wordSet("number total");
const STOPS = wordSet(". ! ?");
export const DASHES = wordSet("— – -");
/** These join the items of a list as often as they join clauses. */
export const WEAK_LINKS = wordSet(", and : ( ) plus which after with");
const JOINTS = new Set([";", ...grammar.CLAUSE_LINKS, ...DASHES, ...WEAK_LINKS]);
/** A longer run of tokens is data, and not a sentence. */
export const MAX_SENTENCE = 200;

export function splitSentences(tokens: readonly Token[]): Token[][] {
  const sentences: Token[][] = [];
  for (let at = 0, start = 0; at < tokens.length; at += 1) {
    const stops = STOPS.has(tokens[at].word) && !ABBREVIATIONS.has(tokens[at - 1]?.text.toLowerCase());
    if (!stops && at + 1 - start < MAX_SENTENCE && at + 1 < tokens.length) continue;
    sentences.push(tokens.slice(start, at + 1));
    start = at + 1;
  }
  return sentences;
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
  const previous = wordAt(tokens, at - 1);
  if (grammar.DETERMINERS.has(previous) || grammar.PREPOSITIONS.has(previous)) return false;
  // "Open tickets number 487."
  if (COUNTING.has(word)) return previous.endsWith("s") && tokens[at + 1]?.kind === "number";
  return isPast(tokens[at]) || grammar.PRESENT_VERBS.has(word) || grammar.PASS_WORDS.has(word);
}

export function hasPredicate(tokens: readonly Token[]): boolean {
  return tokens.some((_, at) => isPredicate(tokens, at));
}

/** Cuts at every possible joint, and then joins again the pieces that cannot stand alone. */
export function splitClauses(sentence: readonly Token[]): Clause[] {
  if (!hasWord(sentence, JOINTS)) return [{ tokens: [...sentence], link: "" }];
  const pieces: (Clause & { joint: Token[] })[] = [{ tokens: [], link: "", joint: [] }];
  for (let at = 0; at < sentence.length; at += 1) {
    const token = sentence[at];
    const last = pieces[pieces.length - 1];
    if (!isJoint(sentence, at)) last.tokens.push(token);
    else if (last.tokens.length) pieces.push({ tokens: [], link: token.word, joint: [token] });
    else {
      if (!isFirm(last.link) || grammar.CONDITIONS.has(token.word)) last.link = token.word;
      last.joint.push(token);
    }
  }

  const clauses: Clause[] = [];
  for (const piece of pieces) {
    const previous = clauses.at(-1);
    if (previous && !standsAlone(piece, previous)) previous.tokens.push(...piece.joint, ...piece.tokens);
    else clauses.push(piece);
  }
  return clauses;
}

function isJoint(sentence: readonly Token[], at: number): boolean {
  const { word } = sentence[at];
  if (!JOINTS.has(word)) return false;
  if (DASHES.has(word)) return !(sentence[at - 1]?.kind === "number" && sentence[at + 1]?.kind === "number");
  return isFirm(word) || (at > 0 && WEAK_LINKS.has(word));
}

function isFirm(link: string): boolean {
  return link === ";" || grammar.CLAUSE_LINKS.has(link);
}

function standsAlone({ tokens, link }: Clause, { tokens: left, link: leftLink }: Clause): boolean {
  if (tokens.every(({ kind }) => kind === "mark")) return false;
  const endsAList = left.at(-1)?.kind === "number" && tokens.every(({ kind }) => kind === "number" || kind === "mark");
  if (link === "and" && endsAList && NUMBERING.has(wordAt(left, left.length - 2))) return false;
  if (isFirm(link) || (link === "," && grammar.CONDITIONS.has(leftLink))) return true;
  const first = tokens[0].word;
  const hasSubject = grammar.PRONOUNS.has(first) || grammar.NEGATIONS.has(first);
  const [leftHasVerb, hasVerb] = [hasPredicate(left), hasPredicate(tokens)];
  const bothCount = tokens.some(isFigure) && left.some(isFigure);
  if (link === "with") return bothCount && leftHasVerb;
  if (link === "after") return hasSubject && hasVerb;
  if (link === "(" || link === ")") return hasVerb && leftHasVerb;
  // "Tests: 42 passed" and "Updated: a.ts" are each a label and its value.
  if (link === ":" && (!leftHasVerb || (isPredicate(left, left.length - 1) && !hasSubject && !hasVerb))) return false;

  if (!leftHasVerb && !left.some(isFigure) && !wordAt(left, 0).endsWith("ing")) {
    return link === "," && (grammar.SELF.has(first) || (grammar.PREPOSITIONS.has(wordAt(left, 0)) && hasVerb));
  }
  const instructs = grammar.IMPERATIVES.has(first) && (link === "," || DASHES.has(link)) && tokens.length > 2;
  return hasVerb || bothCount || instructs || grammar.NEGATIONS.has(first);
}
