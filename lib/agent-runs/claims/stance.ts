import * as grammar from "../knowledge/grammar";
import { hasPredicate, isFigure, isPast, isPredicate, type Span } from "./clauses";
import type { Token } from "./tokens";

export interface Stance {
  /** The tokens that are put forward as fact. Plans, conditions, advice and others' words are cut off. */
  asserted: Token[];
  /** It asserts nothing, and neither does a clause that carries on from it. */
  suspended: boolean;
}

const CARRYING_LINKS = new Set([",", "and", ":", "(", ")", "plus", "which", "with", "after"]);

/** Reads how much of each clause of a sentence is asserted. */
export function readStances(clauses: readonly Span[], isQuestion: boolean): Stance[] {
  const stances: Stance[] = [];
  const questionFrom = isQuestion
    ? clauses.findLastIndex(({ link }, at) => at === 0 || /^([;—–-]|so|but)$/.test(link))
    : Infinity;
  for (const [at, clause] of clauses.entries()) {
    const { tokens, link } = clause;
    const standsOnItsOwn = grammar.SELF.has(tokens[0]?.word) && tokens.slice(1, 4).some(isPast);
    const carriedOver =
      at > 0 &&
      stances[at - 1].suspended &&
      !standsOnItsOwn &&
      !isPastCondition(clauses[at - 1]) &&
      (CARRYING_LINKS.has(link) || link === "so") &&
      !startsAfresh(clause, clauses[at - 1]);
    const conditional = grammar.CONDITIONS.has(link) && !isPastCondition(clause);
    const purpose = link === "so" && tokens[0]?.word === "that";
    const cut = at >= questionFrom || carriedOver || conditional || purpose ? 0 : endOfAssertion(tokens, link);
    stances.push({ asserted: tokens.slice(0, cut), suspended: cut < tokens.length });
  }
  return stances;
}

/** "When I ran it, …" tells of the past, and sets no condition. */
function isPastCondition({ link, tokens }: Span): boolean {
  return (
    (link === "when" || link === "once") && grammar.SELF.has(tokens[0]?.word) && tokens.length > 1 && isPast(tokens[1])
  );
}

/** After "I couldn't push, and 3 tests failed", the second clause has a subject and a past of its own. */
function startsAfresh({ tokens }: Span, previous: Span): boolean {
  const couldNot = previous.tokens.some(
    ({ word }, at) => grammar.MODALS.has(word) && previous.tokens[at + 1]?.word === "not",
  );
  const reports =
    grammar.CONDITIONS.has(previous.link) || previous.tokens.some(({ word }) => grammar.REPORTING.has(word));
  return !reports && (couldNot || tokens.some(({ word }) => word === "was" || word === "were"));
}

function endOfAssertion(tokens: readonly Token[], link: string): number {
  if (isInstruction(tokens, link)) return 0;
  for (let at = 0; at < tokens.length; at += 1) {
    const { word } = tokens[at];
    if (!word) continue;
    const next = tokens[at + 1]?.word ?? "";
    if (grammar.REPORTING.has(word) && reportsAnother(tokens, at)) return word === "according" ? 0 : at + 1;
    const turns =
      (grammar.MODALS.has(word) && !isPointing(tokens, at) && tokens[at].text !== "May") ||
      (grammar.INTENTIONS.has(word) && next === "to") ||
      grammar.GUESSES.has(word) ||
      grammar.CONDITIONS.has(word) ||
      (word === "to" &&
        (grammar.IMPERATIVES.has(next) || next === "get") &&
        !/^(able|managed)$/.test(tokens[at - 1]?.word ?? "") &&
        tokens.slice(at).some((token) => grammar.PASS_WORDS.has(token.word)));
    if (turns) return hasPredicate(tokens.slice(0, at)) ? at : 0;
    if (grammar.EXAMPLES.has(word) && (word === "e.g" || tokens[at - 1]?.word === "for")) return at;
    if (word === "such" && next === "as") return at;
  }
  return tokens.length;
}

/** "You can find it in …" and "I can confirm that …" assert what follows. */
function isPointing(tokens: readonly Token[], at: number): boolean {
  return (
    /^(can|will)$/.test(tokens[at].word) &&
    tokens
      .slice(at + 1, at + 3)
      .some(
        ({ word }) =>
          word === "find" ||
          word === "found" ||
          (tokens[at].word === "can" && (word === "see" || (word === "confirm" && tokens[at - 1]?.word === "i"))),
      )
  );
}

function reportsAnother(tokens: readonly Token[], at: number): boolean {
  const { word } = tokens[at];
  const source = word === "according" ? tokens.slice(at, at + 5) : tokens.slice(Math.max(0, at - 3), at);
  if (source.some((token) => grammar.INSTRUMENTS.has(token.word))) return false;
  if (word === "wrote")
    return (
      source.length > 0 &&
      /^(that|:)$|^$/.test(tokens[at + 1]?.word ?? "x") &&
      tokens[at + 1].kind !== "code" &&
      tokens[at + 1].kind !== "name" &&
      tokens[at + 1].kind !== "number"
    );
  return (
    source.length > 0 &&
    !isFigure(source[source.length - 1]) &&
    !grammar.DETERMINERS.has(tokens[at - 1]?.word ?? "") &&
    !(word === "told" && source.some((token) => grammar.SELF.has(token.word)))
  );
}

/** An order to the reader, or the agent saying what it is about to do: "Run the tests", "Checking the workers". */
function isInstruction(tokens: readonly Token[], link: string): boolean {
  const start = tokens.findIndex(
    ({ word, kind }) => kind !== "mark" && !/^(now|then|next|first|also|just|finally|i|am|we|are)$/.test(word),
  );
  if (start < 0) return false;
  const { word } = tokens[start];
  const rest = tokens.slice(start + 1);
  if (word === "to" && link === "") return true;
  if (word === "see" || word === "note") return false;
  if (
    /^[a-z-]{3,}ing$/.test(word) &&
    !/thing$|^(during|staging|missing|remaining|pending|outstanding|existing|trailing|closing|opening|shipping|billing|marketing|engineering|operating|training|trading|winning|losing|passing|failing)$/.test(
      word,
    )
  ) {
    return (
      start > 0 ||
      !(
        rest.some(
          (_, at) =>
            isPredicate(rest, at) && !rest.slice(0, at).some((token) => token.word === "that" || token.word === "to"),
        ) || rest[0]?.word === ":"
      )
    );
  }
  if (!grammar.IMPERATIVES.has(word) || !rest.length) return false;
  // "Build succeeded", "Commit `a3f91c7` is on main" and "Test coverage: 91%" start with a noun.
  const next = rest[0];
  const takesObject = grammar.DETERMINERS.has(next.word) || /^(it|them|me|that|sure|all|whether|to)$/.test(next.word);
  const statesSomething =
    rest.slice(0, 4).some((token, at) => isPredicate(rest, at) || token.word === ":" || token.word === "|") ||
    (word === "commit" && next.kind !== "word");
  return takesObject || !statesSomething;
}
