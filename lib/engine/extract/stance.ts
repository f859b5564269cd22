import { hasWord, lowerAt, type Token } from "../text/token";
import type { Figure } from "../values/amount";
import {
  ALREADY_MET,
  ASSERTING_AFTER,
  ASSERTING_WORDS,
  LOOKS_AHEAD,
  GOAL_NOUNS,
  NOT_YET,
  PREPOSITIONS,
  STANCE_CUES,
} from "../vocabulary/cues";
import { phrases, wordSet, type PhraseMatch } from "../vocabulary/word-table";
import type { FigureClaim, Stance, Timing } from "./claim";
import type { Reading } from "./reading";
import type { Stretch } from "./stretch";

type Cue = PhraseMatch<"goal" | "future" | "negation" | "achieved">;

const NEGATIONS = wordSet("not never yet isn't hasn't haven't wasn't won't unlikely be to");
/** A figure after one of these is taken for granted, whatever is hoped or denied around it: "to delight our 86 customers". */
const PRESUPPOSING = wordSet("our all its their existing current usual regular standard normal today");
/** These take what follows as true, whatever is said of them. */
const FACTIVE = phrases(
  "celebrate, celebrating, thank, announce, can't believe, cannot believe, no one, nobody, didn't expect, never expected, never imagined, never thought, never dreamed, no secret, proud, not bad, no small, no wonder, no surprise, no doubt, no accident, no typo",
);
/** "We could not have reached it without you". */
const WITHOUT = wordSet("without");
const NEW_SUBJECTS = wordSet("we we're we've");
const REPORTING_VERBS = wordSet(
  "say saying claim claiming write tell telling imply suggest state mean true think sure pretend pretending quote said suggest suggesting rumor rumour",
);
const HOPED_FOR = phrases(
  "we're hoping, we are hoping, we are aiming, we are after, we are chasing, we are targeting, we are working, we are raising, we're raising, we set, we hope, we're aiming, we aim, we need, we want, we set out, we're after, we're chasing, we're targeting, we're working, we plan, we promised, needed",
);
const STATES_A_RESULT = phrases(
  "we've now, we have now, we now, we are now, we're now, we've already, we have already, we already, has now, is now, already",
);
const TO_THE_READER = phrases("you'll, you will, you would");
const OPENS_A_CLAUSE = phrases("and the, and our, and it, and you, and your, and there");
const IS_OURS = phrases(
  "is our, is the, remains our, remains the, is still our, is still the, is next year, is this year",
);
const NO_ANSWERS = phrases(
  "not yet, not quite, nope, we wish, sadly not, not today, we haven't, we have not, we aren't, we're not, we are not, we don't, we do not",
);
const PLAN_HEADERS = wordSet("plan budget planned projected");
const FARTHEST_CUE = 9;

/** "$6M base goal", "$6M in ARR target", but not "$340K toward its goal". */
function goalNounAfter({ tokens, clauses }: Reading, figure: Figure, stretch: Stretch): number | null {
  for (let at = figure.to; at < Math.min(stretch.to, figure.to + 7) && clauses[at] === clauses[figure.to - 1]; at++) {
    const { lower } = tokens[at];
    if (GOAL_NOUNS.has(lower)) return at;
    if (
      (PREPOSITIONS.has(lower) && lower !== "in") ||
      /^(of|against|and|vs|versus|short|below|above|ahead|behind|with|our|the|a)$/.test(lower)
    )
      break;
  }
  return lowerAt(tokens, figure.to) === "(" &&
    GOAL_NOUNS.has(lowerAt(tokens, figure.to + 1)) &&
    lowerAt(tokens, figure.to + 2) === ")"
    ? figure.to + 1
    : null;
}

/** Whether a cue's force runs on as far as the figure. */
function reaches(tokens: readonly Token[], cue: Cue, figure: Figure): boolean {
  if (
    cue.meaning !== "achieved" &&
    STATES_A_RESULT.occursIn(tokens, cue.to, figure.from) &&
    !hasWord(tokens, REPORTING_VERBS, cue.to, figure.from)
  )
    return false;
  if (cue.meaning === "achieved" || GOAL_NOUNS.has(tokens[cue.from].lower)) return true;
  if (FACTIVE.occursIn(tokens, cue.from - 2, figure.from) || hasWord(tokens, WITHOUT, figure.to, figure.to + 4))
    return false;
  // "You will love that we have 50" says that we do; "don't say that we have 50" does not.
  if (
    cue.meaning !== "goal" &&
    hasWord(tokens, NEW_SUBJECTS, cue.to + (tokens[cue.from].lower === "nor" ? 2 : 0), figure.from) &&
    !hasWord(tokens, REPORTING_VERBS, cue.to, figure.from)
  )
    return false;
  // "You'll be joining 20,000 members" says that there are that many.
  if (cue.meaning === "future") return !TO_THE_READER.occursIn(tokens, cue.from - 1, cue.to);
  if (cue.meaning !== "negation") return true;
  if (OPENS_A_CLAUSE.occursIn(tokens, cue.to, figure.from)) return false;
  const next = lowerAt(tokens, cue.to);
  const deniesOtherThing =
    next === "only" ||
    next === "just" ||
    (next.endsWith("ing") && !STANCE_CUES.at(tokens, cue.to) && !REPORTING_VERBS.has(next));
  return (
    figure.from - cue.to < FARTHEST_CUE &&
    !deniesOtherThing &&
    (tokens[cue.from].lower !== "no" || cue.to === figure.outer.from)
  );
}

function cuesBefore({ tokens, terms }: Reading, figure: Figure, stretch: Stretch): Cue[] {
  // A colon or a bracket does not end a goal's reach: "Our goal: $6M".
  const reach =
    /^[:(—–→-]$/.test(lowerAt(tokens, stretch.from)) || figure.outer.from - stretch.from <= 2
      ? stretch.leadFrom
      : stretch.from;
  return STANCE_CUES.within(tokens, reach, figure.from).filter((cue) => {
    const isNear =
      cue.from >= stretch.from ||
      (cue.meaning === "goal" && cue.to === stretch.from && tokens[cue.to].lower === ":") ||
      GOAL_NOUNS.has(tokens[cue.from].lower) ||
      tokens[cue.from].lower === "next";
    const isHedge = cue.from >= figure.outer.from && figure.hedge === "nearly";
    return isNear && !isHedge && !terms[cue.from]?.parts.length && reaches(tokens, cue, figure);
  });
}

function stanceOfCues(
  reading: Reading,
  figure: Figure,
  stretch: Stretch,
  labelled: boolean,
): { stance: Stance | null; namesGoal: boolean } {
  const { tokens } = reading;
  const cues = cuesBefore(reading, figure, stretch);
  const nearest = cues.at(-1);
  const before = lowerAt(tokens, figure.outer.from - 1);
  // "From 216 customers to 300" starts from where the company is.
  const isPresupposed =
    (PRESUPPOSING.has(before) &&
      !(before === "all" && nearest?.meaning === "negation" && figure.from - nearest.to < 4)) ||
    (before === "from" && nearest?.meaning !== "negation" && nearest?.to !== figure.outer.from) ||
    (before === "the" && stretch.countedAt !== null);
  if (
    !nearest ||
    (!labelled &&
      isPresupposed &&
      nearest.meaning !== "achieved" &&
      nearest.to < figure.outer.from - 1 &&
      figure.form !== "ordinal")
  )
    return { stance: labelled ? "goal" : null, namesGoal: labelled };

  const namesGoal =
    labelled || cues.some(({ from, to }) => GOAL_NOUNS.has(tokens[from].lower) && figure.from - to < FARTHEST_CUE);
  // In "we hit our goal of $6M", only the goal's name stands between the verb and the figure.
  const achievedAt = cues.findLastIndex(({ meaning }) => meaning === "achieved");
  const isAchieved =
    achievedAt >= 0 &&
    cues
      .slice(achievedAt + 1)
      .every(({ from }) => GOAL_NOUNS.has(tokens[from].lower) && !/^(is|was|remains)$/.test(lowerAt(tokens, from + 1)));
  const governing = cues.slice(0, isAchieved ? achievedAt : undefined).filter(({ meaning }) => meaning !== "achieved");
  if (governing.some(({ meaning }) => meaning === "negation")) return { stance: "denied", namesGoal };
  const cue = governing.at(-1);
  if (isAchieved && !cue)
    return { stance: lowerAt(tokens, cues[achievedAt].from - 1) === "to" ? "goal" : "actual", namesGoal };
  const isClose = cue !== undefined && figure.from - cue.to < FARTHEST_CUE;
  return {
    stance:
      labelled || (isClose && governing.some(({ meaning }) => meaning === "goal")) ? "goal" : cue ? "future" : null,
    namesGoal,
  };
}

/** "$60M in premium is our FY27 target". */
function isCalledGoal(tokens: readonly Token[], figure: Figure, { to }: Stretch): boolean {
  return IS_OURS.within(tokens, figure.to, to).some((copula) =>
    hasWord(tokens, GOAL_NOUNS, copula.to, Math.min(to, copula.to + 4)),
  );
}

/** "The countdown to 50,000 is on": the sentence looks ahead, and nothing says that the figure is had. */
function soundsHopedFor(tokens: readonly Token[], figure: Figure, { from, to, noun }: Stretch): boolean {
  const isAsserted =
    hasWord(tokens, ASSERTING_WORDS, from, figure.from) || (noun.to < to && ASSERTING_AFTER.has(tokens[noun.to].lower));
  return !isAsserted && LOOKS_AHEAD.occursIn(tokens);
}

function isAnsweredNo(answer: readonly Token[]): boolean {
  return NO_ANSWERS.at(answer, 0) !== null || (lowerAt(answer, 0) === "no" && answer[1]?.kind === "mark");
}

function liesAhead({ time, loose, present }: Timing, today: number, tokens: readonly Token[]): boolean {
  if (!time || loose || present || !time.periods.length) return false;
  return (
    time.kind === "horizon" ||
    time.periods[0].first > today ||
    (tokens.slice(Math.max(0, time.from - 4), time.from).some(({ lower }) => lower === "by") &&
      time.periods[0].last > today)
  );
}

/** Whether a figure is stated as true, hoped for or denied. `header` holds the words of its table row and column. */
export function stanceOf(
  reading: Reading,
  figure: Figure,
  stretch: Stretch,
  header: readonly Token[],
  timing: Timing,
  today: number,
): Pick<FigureClaim, "stance" | "namesGoal"> {
  const { tokens, sentence } = reading;
  const noun = goalNounAfter(reading, figure, stretch);
  const labelled =
    noun !== null ||
    (lowerAt(tokens, figure.outer.from - 1) === "of" &&
      GOAL_NOUNS.has(lowerAt(tokens, figure.outer.from - 2)) &&
      figure.outer.from - stretch.from <= 1) ||
    hasWord(header, GOAL_NOUNS) ||
    (header.length <= 5 && PLAN_HEADERS.has(sentence.column?.tokens.at(-1)?.lower ?? ""));
  const { stance, namesGoal } = stanceOfCues(reading, figure, stretch, labelled);
  const met = stance === "goal" && namesGoal ? ALREADY_MET.within(tokens, figure.to, stretch.tailTo)[0] : undefined;
  const isMet =
    met &&
    met.from - (noun ?? figure.to) <= 4 &&
    !hasWord(tokens, NEGATIONS, figure.to, stretch.tailTo) &&
    !STANCE_CUES.within(tokens, figure.to, met.from).some(({ meaning }) => meaning === "future");
  if (isMet) return { stance: "actual", namesGoal };
  if (stance) return { stance, namesGoal };
  if (tokens.at(-1)?.lower === "?" && isAnsweredNo(sentence.next?.tokens ?? [])) return { stance: "denied", namesGoal };

  const takenBack =
    isCalledGoal(tokens, figure, stretch) ||
    soundsHopedFor(tokens, figure, stretch) ||
    HOPED_FOR.at(tokens, figure.to) !== null ||
    HOPED_FOR.at(tokens, stretch.noun.to) !== null ||
    NOT_YET.occursIn(tokens, figure.to, stretch.tailTo) ||
    (stretch.tailTo === tokens.length && tokens.length < 9 && NOT_YET.occursIn(sentence.next?.tokens ?? [], 0, 8));
  const underGoals =
    [sentence.lead, sentence.heading].some(
      (place) =>
        place &&
        place.tokens.length < 9 &&
        (hasWord(place.tokens, GOAL_NOUNS) ||
          STANCE_CUES.within(place.tokens).some(({ meaning }) => meaning === "goal")),
    ) && sentence.paragraph.kind === "item";
  const answersGoal =
    tokens.length < 9 &&
    sentence.previous?.tokens.at(-1)?.lower === "?" &&
    STANCE_CUES.within(sentence.previous.tokens).some(({ meaning }) => meaning === "goal");
  return {
    stance: takenBack || underGoals || answersGoal || liesAhead(timing, today, tokens) ? "future" : "actual",
    namesGoal,
  };
}
