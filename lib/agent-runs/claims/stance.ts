import * as grammar from "../knowledge/grammar";
import { isContentWord } from "../text/terms";
import { wordSet } from "../text/word-list";
import { type Clause, DASHES, hasPredicate, isFigure, isPast, isPredicate, WEAK_LINKS } from "./clauses";
import { before, hasWord, placeOfWord, type Token, wordAt, wording } from "./tokens";

export interface Stance {
  /** The tokens that are put forward as fact. Plans, conditions, advice and others' words are cut off. */
  asserted: Token[];
  /** It ends in something that is not asserted, and so does a clause that carries on from it. */
  suspended: boolean;
}

const QUESTION_STARTS = wordSet("; so but");
const PAST_BE = wordSet("was were");
const PRESENT_BE = wordSet("is are has have you");
const TIME_LINKS = wordSet("after before");
const ACHIEVING = wordSet("able managed");
const OPENERS = wordSet("now then next first also just finally i am we are");
const ADVICE_LABELS = wordSet("tip tips hint advice prerequisite prerequisites requirement requirements");
const REQUIRING = wordSet("require requires demands insists expects");
const REQUIRED = wordSet("required mandatory necessary needed");
const AIMS = wordSet("goal aim plan idea intent intention task job step");
const LISTING = wordSet(", and + & /");
const ORDERS_A_LOOK = wordSet("check confirm verify see make ensure");
const GO_TOOLS = wordSet("vet test build fmt");
const FOR_THE_READER = /^ you (ever |would |are )?(need|want|like|prefer|curious|interested) /;
const SAYS_WHERE_IT_IS =
  /^ (the|a|your) (old|previous|original|backup|copy) (\w+ ){0,3}(is|are) (\w+ ){0,2}(at|in|on|under) _ /;
const ORDERS = wordSet("ensure remember consider always avoid");
const OBJECT_STARTS = wordSet("it them me that sure all whether to");
/** Words in -ing that start a statement, and announce nothing. */
const NOT_GERUNDS = wordSet(`
  having everything nothing something anything during staging missing remaining pending outstanding existing trailing closing opening
  shipping billing marketing engineering operating training trading winning losing passing failing linting formatting typechecking type-checking`);
/** Every word that `endOfAssertion` or `turnsUnreal` acts on. All others are passed over. */
const MAY_END_AN_ASSERTION = new Set(
  [
    wordSet("worth ensure sure to such"),
    AIMS,
    REQUIRED,
    REQUIRING,
    grammar.REPORTING,
    grammar.MODALS,
    grammar.INTENTIONS,
    grammar.GUESSES,
    grammar.CONDITIONS,
    grammar.EXAMPLES,
  ].flatMap((words) => [...words]),
);

/** Reads how much of each clause of a sentence is asserted. */
export function readStances(clauses: readonly Clause[], isQuestion: boolean): Stance[] {
  // "I pushed it — want a pull request?" asks only its last part.
  const startsQuestion = ({ link }: Clause, at: number): boolean =>
    at === 0 || QUESTION_STARTS.has(link) || DASHES.has(link);
  const questionFrom = isQuestion ? clauses.findLastIndex(startsQuestion) : Infinity;
  const stances: Stance[] = [];
  for (let at = 0; at < clauses.length; at += 1) {
    const clause = clauses[at];
    const isCarried = at > 0 && stances[at - 1].suspended && carriesOn(clause, clauses[at - 1]);
    const isUnreal = at >= questionFrom || isCarried || isCondition(clause) || isStillToCome(clause, clauses[at + 1]);
    const cut = isUnreal ? 0 : endOfAssertion(clause);
    stances.push({ asserted: clause.tokens.slice(0, cut), suspended: cut < clause.tokens.length });
  }
  return stances;
}

function isCondition({ link, tokens }: Clause): boolean {
  if (grammar.CONDITIONS.has(link)) return link === "if" || !tellsOwnPast(tokens);
  if (link === "" && wordAt(tokens, 0) === "had" && !isPast(tokens[1] ?? tokens[0])) return true;
  if (link === "so") return wordAt(tokens, 0) === "that";
  const words = TIME_LINKS.has(link) ? tokens : TIME_LINKS.has(wordAt(tokens, 0)) ? tokens.slice(1, 5) : [];
  return hasWord(words, PRESENT_BE);
}

/** "After the new limit for workers is deployed, check the pods": a present passive that an order or a future waits on. */
function isStillToCome({ tokens }: Clause, next: Clause | undefined): boolean {
  if (!TIME_LINKS.has(wordAt(tokens, 0))) return false;
  const be = tokens.findIndex(({ word }) => PRESENT_BE.has(word));
  if (be < 0 || !tokens.slice(be + 1, be + 4).some(isPast)) return false;
  if (hasWord(tokens.slice(be), grammar.MODALS)) return true;
  return next?.link === "," && (isInstruction(next.tokens, next.link) || hasWord(next.tokens, grammar.MODALS));
}

export function tellsOwnPast(tokens: readonly Token[]): boolean {
  return grammar.SELF.has(wordAt(tokens, 0)) && tokens.slice(1, 4).some(isPast);
}

/** "I'll commit and push" carries on. "I couldn't push, and 3 tests failed" starts afresh. */
function carriesOn({ link, tokens }: Clause, previous: Clause): boolean {
  if ((!WEAK_LINKS.has(link) && link !== "so") || tellsOwnPast(tokens)) return false;
  if (previous.link === "if" && holdsEitherWay(previous.tokens, tokens)) return false;
  if (grammar.CONDITIONS.has(previous.link) || hasWord(previous.tokens, grammar.REPORTING)) return true;
  const couldNot = previous.tokens.some(
    ({ word }, at) => grammar.MODALS.has(word) && wordAt(previous.tokens, at + 1) === "not",
  );
  return !couldNot && !hasWord(tokens, PAST_BE);
}

/** "If you need it, the old state is on a branch". */
function holdsEitherWay(condition: readonly Token[], tokens: readonly Token[]): boolean {
  const isAnOffer = FOR_THE_READER.test(wording(condition)) && hasWord(tokens.slice(0, 6), PRESENT_BE);
  return isAnOffer || SAYS_WHERE_IT_IS.test(wording(tokens));
}

function endOfAssertion({ tokens, link }: Clause): number {
  const colon = placeOfWord(tokens, ":");
  // "Tip: make sure that lint passes" is an instruction under a label.
  const isAdvice =
    colon > 0 &&
    colon <= 3 &&
    (hasWord(tokens.slice(0, colon), ADVICE_LABELS) || startsWithAnOrder(tokens.slice(colon + 1)));
  if (isAdvice || isInstruction(tokens, link)) return 0;
  for (let at = 0; at < tokens.length; at += 1) {
    const { word } = tokens[at];
    if (!MAY_END_AN_ASSERTION.has(word)) continue;
    if (AIMS.has(word) && grammar.BE.has(wordAt(tokens, at + 1)) && /^(to|for|that)$/.test(wordAt(tokens, at + 2)))
      return 0;
    if (REQUIRED.has(word) && PRESENT_BE.has(wordAt(tokens, at - 1))) return 0;
    if (grammar.REPORTING.has(word) && reportsAnother(tokens, at)) return word === "according" ? 0 : at + 1;
    // In "Shared steps could go here", the first word is an adjective.
    const isSubject = at <= 2 && grammar.MODALS.has(word);
    if (turnsUnreal(tokens, at)) return !isSubject && hasPredicate(tokens.slice(0, at)) ? at : 0;
    const givesExample =
      word === "such"
        ? wordAt(tokens, at + 1) === "as"
        : word === "e.g" || (grammar.EXAMPLES.has(word) && wordAt(tokens, at - 1) === "for");
    if (givesExample) return at;
  }
  return tokens.length;
}

function startsWithAnOrder(tokens: readonly Token[]): boolean {
  return (
    ORDERS.has(wordAt(tokens, 0)) ||
    (grammar.IMPERATIVES.has(wordAt(tokens, 0)) && OBJECT_STARTS.has(wordAt(tokens, 1)))
  );
}

/** Whether what follows this word is a plan, a guess, a condition or a purpose. */
function turnsUnreal(tokens: readonly Token[], at: number): boolean {
  const { word, text } = tokens[at];
  const next = wordAt(tokens, at + 1);
  if (grammar.MODALS.has(word)) return text !== "May" && !isPointing(tokens, at);
  if ((word === "worth" && next.endsWith("ing")) || (REQUIRING.has(word) && next === "that")) return true;
  if (word === "ensure" || (word === "sure" && /^(make|be)$/.test(wordAt(tokens, at - 1)))) return true;
  if (word === "to") {
    const isPurpose = (grammar.IMPERATIVES.has(next) || next === "get") && !ACHIEVING.has(wordAt(tokens, at - 1));
    return next === "be" || (isPurpose && hasWord(tokens.slice(at), grammar.PASS_WORDS));
  }
  return (grammar.INTENTIONS.has(word) && next === "to") || grammar.GUESSES.has(word) || grammar.CONDITIONS.has(word);
}

/** "You'll find it in …" and "you can see that …" assert what follows. */
function isPointing(tokens: readonly Token[], at: number): boolean {
  const [modal, verb] = [tokens[at].word, wordAt(tokens, at + 1)];
  if (modal === "will") return verb === "find" && wordAt(tokens, at - 1) === "you";
  if (modal !== "can") return false;
  return (verb === "find" && wordAt(tokens, at - 1) === "you") || verb === "see" || wordAt(tokens, at + 2) === "found";
}

function reportsAnother(tokens: readonly Token[], at: number): boolean {
  const { word } = tokens[at];
  const source = word === "according" ? tokens.slice(at, at + 5) : before(tokens, at, 3);
  if (!source.length || hasWord(source, grammar.INSTRUMENTS)) return false;
  if (word === "wrote") return tokens[at + 1]?.kind === "quote" || wordAt(tokens, at + 1) === "that";
  // "12 claims" and "the states" are nouns.
  return !isFigure(source[source.length - 1]) && !grammar.DETERMINERS.has(wordAt(tokens, at - 1));
}

/** An order to the reader, or the agent saying what it is about to do: "Run the tests", "Checking the workers". */
function isInstruction(tokens: readonly Token[], link: string): boolean {
  const start = tokens.findIndex(({ word, kind }) => kind !== "mark" && !OPENERS.has(word));
  const word = wordAt(tokens, start);
  const rest = tokens.slice(start + 1);
  if (word === "to") return link === "" && !rest.some((_, at) => tellsOwnPast(rest.slice(at)));
  if (word.length > 5 && word.endsWith("ing") && !NOT_GERUNDS.has(word))
    return hasWord(tokens.slice(0, start), OPENERS) || !isSubjectOf(rest);
  if (!grammar.IMPERATIVES.has(word) || !rest.length || word === "see" || word === "note") return false;
  if (word === "go" && GO_TOOLS.has(rest[0].word)) return false;
  if (word === "let") return wordAt(tokens, start - 1) !== "i" && wordAt(tokens, start - 2) !== "i";
  if (rest.some((token) => token.word === "|")) return false;
  // "Build, lint and tests are green" starts with a list of nouns.
  if (LISTING.has(rest[0].word) && isNounList(rest)) return false;
  if (grammar.DETERMINERS.has(rest[0].word) || OBJECT_STARTS.has(rest[0].word)) return true;
  // "Build succeeded", "Commit `a3f91c7` is on main" and "Test coverage: 91%" start with a noun.
  const isLabel = rest.slice(0, 4).some((token) => token.word === ":");
  return !isLabel && !hasPredicate(rest.slice(0, 4)) && !(word === "commit" && rest[0].kind !== "word");
}

function isNounList(rest: readonly Token[]): boolean {
  const verb = rest.findIndex((_, at) => isPredicate(rest, at));
  return (
    verb > 0 &&
    !rest.slice(0, verb).some(({ word }) => (OBJECT_STARTS.has(word) && word !== "all") || ORDERS_A_LOOK.has(word))
  );
}

/** In "Running the tests gave 42 passes", the gerund is the subject of a verb that comes later. */
function isSubjectOf(rest: readonly Token[]): boolean {
  const end = rest.findIndex(({ word }, at) => word === "that" || (word === "to" && rest[at + 1]?.kind === "word"));
  const tells = (token: Token, at: number): boolean =>
    isPredicate(rest, at) && (isPast(token) || grammar.PRESENT_VERBS.has(token.word));
  // "Buying power is …" starts with a noun of two words.
  const isNoun =
    isContentWord(wordAt(rest, 0)) &&
    (grammar.BE.has(wordAt(rest, 1)) || wordAt(rest, 1) === ":" || wordAt(rest, 1) === "|");
  return isNoun || wordAt(rest, 0) === ":" || (end < 0 ? rest : rest.slice(0, end)).some(tells);
}
