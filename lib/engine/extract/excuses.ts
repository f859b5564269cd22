import { hasWord, lowerAt, pastHyphen, type Token } from "../text/token";
import type { Figure } from "../values/amount";
import { FIRST_PERSON } from "../vocabulary/grammar";
import {
  DISCOURSE_NOUNS,
  HIRING_WORDS,
  HYPOTHETICALS,
  JOB_REQUIREMENTS,
  MEETING_WORDS,
  REQUEST_OPENERS,
  WEEKDAYS,
} from "../vocabulary/non-claims";
import { UNITS } from "../vocabulary/units";
import { phrases, wordSet } from "../vocabulary/word-table";
import { isTitleCase } from "./proper-names";
import type { Reading } from "./reading";
import type { Stretch } from "./stretch";

const ASKS_FOR_TIME =
  phrases(`do you have, have you got, got, can i, could i, can we, could we, might you, would you, worth, open to, up for, fancy, give me, give us, i'd only need, i only need,
  i need, i'd need, we have, of your time, your time, next week, this week, tomorrow, are you free, let, i'll keep, keep it, leave time, takes you`);
const SUGGESTS_GIFT = phrases(
  "a gift of, a donation of, your gift of, your donation of, a monthly gift of, chip in, you give, you donate, please give, please donate, you spare",
);
const REQUIREMENT_HEADINGS = phrases(
  "you, about you, you have, you bring, you'll bring, you'll need, you'll have, requirements, qualifications, must haves, nice to have, looking for, we need, who you are",
);
const APPLICANTS = wordSet(
  "you you'll you've you're looking like love need want ask hiring someone candidate candidates applicants",
);
const OPENING_FILLERS = wordSet('please just or and so then now also can could would will you • " ps p . s :');
const LARGEST_DISCOURSE_COUNT = 30;

function countsTheText({ tokens }: Reading, figure: Figure, { noun, countedAt }: Stretch): boolean {
  if (figure.unit?.dimension === "points") return figure.unit === UNITS.point && figure.numeral.inWords;
  if (figure.kind !== "count" && figure.unit !== UNITS.rank) return false;
  const first = pastHyphen(tokens, figure.to);
  // Adjectives that are function words, such as "big", end the noun phrase before its noun.
  const word =
    countedAt !== null
      ? tokens[countedAt].lower
      : tokens.slice(first, Math.max(noun.to, first + 3)).find(({ lower }) => DISCOURSE_NOUNS.has(lower))?.lower;
  return (
    word !== undefined &&
    DISCOURSE_NOUNS.has(word) &&
    (figure.value <= LARGEST_DISCOURSE_COUNT || /^(word|character)/.test(word))
  );
}

function isMeetingLength({ tokens, sentence }: Reading, figure: Figure): boolean {
  if (figure.unit?.dimension !== "time" || figure.value * figure.unit.size > 3 * UNITS.hour.size) return false;
  const asked = sentence.previous?.tokens ?? [];
  const followsInvitation =
    asked.at(-1)?.lower === "?" &&
    /^(can|could|might|shall|would|may|are|fancy|worth|open)$/.test(asked[0].lower) &&
    tokens.length < 10;
  if (followsInvitation) return true;
  const isQuestion = tokens.at(-1)?.lower === "?";
  if (hasWord(tokens, MEETING_WORDS, figure.from - 4, figure.to + 5) || hasWord(tokens, WEEKDAYS)) return true;
  return (
    ASKS_FOR_TIME.before(tokens, figure.outer.from) !== null ||
    ASKS_FOR_TIME.at(tokens, figure.to) !== null ||
    (isQuestion && figure.unit !== UNITS.second)
  );
}

function opensWithRequest(tokens: readonly Token[], from: number): boolean {
  let at = from;
  while (at < from + 4 && (OPENING_FILLERS.has(lowerAt(tokens, at)) || lowerAt(tokens, at) === ",")) at++;
  return REQUEST_OPENERS.has(lowerAt(tokens, at));
}

function isRequested({ tokens }: Reading, figure: Figure, stretch: Stretch): boolean {
  const isSmall =
    figure.kind === "count"
      ? figure.value <= 20
      : figure.unit === UNITS.rank || (figure.unit?.dimension === "time" && figure.unit.size <= UNITS.hour.size);
  if (!isSmall || /^(our|all)$/.test(lowerAt(tokens, figure.outer.from - 1))) return false;
  return (
    lowerAt(tokens, figure.outer.from - 1) === "your" ||
    opensWithRequest(tokens, stretch.from) ||
    (opensWithRequest(tokens, 0) && figure.from < 12)
  );
}

function isJobRequirement({ tokens, sentence }: Reading, figure: Figure, stretch: Stretch): boolean {
  if (
    figure.kind === "money" ||
    (figure.kind === "percent" && lowerAt(tokens, figure.outer.from - 1) !== "travel") ||
    (figure.kind === "count" && figure.value > 20)
  )
    return false;
  if (hasWord(tokens, HIRING_WORDS, figure.from - 3, figure.from)) return true;
  const introduces = (each?: readonly Token[]): boolean =>
    each !== undefined &&
    REQUIREMENT_HEADINGS.within(each, 0, 6).some(({ to }) => to === each.length || each[to].lower === ":");
  if (introduces(tokens) || introduces(sentence.lead?.tokens))
    return !hasWord(tokens, FIRST_PERSON, stretch.from, figure.from);
  if (/^(applicants|candidates)$/.test(tokens[0].lower) && /^(should|must|need|will)$/.test(lowerAt(tokens, 1)))
    return true;
  const addressesReader = hasWord(tokens, APPLICANTS, 0, figure.from);
  const isExperience = figure.unit?.dimension === "time" && figure.unit.size >= UNITS.month.size;
  return (
    JOB_REQUIREMENTS.occursIn(tokens) &&
    (addressesReader
      ? isExperience || tokens.some(({ lower }) => lower === "experience" || lower === "need" || lower === "should")
      : isExperience && !hasWord(tokens, FIRST_PERSON, 0, figure.from))
  );
}

function isHypothetical({ tokens }: Reading, figure: Figure, stretch: Stretch): boolean {
  if (lowerAt(tokens, figure.outer.from - 2) === "say" && lowerAt(tokens, figure.outer.from - 1) === ",") return true;
  const cue = HYPOTHETICALS.within(tokens, 0, figure.from)[0] ?? (tokens[0].lower === "say" ? { from: 0 } : null);
  if (!cue || hasWord(tokens, FIRST_PERSON, Math.max(stretch.from, cue.from + 2), stretch.to)) return false;
  // What follows an "if" clause may be an offer, which is a claim.
  return (
    !/^(if|whether)$/.test(tokens[cue.from].lower) ||
    cue.from >= stretch.from ||
    /^(that|you'd|it)$/.test(lowerAt(tokens, stretch.from + 1))
  );
}

/** An appeal's "a gift of $25" asks for money, and states no fact. */
function isSuggestedGift({ tokens }: Reading, figure: Figure): boolean {
  return (
    figure.kind === "money" &&
    (SUGGESTS_GIFT.before(tokens, figure.outer.from) !== null ||
      (/^(a|your)$/.test(lowerAt(tokens, figure.from - 1)) &&
        /^(gift|donation)$/.test(lowerAt(tokens, figure.to)) &&
        figure.value <= 1000))
  );
}

/** "The podcast at 3", "before 5?": an hour of the day with nothing to mark it. */
function isBareHour({ tokens }: Reading, figure: Figure): boolean {
  const isSmall =
    figure.kind === "count" &&
    /^\d\d?(\.(00|15|30|45))?$/.test(tokens[figure.from].lower) &&
    figure.value < 13 &&
    figure.to === figure.from + 1 &&
    tokens[figure.to]?.kind !== "word";
  return isSmall && /^(at|before|by|until|after|till)$/.test(lowerAt(tokens, figure.from - 1));
}

/** "The two of us", "those three", "our third post": a small number that only points at things. */
function onlyPoints({ tokens }: Reading, figure: Figure, { countedAt, noun }: Stretch): boolean {
  const before = lowerAt(tokens, figure.from - 1);
  // "Queue Zero" is a name.
  if (
    figure.numeral.inWords &&
    figure.from > 0 &&
    tokens[figure.from].capital &&
    tokens[figure.from - 1].capital &&
    !isTitleCase(tokens)
  )
    return true;
  // "Half asleep".
  if (
    tokens[figure.from].lower === "half" &&
    figure.form === "ratio" &&
    !figure.hedge &&
    (lowerAt(tokens, figure.to) === "the"
      ? /^(job|point|problem|trick|picture|answer)$/.test(lowerAt(tokens, figure.to + 1))
      : noun.from === figure.to && noun.to > noun.from)
  )
    return true;
  if (figure.value <= 12 && figure.kind === "count" && before === "are" && lowerAt(tokens, figure.from - 2) === "here")
    return true;
  if (
    figure.value <= 12 &&
    figure.numeral.inWords &&
    figure.unit?.dimension === "time" &&
    /^(the|these|those)$/.test(before) &&
    tokens[figure.to - 1].lower.endsWith("s")
  )
    return true;
  if (figure.kind !== "count" || !figure.numeral.inWords || figure.value > 12)
    return figure.form === "ordinal" && figure.kind === "count" && figure.value <= 31;
  return (
    figure.form === "ordinal" ||
    (countedAt === null &&
      noun.to === noun.from &&
      tokens.length > 4 &&
      /^(the|these|those|all|other|first|last|or|from|pick)$/.test(lowerAt(tokens, figure.from - 1)))
  );
}

/** Whether a figure is one of the things that the spec holds to be no claim, judged by its sentence alone. */
export function isExcused(reading: Reading, figure: Figure, stretch: Stretch): boolean {
  return [
    countsTheText,
    isMeetingLength,
    isRequested,
    isJobRequirement,
    isHypothetical,
    isSuggestedGift,
    isBareHour,
    onlyPoints,
  ].some((excuse) => excuse(reading, figure, stretch));
}
