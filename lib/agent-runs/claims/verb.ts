import { ACTION_ENTRIES, type ActionKind } from "../knowledge/actions";
import * as grammar from "../knowledge/grammar";
import { isContentWord } from "../text/terms";
import { wordList, wordSet } from "../text/word-list";
import { isFigure, isPast } from "./clauses";
import { before, hasWord, type Token, wordAt, wording } from "./tokens";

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
  /** The kind of a second noun, as in "ran the migration and the backfill". */
  alongWith?: ActionKind;
}

const KIND_BY_VERB = new Map<string, Verb["kind"]>([
  ...[...grammar.MAKING].map((word) => [word, "write"] as const),
  ...[...grammar.VERIFYING].map((word) => [word, "verify"] as const),
  ...[...grammar.RUNNING].map((word) => [word, "run"] as const),
  ...ACTION_ENTRIES.flatMap(([kind, { said }]) => wordList(said).map((word) => [word, kind] as const)),
]);
const KIND_BY_NOUN = new Map(
  ACTION_ENTRIES.flatMap(([kind, { nouns = "" }]) =>
    wordList(nouns).flatMap((noun) => [[noun, kind] as const, [`${noun}s`, kind] as const]),
  ),
);
const LIGHT_VERBS = new Set([...grammar.PERFORMING, ...grammar.SUCCEEDING, ...grammar.MAKING]);
const PHRASAL_STARTS = new Set([...grammar.PHRASAL_VERBS].map((verb) => verb.split("-")[0]));
/** One makes a branch or a booking, but to make a migration or an email is only to write it. */
const MADE_BY_MAKING = wordSet("branch propose tag commit backup refund book trade publish pay ship");
/** To say that one of these has gone out is to say that it was sent. */
const MESSAGES = wordSet(
  "email emails mail message messages confirmation confirmations notification notifications receipt invite invites invitation invitations reminder reminders reply notice newsletter",
);
const NOTHING = wordSet("no nothing none not");
const RECENTLY = wordSet("been now successfully");
const NO_OBJECT = wordSet("and too again already");
const NAMING = wordSet("called named request first");
/** "Sent as a cookie" and "deleted on expiry" tell how a thing works. */
const TELLS_HOW = /^ (as an?|when|whenever|automatically|only|on (each|every)) /;
const CHANGING_A_LEVEL = /^ (raised|cut) (to|from|by) _ /;
const STATISTICS = wordSet("median average mean typical slowest fastest longest shortest");
const TAKING = wordSet("took taken");
const ASIDE_LINKS = wordSet("which ( with");

/** The first verb of a clause that tells of something done. A bare one shares the voice of the clause before. */
export function readVerb(tokens: readonly Token[], previous: Verb | null, link: string): Verb | null {
  for (let at = 0; at < tokens.length; at += 1) {
    if (!tokens[at].word) continue;
    const word = withParticle(tokens, at);
    const isLight = LIGHT_VERBS.has(word);
    const isVerb = KIND_BY_VERB.has(word) || isPast(tokens[at]);
    if (!isVerb && !isLight) continue;
    if (word === "did" && wordAt(tokens, at + 1) === "not") return null;
    const lead = tokens.slice(0, at);
    const ownVoice = voiceOf(tokens, at);
    if (!ownVoice || (word === "run" && !hasWord(lead, grammar.HAVE) && !hasWord(lead, grammar.BE))) continue;

    const isBare = (link === "and" || link === ",") && lead.every(({ word }) => grammar.ADVERBS.has(word));
    const shared = isBare ? previous : null;
    const voice = shared?.voice ?? (at === 0 && onlyDescribes(tokens, word, link) ? "described" : ownVoice);
    const negated = isNegated(tokens, at) || shared?.negated === true;

    const nouns = isLight ? nounKinds(tokens, at, word, voice) : [];
    if (nouns.length) {
      const isNews = voice === "others" || (voice === "described" && wordAt(tokens, at - 1) !== "was");
      return { word, kind: nouns[0], voice: isNews ? "done" : voice, negated, at, byNoun: true, alongWith: nouns[1] };
    }
    if (!isVerb && (word !== "successful" || voice === "own")) continue;
    const kind = KIND_BY_VERB.get(word) ?? "other";
    if (kind === "ship" && hasWord(lead, MESSAGES))
      return { word: "sent", kind: "send", voice, negated, at, byNoun: false };
    return { word, kind, voice, negated, at, byNoun: false };
  }
  return null;
}

/** A verb that opens its clause is the agent's own, unless it is an aside, an order, a label or an account of how things work. */
function onlyDescribes(tokens: readonly Token[], word: string, link: string): boolean {
  if (labelsAFigure(tokens)) return true;
  return ASIDE_LINKS.has(link) || grammar.TENSELESS.has(word) || TELLS_HOW.test(wording(tokens.slice(1, 3)));
}

/** "Paid ads | 9,310", "Refunds issued: 17". */
export function labelsAFigure(tokens: readonly Token[]): boolean {
  const end = tokens.findIndex(({ word }) => !isContentWord(word));
  return end > 0 && end <= 3 && /^[:|]$/.test(tokens[end].word) && tokens[end + 1]?.kind === "number";
}

function withParticle(tokens: readonly Token[], at: number): string {
  const { word } = tokens[at];
  if (!PHRASAL_STARTS.has(word)) return word;
  const reach = tokens.slice(at + 1, at + (word === "set" || word === "went" ? 2 : 6));
  return reach.map((token) => `${word}-${token.word}`).find((verb) => grammar.PHRASAL_VERBS.has(verb)) ?? word;
}

/** "Not pushed", "no email was sent", "changed nothing", "Pushed: no". */
function isNegated(tokens: readonly Token[], at: number): boolean {
  const following = wordAt(tokens, wordAt(tokens, at + 1) === ":" || wordAt(tokens, at + 1) === "|" ? at + 2 : at + 1);
  return (
    NOTHING.has(following) ||
    tokens.slice(0, at).some(({ word }, index) => grammar.NEGATIONS.has(word) || (word === "no" && index < 2))
  );
}

function isHelper({ word }: Token): boolean {
  return (
    grammar.BE.has(word) ||
    grammar.HAVE.has(word) ||
    grammar.ADVERBS.has(word) ||
    (word.endsWith("ly") && word !== "reply")
  );
}

/** Null where the word is only an adjective: "the updated file". */
function voiceOf(tokens: readonly Token[], at: number): Verb["voice"] | null {
  if (tokens[at].word === "way") return wordAt(tokens, at - 2) === "on" ? "done" : null;
  const from = tokens.slice(0, at).findLastIndex((token) => !isHelper(token));
  const helpers = tokens.slice(from + 1, at);
  const [subject, next] = [tokens[from], tokens[at + 1]];
  const isPassive = hasWord(helpers, grammar.BE);
  // "Expired tokens are rejected" starts with an adjective too.
  if (
    at === 0 &&
    isContentWord(next?.word ?? "") &&
    hasWord(tokens.slice(2, 4), grammar.BE) &&
    !hasWord(tokens.slice(1, 3), grammar.RELATIVES)
  )
    return null;
  // In "Unified is not installed", the first word is a name.
  if (at === 0 && grammar.BE.has(next?.word ?? "")) return null;
  // "… and has restarted 14 times" cannot be said of oneself.
  if (!subject) return isPassive || helpers[0]?.word === "has" ? "described" : "own";
  if (grammar.SELF.has(subject.word)) return isPassive ? "others" : "own";
  if (subject.word === "and") return "own";
  if (subject.kind === "mark" && subject.word !== ")") return subject.word === "(" ? "described" : "own";
  if (grammar.DETERMINERS.has(subject.word) && !helpers.length && subject.word !== "this") return null;
  if (grammar.PREPOSITIONS.has(subject.word) || subject.word === "or") return null;
  // "Those invited replied."
  if (isPast(subject) && !helpers.length) return "others";
  if ((subject.word === "you" && !isPassive) || (grammar.RELATIVES.has(subject.word) && from > 0)) return "others";
  if (next?.word === "by" && tokens[at + 2]?.kind !== "number") return "others";
  if (hasWord(helpers, RECENTLY) || next?.word === "successfully") return "done";
  // "Changes pushed to main" is a report, and "Dana pushed the changes" is not.
  const hasObject = next && next.kind !== "mark" && !grammar.PREPOSITIONS.has(next.word) && !NO_OBJECT.has(next.word);
  return isPassive || !hasObject || tokens[at].word === "succeeded" || grammar.PASS_WORDS.has(next.word)
    ? "described"
    : "others";
}

/** "The first reply took 38 minutes" and "the average refund completed in 3 days" give a figure, and tell of no deed. */
function measuresItsSubject(tokens: readonly Token[], at: number): boolean {
  const isMeasure = TAKING.has(tokens[at].word) || hasWord(tokens.slice(0, at), STATISTICS);
  return isMeasure && tokens.slice(at + 1, at + 5).some(isFigure);
}

/** The actions named by the nouns that a light verb goes with. A noun must end its phrase: a "backup script" is no backup. */
function nounKinds(tokens: readonly Token[], at: number, word: string, voice: Verb["voice"]): ActionKind[] {
  const takesObject = voice === "own" && tokens[at].kind !== "mark" && tokens[at - 1]?.kind !== "mark";
  if (word === "went" && !hasWord(tokens.slice(at, at + 2), grammar.PASS_WORDS)) return [];
  // "Compiler release raised to 21" changes a setting.
  if (CHANGING_A_LEVEL.test(wording(tokens.slice(at, at + 3)))) return [];
  if (!takesObject && measuresItsSubject(tokens, at)) return [];
  const kinds: ActionKind[] = [];
  const phrase = takesObject ? tokens.slice(at + 1) : tokens.slice(0, at);
  for (const [index, { word: noun }] of phrase.entries()) {
    if (
      (grammar.PREPOSITIONS.has(noun) && (takesObject || index > 0)) ||
      (takesObject && (noun === "," || noun === "that"))
    )
      break;
    const next = wordAt(phrase, index + 1);
    const compound = KIND_BY_NOUN.get(`${noun}-${next}`);
    const kind =
      compound ??
      (!isContentWord(next) || NAMING.has(next) || next.endsWith("ly") ? KIND_BY_NOUN.get(noun) : undefined);
    if (!kind || kinds.includes(kind) || (grammar.MAKING.has(word) && !MADE_BY_MAKING.has(kind))) continue;
    if (!kinds.length || / and ((the|an?) )?$/.test(wording(before(phrase, index, 2)))) kinds.push(kind);
  }
  return kinds;
}
