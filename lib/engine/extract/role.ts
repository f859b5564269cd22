import { hasWord, lowerAt, pastHyphen, type Token } from "../text/token";
import type { Figure } from "../values/amount";
import {
  ADDITIONS,
  AGE_AFTER,
  AGE_BEFORE,
  COUNTDOWN_AFTER,
  DIRECTIONS,
  GAP_AFTER,
  GAP_BEFORE,
  GOAL_NOUNS,
  LOOSE_GAP_WORDS,
  SHARE_AFTER,
} from "../vocabulary/cues";
import { UNITS } from "../vocabulary/units";
import { phrases, wordSet } from "../vocabulary/word-table";
import type { Direction, FigureClaim, Role } from "./claim";
import type { Reading } from "./reading";
import type { Stretch } from "./stretch";

export type RoleReading = Pick<FigureClaim, "role" | "addition" | "direction" | "movement">;

const FILLERS = wordSet(
  "a an just only some another full further whopping staggering impressive massive healthy solid modest net still now : ( the our its",
);
const CHANGE_NOUNS = wordSet(
  "growth change increase decrease decline uplift reduction improvement yoy qoq mom δ delta variance",
);
const COMPARATIVES = wordSet(
  "more fewer less higher lower ahead behind above below bigger larger smaller faster slower quicker sooner longer cheaper shorter better worse additional extra up down",
);
/** In "makes up 12%", "up" is no direction. */
const PHRASAL_VERBS =
  wordSet(`make makes made making take takes took taking set sets sign signs signed pick picks picked rack racks racked clock clocked notch notched free frees freed
  put puts open opened eat eats serve served line lined build built wrap wrapped chalked turn turned write wrote lock locked hire rang ring rung drummed piled stacked ran scooped snapped gave give soaked used shut sum summed`);
const THANKS_TO = phrases(
  "that is down to, that down to, this is down to, all down to, comes down to, came down to, that was down to, boils down to",
);
const OF_THE_TIME = phrases("of the time, of the year, of the way");
const OUTDOING = wordSet("beat exceeded topped trailed");
const ADDED_AFTER = phrases(
  "were added, was added, have been added, were gained, were lost, net new, of net new, in net new",
);
const POSSESSIVES = wordSet("our the its their a");
const NOT_MOVEMENTS = phrases(
  "drop off, drop out, drop in, cut off, lift off, add on, add ons, step by, high rise, jump start, higher education",
);
const HALF_OF_BEFORE = phrases("what, of what, as long, as many, as much, of last, last");
const NOUNS_OF_MOVEMENT = wordSet(
  "rise jump drop gain fall lift boost dip cut surge climb bump uptick upswing downturn step",
);

function wordBefore(tokens: readonly Token[], figure: Figure): number {
  let at = figure.outer.from - 1;
  while (at > figure.outer.from - 4 && FILLERS.has(lowerAt(tokens, at))) at--;
  return at;
}

function directionAt(tokens: readonly Token[], at: number): Direction | null {
  const word = lowerAt(tokens, at);
  if (
    (word === "up" || word === "down") &&
    (PHRASAL_VERBS.has(lowerAt(tokens, at - 1)) || pastHyphen(tokens, at - 1) === at)
  )
    return null;
  if (NOT_MOVEMENTS.at(tokens, at)) return null;
  if (word === "down" && THANKS_TO.before(tokens, at + 2)) return null;
  const sense = DIRECTIONS.get(word);
  return sense ? { sense, at } : null;
}

function directionBefore({ tokens, terms }: Reading, from: number, to: number): Direction | null {
  for (let at = to - 1; at >= from; at--) {
    // The "up" of "sign up" is part of a phrase.
    const found =
      terms[at]?.parts.length ||
      /^(more|less|step|add|adds|extra|additional|ahead|above|below|behind)$/.test(tokens[at].lower)
        ? null
        : directionAt(tokens, at);
    if (found) return found;
  }
  return null;
}

function mentionsGoal({ tokens, sentence }: Reading): boolean {
  return [tokens, sentence.previous?.tokens ?? []].some(
    (each) =>
      hasWord(each, GOAL_NOUNS) ||
      each.some(({ lower }) => /^(aiming|hoping|plan|toward|towards|set|reach|hit)$/.test(lower)),
  );
}

function distanceRole(reading: Reading, figure: Figure, stretch: Stretch, header: readonly Token[]): Role | null {
  const { tokens } = reading;
  const after = figure.outer.to;
  if (figure.kind === "percent") {
    const ofGoal =
      lowerAt(tokens, after) === "of" &&
      (hasWord(tokens, GOAL_NOUNS, after, Math.min(after + 9, tokens.length)) ||
        tokens.slice(after, after + 4).some(({ kind }) => kind === "number"));
    const sameClause = reading.clauses[after + 2] === reading.clauses[after];
    if ((ofGoal && sameClause && mentionsGoal(reading)) || SHARE_AFTER.at(tokens, after)?.to) {
      if (!/^to$/.test(lowerAt(tokens, after)) || hasWord(tokens, GOAL_NOUNS, after)) return "share";
    }
    if (
      header.some(({ lower }) => /^(progress|attainment)$/.test(lower)) ||
      (hasWord(header, GOAL_NOUNS) && header.some(({ lower }) => /^(of|to)$/.test(lower)))
    )
      return "share";
  }
  const nounEnd = stretch.countedAt === null ? after : stretch.countedAt + 1;
  const cue =
    GAP_AFTER.at(tokens, after) ??
    GAP_AFTER.at(tokens, nounEnd) ??
    GAP_BEFORE.before(tokens, wordBefore(tokens, figure) + 1) ??
    GAP_BEFORE.at(header, 0);
  if (!cue || (lowerAt(tokens, wordBefore(tokens, figure)) === "at" && lowerAt(tokens, after) !== "short")) return null;
  if (/^(added|gained|grew|rose)$/.test(lowerAt(tokens, wordBefore(tokens, figure)))) return null;
  const word = header[cue.from] && GAP_BEFORE.at(header, 0) ? "gap" : tokens[cue.from].lower;
  if (/^(behind|below|above|ahead|off|under)$/.test(word))
    return hasWord(tokens, GOAL_NOUNS, cue.to, cue.to + 7) || lowerAt(tokens, cue.to) === "plan" ? "gap" : null;
  return !LOOSE_GAP_WORDS.has(word) || (cue.to - cue.from > 1 && word !== "from") || mentionsGoal(reading)
    ? "gap"
    : null;
}

function durationRole(tokens: readonly Token[], figure: Figure): Role | null {
  if (figure.unit?.dimension !== "time" || figure.unit.size < UNITS.day.size) return null;
  const before = lowerAt(tokens, wordBefore(tokens, figure));
  const after = pastHyphen(tokens, figure.outer.to);
  const inYears = figure.unit.size >= UNITS.year.size;
  const soundsAged =
    figure.form === "ordinal" ||
    AGE_BEFORE.has(before) ||
    AGE_BEFORE.has(tokens[figure.outer.from].lower) ||
    AGE_AFTER.at(tokens, after) !== null ||
    figure.outer.from === 0;
  if (inYears && soundsAged && tokens[figure.outer.from].lower !== "within") return "age";
  if (
    !inYears &&
    /^(since|after|old|in|into)$/.test(lowerAt(tokens, after)) &&
    lowerAt(tokens, after + 1) !== "the" &&
    before !== "in"
  )
    return "age";
  if (COUNTDOWN_AFTER.at(tokens, after) || before === "in" || before === "countdown") return "countdown";
  return inYears && tokens[figure.to - 1].lower.endsWith("s") && figure.value > 5 && before === "of" ? "age" : null;
}

function changeOf(
  reading: Reading,
  figure: Figure,
  stretch: Stretch,
  header: readonly Token[],
): { direction: Direction | null; addition: boolean } | null {
  const { tokens, terms } = reading;
  const at = wordBefore(tokens, figure);
  const before = lowerAt(tokens, at);
  if (figure.signed && (figure.kind === "percent" || figure.value > 0 || figure.unit))
    return { direction: { sense: figure.value < 0 ? "down" : "up", at: figure.from }, addition: true };
  if (before === "to" || before === "from" || OF_THE_TIME.at(tokens, figure.outer.to)) return null;
  if (figure.form === "ratio" && figure.value === 50 && HALF_OF_BEFORE.at(tokens, figure.to))
    return { direction: null, addition: false };
  // "We grow 64 varieties", "the agent adds 0.8 ms".
  if ((stretch.countedAt !== null && /^grow(s|ing)?$/.test(before)) || (before === "adds" && figure.kind !== "count"))
    return null;
  const own =
    terms[at]?.parts.length || (COMPARATIVES.has(before) && before !== "up" && before !== "down")
      ? null
      : directionAt(tokens, at);
  if (own) return { direction: own, addition: ADDITIONS.has(before) };

  for (let i = figure.outer.to; i < Math.min(stretch.to, figure.outer.to + 8); i++) {
    const { lower } = tokens[i];
    if (lower === "down" && figure.kind === "money" && !/^(on|from)$/.test(lowerAt(tokens, i + 1))) break;
    const isNext = i === figure.outer.to || (i === stretch.countedAt! + 1 && lowerAt(tokens, i + 1) === "than");
    if (
      isNext &&
      (lower === "new" ||
        lower === "added" ||
        lower === "gained" ||
        (COMPARATIVES.has(lower) && !/^(to|front)$/.test(lowerAt(tokens, i + 1))) ||
        (NOUNS_OF_MOVEMENT.has(lower) && figure.kind !== "count"))
    )
      return { direction: directionAt(tokens, i), addition: ADDITIONS.has(lower) };
    const added = ADDED_AFTER.at(tokens, i);
    if (added && (i === stretch.noun.to || i <= figure.outer.to + 1))
      return { direction: directionAt(tokens, added.to - 1), addition: true };
    if (CHANGE_NOUNS.has(lower) && DIRECTIONS.has(lower) && (isNext || figure.kind === "percent"))
      return { direction: directionAt(tokens, i), addition: false };
    if (!terms[i] && tokens[i].lower !== "-" && !reading.times.some(({ from, to }) => i >= from && i < to)) break;
  }
  const earlier = directionBefore(reading, stretch.from, at + 1);
  const isRelative =
    figure.kind === "percent" || figure.unit?.dimension === "points" || figure.unit?.dimension === "multiple";
  const noun =
    earlier && (CHANGE_NOUNS.has(tokens[earlier.at].lower) || NOUNS_OF_MOVEMENT.has(tokens[earlier.at].lower));
  if (
    earlier &&
    (before === "by" ||
      (noun &&
        ((before === "of" && lowerAt(tokens, at + 1) !== "our" && !hasWord(tokens, POSSESSIVES, earlier.at, at)) ||
          isRelative)) ||
      (isRelative && terms[at] !== null && at - earlier.at < 5))
  )
    return { direction: earlier, addition: false };
  const labelled =
    hasWord(header, CHANGE_NOUNS) ||
    header[0]?.lower === "vs" ||
    (isRelative &&
      before !== "at" &&
      (lowerAt(tokens, stretch.from) !== ":" || stretch.from - stretch.leadFrom <= 6) &&
      hasWord(tokens, CHANGE_NOUNS, Math.max(stretch.leadFrom, stretch.from - 4), stretch.from));
  const overTime =
    figure.kind === "percent" && reading.times.some(({ compares, from }) => compares && from === figure.outer.to);
  return labelled ||
    overTime ||
    (before === "by" && (isRelative || hasWord(tokens, OUTDOING, stretch.from, at))) ||
    (isRelative && figure.kind !== "percent")
    ? { direction: null, addition: false }
    : null;
}

function movementOf(
  reading: Reading,
  figure: Figure,
  stretch: Stretch,
  index: number,
): Pick<RoleReading, "direction" | "movement"> {
  const { tokens, figures } = reading;
  const at = wordBefore(tokens, figure);
  const end = lowerAt(tokens, at);
  const direction =
    end === "to" || end === "from" ? directionBefore(reading, Math.max(stretch.from, at - 5), at) : null;
  if (!direction || (end !== "to" && end !== "from")) return { direction: null, movement: null };
  const next = figures[index + 1];
  const isPaired = next && lowerAt(tokens, wordBefore(tokens, next)) === (end === "to" ? "from" : "to");
  const other = isPaired
    ? next
    : end === "from"
      ? figures.slice(0, index).findLast(({ kind }) => kind === figure.kind)
      : null;
  return { direction, movement: { end, other: other ?? null } };
}

/** `header` holds the words of a table cell's column and row. */
export function roleOf(
  reading: Reading,
  index: number,
  stretch: Stretch,
  header: readonly Token[],
  previous: FigureClaim | undefined,
): RoleReading {
  const figure = reading.figures[index];
  const as = (
    role: Role,
    direction: Direction | null = null,
    addition = false,
    movement: RoleReading["movement"] = null,
  ): RoleReading => ({ role, direction, addition, movement });
  const duration = durationRole(reading.tokens, figure);
  const distance = duration ? null : distanceRole(reading, figure, stretch, header);
  if (distance) return as(distance);
  const change = changeOf(reading, figure, stretch, header);
  if (change) return as("change", change.direction, change.addition);
  // "Up 16% on Q2 and 60% year over year".
  // "Closings rose 12%, and revenue 15%": the second clause leaves its verb out.
  const opener = reading.tokens
    .slice(stretch.from, figure.outer.from)
    .filter(({ lower }, i) => lower !== "," && !reading.terms[stretch.from + i]);
  const continues =
    previous?.role === "change" &&
    (previous.figure.kind === figure.kind || previous.addition) &&
    opener.length === 1 &&
    /^(and|or|while)$/.test(opener[0].lower);
  const isBare =
    !reading.terms
      .slice(figure.outer.to, stretch.to)
      .some(
        (term) =>
          term &&
          !term.minor &&
          figure.outer.from - stretch.from <= 2 &&
          !reading.times.length &&
          lowerAt(reading.tokens, figure.outer.to) !== "in",
      ) &&
    stretch.noun.to === stretch.noun.from &&
    (figure.kind === "percent" || figure.outer.from - stretch.from <= 2);
  if (continues && previous.addition && figure.outer.from - stretch.from === 1)
    return as("change", previous.direction, true);
  if (continues && isBare) return as("change", figure.outer.from - stretch.from <= 2 ? previous.direction : null);
  const { direction, movement } = movementOf(reading, figure, stretch, index);
  return as(duration ?? "level", direction, false, movement);
}
