import { hasWord, lowerAt, type Token } from "../text/token";
import type { Figure } from "../values/amount";
import { ALREADY_MET, GOAL_NOUNS, NOT_YET, PREPOSITIONS, STANCE_CUES } from "../vocabulary/cues";
import { wordSet } from "../vocabulary/word-table";
import type { FigureClaim, Stance, Timing } from "./claim";
import type { Reading } from "./reading";
import type { Stretch } from "./stretch";

const NEGATIONS = wordSet("not never yet isn't hasn't haven't wasn't won't unlikely be to");
/** A figure after one of these is taken for granted, whatever is hoped or denied around it: "to delight our 86 customers". */
const PRESUPPOSING = wordSet("our all its their existing current");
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

function stanceOfCues(
  reading: Reading,
  figure: Figure,
  stretch: Stretch,
  labelled: boolean,
): { stance: Stance | null; namesGoal: boolean } {
  const { tokens } = reading;
  // A colon or a bracket does not end a cue's reach: "Our goal: $6M".
  const reach =
    /^[:(—–→-]$/.test(lowerAt(tokens, stretch.from)) || figure.outer.from - stretch.from <= 2
      ? stretch.leadFrom
      : stretch.from;
  const cues = STANCE_CUES.within(tokens, reach, figure.from)
    .filter(({ from }) => !reading.terms[from]?.parts.length)
    .filter(({ from }) => from >= stretch.from || GOAL_NOUNS.has(tokens[from].lower) || tokens[from].lower === "next");
  const nearest = cues.at(-1);
  const namesGoal =
    labelled || cues.some(({ from, to }) => GOAL_NOUNS.has(tokens[from].lower) && figure.from - to < FARTHEST_CUE);
  if (
    !nearest ||
    (!labelled &&
      PRESUPPOSING.has(lowerAt(tokens, figure.outer.from - 1)) &&
      nearest.meaning !== "achieved" &&
      nearest.to < figure.outer.from - 1)
  )
    return { stance: labelled ? "goal" : null, namesGoal: labelled };

  const achievedAt = cues.findLastIndex(({ meaning }) => meaning === "achieved");
  const achieved = cues[achievedAt];
  const closesIn = cues
    .slice(achievedAt + 1)
    .every(({ from }) => GOAL_NOUNS.has(tokens[from].lower) && !/^(is|was|remains)$/.test(lowerAt(tokens, from + 1)));
  const governing = cues
    .slice(0, achieved && closesIn ? achievedAt : undefined)
    .filter(({ meaning }) => meaning !== "achieved");
  const negation = governing.findLast(
    ({ meaning, from, to }) =>
      meaning === "negation" &&
      figure.from - to < FARTHEST_CUE &&
      !/^(only|just)$/.test(lowerAt(tokens, to)) &&
      (tokens[from].lower !== "no" || to === figure.outer.from),
  );
  if (negation) return { stance: "denied", namesGoal };
  const cue = governing.findLast(({ meaning }) => meaning !== "negation");
  if (achieved && closesIn && !cue)
    return { stance: lowerAt(tokens, achieved.from - 1) === "to" ? "goal" : "actual", namesGoal };
  const isClose = cue !== undefined && figure.from - cue.to < FARTHEST_CUE;
  return {
    stance:
      labelled || (isClose && governing.some(({ meaning }) => meaning === "goal")) ? "goal" : cue ? "future" : null,
    namesGoal,
  };
}

function liesAhead({ time, loose }: Timing, today: number, tokens: readonly Token[]): boolean {
  if (!time || loose || !time.periods.length) return false;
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

  const takenBack =
    NOT_YET.occursIn(tokens, figure.to, stretch.tailTo) ||
    (stretch.tailTo === tokens.length && tokens.length < 9 && NOT_YET.occursIn(sentence.next?.tokens ?? [], 0, 8));
  const underGoals =
    [sentence.lead, sentence.heading].some(
      (place) => place && place.tokens.length < 9 && hasWord(place.tokens, GOAL_NOUNS),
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
