import { hasWord, lowerAt, type Token } from "../../text/token";
import type { Figure } from "../../values/amount";
import {
  FACTIVE,
  GOAL_MARKS,
  GOAL_NOUNS,
  NEW_SUBJECTS,
  OPENS_A_CLAUSE,
  PRESUPPOSING,
  SAYING_VERBS,
  NOT_MERELY,
  STANCE_CUES,
  STATES_A_RESULT,
  TO_THE_READER,
} from "../../vocabulary/cues";
import { wordSet, type PhraseMatch } from "../../vocabulary/word-table";
import type { Stance } from "../claim";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";

type Cue = PhraseMatch<"goal" | "future" | "negation" | "achieved">;

/** "We could not have reached it without you". */
const WITHOUT = wordSet("without");
/** The most tokens between a figure and its cue, the "not" of "not all 50", and a "without" after it. */
const MOST_BETWEEN = { cue: 8, notAll: 3, without: 3 };

const isClose = (cue: Cue, figure: Figure): boolean => figure.from - cue.to <= MOST_BETWEEN.cue;
const isGoalNoun = (tokens: readonly Token[], cue: Cue): boolean => GOAL_NOUNS.has(tokens[cue.from].lower);

/** "Not only 50" and "not counting 50" do not deny the figure. */
function negationReaches(tokens: readonly Token[], cue: Cue, figure: Figure): boolean {
  if (!isClose(cue, figure) || OPENS_A_CLAUSE.occursIn(tokens, cue.to, figure.from)) return false;
  const next = lowerAt(tokens, cue.to);
  const deniesOtherVerb = next.endsWith("ing") && !STANCE_CUES.at(tokens, cue.to) && !SAYING_VERBS.has(next);
  if (NOT_MERELY.has(next) || deniesOtherVerb) return false;
  return tokens[cue.from].lower !== "no" || cue.to === figure.outer.from;
}

/** Whether a cue's force runs on as far as the figure. */
function reaches(tokens: readonly Token[], cue: Cue, figure: Figure): boolean {
  if (cue.meaning === "achieved") return true;
  const isReported = hasWord(tokens, SAYING_VERBS, cue.to, figure.from);
  if (!isReported && STATES_A_RESULT.occursIn(tokens, cue.to, figure.from)) return false;
  if (isGoalNoun(tokens, cue)) return true;
  if (FACTIVE.occursIn(tokens, cue.from - 2, figure.from)) return false;
  if (hasWord(tokens, WITHOUT, figure.to, figure.to + MOST_BETWEEN.without + 1)) return false;
  if (cue.meaning === "goal") return true;
  // "You will love that we have 50" says that we do; "don't say that we have 50" and "nor do we have 50" do not.
  const clauseFrom = tokens[cue.from].lower === "nor" ? cue.to + 2 : cue.to;
  if (!isReported && hasWord(tokens, NEW_SUBJECTS, clauseFrom, figure.from)) return false;
  // "You'll be joining 20,000 members" says that there are that many.
  if (cue.meaning === "future") return !TO_THE_READER.occursIn(tokens, cue.from - 1, cue.to);
  return negationReaches(tokens, cue, figure);
}

/** "Our goal, $6M", "next stop, 100", "we aim for: $6M". */
function crossesClauses(tokens: readonly Token[], cue: Cue, stretch: Stretch): boolean {
  const endsInColon = cue.meaning === "goal" && cue.to === stretch.from && tokens[cue.to].lower === ":";
  return endsInColon || isGoalNoun(tokens, cue) || tokens[cue.from].lower === "next";
}

/** The cues that bear on a figure, from left to right. */
export function cuesBefore({ tokens, terms }: Reading, figure: Figure, stretch: Stretch): Cue[] {
  const leansOnLead = GOAL_MARKS.has(lowerAt(tokens, stretch.from)) || figure.outer.from - stretch.from <= 2;
  return STANCE_CUES.within(tokens, leansOnLead ? stretch.leadFrom : stretch.from, figure.from).filter((cue) => {
    const isNear = cue.from >= stretch.from || crossesClauses(tokens, cue, stretch);
    const isHedge = cue.from >= figure.outer.from && figure.hedge === "nearly";
    return isNear && !isHedge && !terms[cue.from]?.parts.length && reaches(tokens, cue, figure);
  });
}

export function cuesNameGoal(tokens: readonly Token[], cues: readonly Cue[], figure: Figure): boolean {
  return cues.some((cue) => isGoalNoun(tokens, cue) && isClose(cue, figure));
}

/** "We hope to delight our 86 customers" takes the figure for granted. */
export function isPresupposed(tokens: readonly Token[], nearest: Cue, figure: Figure, stretch: Stretch): boolean {
  if (nearest.meaning === "achieved" || nearest.to >= figure.outer.from - 1 || figure.form === "ordinal") return false;
  const before = lowerAt(tokens, figure.outer.from - 1);
  const isNegated = nearest.meaning === "negation";
  // "From 216 customers to 300" starts from where the company is.
  if (before === "from") return !isNegated;
  if (before === "the") return stretch.countedAt !== null;
  const isNotAll = before === "all" && isNegated && figure.from - nearest.to <= MOST_BETWEEN.notAll;
  return PRESUPPOSING.has(before) && !isNotAll;
}

/** The index of a cue that says the figure is reached, or -1. In "we hit our goal of $6M", only the goal's name follows it. */
function achievedIndex(tokens: readonly Token[], cues: readonly Cue[]): number {
  for (let i = cues.length - 1; i >= 0; i--) {
    const cue = cues[i];
    if (cue.meaning === "achieved") return i;
    if (!isGoalNoun(tokens, cue) || /^(is|was|remains)$/.test(lowerAt(tokens, cue.from + 1))) break;
  }
  return -1;
}

/** `labelled` says that a noun or a header calls the figure a goal. */
export function stanceOfCues(
  tokens: readonly Token[],
  cues: readonly Cue[],
  figure: Figure,
  labelled: boolean,
): Stance | null {
  const achieved = achievedIndex(tokens, cues);
  const governing = cues.filter(({ meaning }, i) => meaning !== "achieved" && (achieved < 0 || i < achieved));
  if (governing.some(({ meaning }) => meaning === "negation")) return "denied";
  const cue = governing.at(-1);
  if (!cue && achieved >= 0) return lowerAt(tokens, cues[achieved].from - 1) === "to" ? "goal" : "actual";
  if (labelled) return "goal";
  if (!cue) return null;
  return isClose(cue, figure) && governing.some(({ meaning }) => meaning === "goal") ? "goal" : "future";
}
