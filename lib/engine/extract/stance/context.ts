import type { Sentence } from "../../text/document";
import { hasWord, lowerAt, oncePerSentence, type Token } from "../../text/token";
import type { Figure } from "../../values/amount";
import {
  ASSERTING_AFTER,
  ASSERTING_WORDS,
  GOAL_NOUNS,
  HOPED_FOR,
  IS_OURS,
  LOOKS_AHEAD,
  NOT_YET,
  NO_ANSWERS,
  STANCE_CUES,
} from "../../vocabulary/cues";
import type { Timing } from "../claim";
import type { Stretch } from "../stretch";

/** The most tokens in a sentence short enough to take its stance from a neighbour, or to give one. */
const SHORT_SENTENCE = 8;
/** How many tokens a goal's noun may stand after "is our", and "by" before its date. */
const REACH = { goalNoun: 4, by: 4 };

const isShort = (tokens: readonly Token[]): boolean => tokens.length <= SHORT_SENTENCE;
const isQuestion = (tokens: readonly Token[]): boolean => tokens.at(-1)?.lower === "?";
const looksAhead = oncePerSentence((tokens) => LOOKS_AHEAD.occursIn(tokens));
const hasGoalCue = (tokens: readonly Token[]): boolean =>
  STANCE_CUES.within(tokens).some(({ meaning }) => meaning === "goal");

/** "$60M in premium is our FY27 target". */
function isCalledGoal(tokens: readonly Token[], figure: Figure, { to }: Stretch): boolean {
  return IS_OURS.within(tokens, figure.to, to).some((copula) =>
    hasWord(tokens, GOAL_NOUNS, copula.to, Math.min(to, copula.to + REACH.goalNoun)),
  );
}

/** "The countdown to 50,000 is on": the sentence looks ahead, and nothing says that the figure is had. */
function soundsHopedFor(tokens: readonly Token[], figure: Figure, { from, to, noun }: Stretch): boolean {
  const isAsserted =
    hasWord(tokens, ASSERTING_WORDS, from, figure.from) || (noun.to < to && ASSERTING_AFTER.has(tokens[noun.to].lower));
  return !isAsserted && looksAhead(tokens);
}

/** The words around a figure, or the next sentence, take back that it is had: "$6M. We're not there yet." */
export function isTakenBack({ tokens, next }: Sentence, figure: Figure, stretch: Stretch): boolean {
  const endsShortSentence = stretch.tailTo === tokens.length && isShort(tokens);
  return (
    isCalledGoal(tokens, figure, stretch) ||
    soundsHopedFor(tokens, figure, stretch) ||
    HOPED_FOR.at(tokens, figure.to) !== null ||
    HOPED_FOR.at(tokens, stretch.noun.to) !== null ||
    NOT_YET.occursIn(tokens, figure.to, stretch.tailTo) ||
    (endsShortSentence && NOT_YET.occursIn(next?.tokens ?? [], 0, SHORT_SENTENCE))
  );
}

/** "Are we at $6M? Not yet." */
export function isAnsweredNo({ tokens, next }: Sentence): boolean {
  if (!next || !isQuestion(tokens)) return false;
  const answer = next.tokens;
  return NO_ANSWERS.at(answer, 0) !== null || (lowerAt(answer, 0) === "no" && answer[1]?.kind === "mark");
}

function announcesGoals(place: Sentence | null): boolean {
  return place !== null && isShort(place.tokens) && (hasWord(place.tokens, GOAL_NOUNS) || hasGoalCue(place.tokens));
}

/** An item under "Goals for 2027". */
export function isListedAsGoal({ paragraph, lead, heading }: Sentence): boolean {
  return paragraph.kind === "item" && (announcesGoals(lead) || announcesGoals(heading));
}

/** "What are we aiming for? $6M." */
export function answersWithGoal({ tokens, previous }: Sentence): boolean {
  return previous !== null && isShort(tokens) && isQuestion(previous.tokens) && hasGoalCue(previous.tokens);
}

/** The figure's time has not begun, or is a deadline that has not passed. */
export function liesAhead({ time, loose, present }: Timing, today: number, tokens: readonly Token[]): boolean {
  if (!time || loose || present || !time.periods.length) return false;
  const [{ first, last }] = time.periods;
  if (time.kind === "horizon" || first > today) return true;
  return last > today && tokens.slice(Math.max(0, time.from - REACH.by), time.from).some(({ lower }) => lower === "by");
}
