import { lowerAt, type Token } from "../text/token";
import type { Figure } from "../values/amount";
import { timeOf, type Time } from "../values/time";
import { DIRECTIONS } from "../vocabulary/cues";
import { UNITS } from "../vocabulary/units";
import { wordSet } from "../vocabulary/word-table";

const BEFORE_A_LENGTH = wordSet("just only the");
const FRAME_OPENERS = wordSet("in over within");
const ONE = wordSet("a one the");
const MONTHS_IN_A_YEAR = 12;

const tellsOfChange = ({ lower }: Token): boolean => DIRECTIONS.has(lower) || lower === "from";

function frame(from: number, to: number, months: number): Time {
  return timeOf({ kind: "earlier", compares: true, from, to, periods: [], months });
}

/** "In just two years", "over six months". */
function isFrame(tokens: readonly Token[], { unit, max, hedge, outer: { from } }: Figure): boolean {
  if (unit?.dimension !== "time" || unit.size < UNITS.month.size || max !== undefined) return false;
  const at = BEFORE_A_LENGTH.has(lowerAt(tokens, from - 1)) ? from - 2 : from - 1;
  const first = tokens[from].lower;
  return lowerAt(tokens, at) === "in" || (hedge !== undefined && (first === "over" || first === "within"));
}

function saysInAYear(tokens: readonly Token[], at: number): boolean {
  return tokens[at + 2].lower === "year" && FRAME_OPENERS.has(tokens[at].lower) && ONE.has(tokens[at + 1].lower);
}

/** "$900 in a year" is a rate, unless a change was spoken of first. */
function endsRate(tokens: readonly Token[], figures: readonly Figure[], at: number): boolean {
  return figures.some(({ kind, to }) => kind === "money" && to === at) && !tokens.slice(0, at).some(tellsOfChange);
}

/** In "up 40% in two years", the duration frames the change and is no figure of its own. */
export function changeFrames(tokens: readonly Token[], figures: readonly Figure[]): Time[] {
  if (!figures.length || !(figures.some(({ form }) => form === "verb") || tokens.some(tellsOfChange))) return [];
  const lengths = figures.length > 1 ? figures.filter((figure) => isFrame(tokens, figure)) : [];
  const frames = lengths.map(({ from, to, value, unit }) =>
    frame(from, to, Math.round((value * unit!.size) / UNITS.month.size)),
  );
  for (let at = 0; at < tokens.length - 2; at++) {
    if (!saysInAYear(tokens, at) || endsRate(tokens, figures, at)) continue;
    const end = at + 3;
    if (!frames.some(({ to }) => to === end)) frames.push(frame(at + 1, end, MONTHS_IN_A_YEAR));
  }
  return frames;
}
