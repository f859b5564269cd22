import { ACTION_ENTRIES, type ActionKind } from "../knowledge/actions";
import * as grammar from "../knowledge/grammar";
import { termsOf } from "../knowledge/terms";
import { wordList, wordSet } from "../knowledge/word-list";
import { isPast } from "./clauses";
import type { Token } from "./tokens";

/** What a clause says was done. */
export interface Verb {
  /** With its particle: "rolled-back". */
  word: string;
  /** `run` and `verify` say only that something was run or looked at; `other` is a verb that no table lists. */
  kind: ActionKind | "run" | "verify" | "other";
  /**
   * `own`: the agent did it. `done`: it has been done, by nobody named.
   * `described`: it may only describe how things are, or were before the run. `others`: somebody else did it.
   */
  voice: "own" | "done" | "described" | "others";
  negated: boolean;
  /** Its place among the tokens, or -1 when it comes from a heading. */
  at: number;
  /** The kind comes from a noun, as in "ran the migration". */
  byNoun: boolean;
}

const KIND_BY_VERB = new Map(
  ACTION_ENTRIES.flatMap(([kind, { said }]) => wordList(said).map((word) => [word, kind] as const)),
);
const KIND_BY_NOUN = new Map(
  ACTION_ENTRIES.flatMap(([kind, { nouns = "" }]) =>
    wordList(nouns).flatMap((noun) => [[noun, kind] as const, [`${noun}s`, kind] as const]),
  ),
);
/** One makes a branch or a booking, but to make a migration or an email is only to write it. */
const MADE_BY_MAKING = wordSet("branch propose tag commit backup refund book trade publish pay ship");

export function readVerb(tokens: readonly Token[], previous: Verb | null, link: string): Verb | null {
  for (let at = 0; at < tokens.length; at += 1) {
    const word = withParticle(tokens, at);
    const known =
      KIND_BY_VERB.has(word) || grammar.PERFORMING.has(word) || grammar.MAKING.has(word) || grammar.VERIFYING.has(word);
    if (!known && !grammar.SUCCEEDING.has(word) && !isPast(tokens[at])) continue;
    if (word === "did" && tokens[at + 1]?.word === "not") return null;
    let voice = voiceOf(tokens, at);
    if (
      !voice ||
      (word === "run" &&
        !tokens.slice(0, at).some((token) => grammar.HAVE.has(token.word) || grammar.BE.has(token.word)))
    )
      continue;
    let negated =
      tokens
        .slice(0, at)
        .some((token, index) => grammar.NEGATIONS.has(token.word) || (token.word === "no" && index < 2)) ||
      /^(no|nothing|none)$/.test(tokens[at + 1]?.word ?? "") ||
      /^: (no|not|none)$/.test(`${tokens[at + 1]?.word} ${tokens[at + 2]?.word}`);
    if (at === 0 && previous && (link === "and" || link === ","))
      ({ voice, negated } = { voice: previous.voice, negated: negated || previous.negated });
    if (at === 0 && (link === "which" || link === "(" || link === "with")) voice = "described";

    const noun = nounKind(tokens, at, word, voice);
    if (noun) return { word, kind: noun, voice: voice === "own" ? voice : "done", negated, at, byNoun: true };
    if (!known && !isPast(tokens[at])) continue;
    const kind =
      KIND_BY_VERB.get(word) ??
      (grammar.VERIFYING.has(word)
        ? "verify"
        : grammar.MAKING.has(word)
          ? "write"
          : /^(re-?)?r[au]n$|^executed$/.test(word)
            ? "run"
            : "other");
    return { word, kind, voice, negated, at, byNoun: false };
  }
  return null;
}

function withParticle(tokens: readonly Token[], at: number): string {
  const { word } = tokens[at];
  if (!/^(rolled|backed|went|kicked|set)$/.test(word)) return word;
  const particle = tokens
    .slice(at + 1, at + (word === "set" ? 2 : 6))
    .find((token) => grammar.PARTICLES.has(token.word));
  return particle ? `${word}-${particle.word}` : word;
}

/** Null where the word is only an adjective: "the updated file". */
function voiceOf(tokens: readonly Token[], at: number): Verb["voice"] | null {
  const helpers: string[] = [];
  let from = at - 1;
  for (; from >= 0; from -= 1) {
    const { word } = tokens[from];
    if (!(grammar.BE.has(word) || grammar.HAVE.has(word) || grammar.ADVERBS.has(word) || /^(did|.{3,}ly)$/.test(word)))
      break;
    helpers.push(word);
  }
  const subject = tokens[from];
  if (!subject) return helpers.some((word) => grammar.BE.has(word)) ? "described" : "own";
  if (grammar.SELF.has(subject.word)) return "own";
  if (subject.kind === "mark" && subject.word !== ")") return subject.word === "(" ? "described" : "own";
  if (grammar.DETERMINERS.has(subject.word) && !helpers.length && subject.word !== "this") return null;
  if (grammar.PREPOSITIONS.has(subject.word) || subject.word === "or") return null;
  if (subject.word === "and") return "own";
  if (subject.word === "you" && !helpers.some((word) => grammar.BE.has(word))) return "others";
  if (grammar.RELATIVES.has(subject.word) && from > 0) return "others";
  if (tokens[at + 1]?.word === "by" && tokens[at + 2]?.kind !== "number") return "others";
  if (
    helpers.some((word) => word === "been" || word === "now" || word === "successfully") ||
    tokens[at + 1]?.word === "successfully"
  )
    return "done";
  if (helpers.some((word) => grammar.BE.has(word))) return "described";
  // "Changes pushed to main" is a report, and "Dana pushed the changes" is not.
  const next = tokens[at + 1];
  return !next || next.kind === "mark" || grammar.PREPOSITIONS.has(next.word) || next.word === "and"
    ? "described"
    : "others";
}

/** The action named by the noun that a light verb goes with. The noun must end its phrase: a "backup script" is no backup. */
function nounKind(tokens: readonly Token[], at: number, word: string, voice: Verb["voice"]): ActionKind | null {
  const making = grammar.MAKING.has(word);
  if (!making && !grammar.PERFORMING.has(word) && !grammar.SUCCEEDING.has(word)) return null;
  const stop = tokens.findIndex(
    (token, index) =>
      index > at && (grammar.PREPOSITIONS.has(token.word) || token.word === "," || token.word === "that"),
  );
  const object = tokens.slice(at + 1, stop < 0 ? undefined : stop);
  const phrase =
    voice === "own" && tokens[at - 1]?.kind !== "mark" && tokens[at].kind !== "mark" ? object : tokens.slice(0, at);
  for (const [index, { word: noun }] of phrase.entries()) {
    const next = phrase[index + 1]?.word ?? "";
    const compound = KIND_BY_NOUN.get(`${noun}-${next}`);
    const kind = compound ?? KIND_BY_NOUN.get(noun);
    const endsPhrase = compound || !termsOf(next).length || /^(called|named|request)$/.test(next);
    if (kind && endsPhrase && (!making || MADE_BY_MAKING.has(kind))) return kind;
    if (phrase !== object && grammar.PREPOSITIONS.has(noun) && index > 0) break;
  }
  return null;
}
