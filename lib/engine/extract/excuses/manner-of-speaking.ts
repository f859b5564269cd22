import { hasWord, lowerAt, pastHyphen, tokenBefore } from "../../text/token";
import { BEFORE_A_POINTER, DISCOURSE_NOUNS, READER_WORDS, UNMEASURED_HALVES } from "../../vocabulary/excuses";
import { DIRECTIONS } from "../../vocabulary/cues";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import { REFERENCE_WORDS } from "../../vocabulary/non-claims";
import { UNITS } from "../../vocabulary/units";
import { isPastVerb } from "../../words/stem";
import { isTitleCase } from "../names/proper-names";
import { mentionsCompany, type Excuse } from "./excuse";

const LARGEST_DISCOURSE_COUNT = 30;
const LARGEST_POINTER = 12;
const LARGEST_DAY = 31;
const MOVES = new Set(["by", ...DIRECTIONS.keys()]);

/** "3 lessons", "two quick updates". */
export const countsTheText: Excuse = ({ tokens }, { kind, unit, value, to, numeral }, { noun, countedAt }) => {
  if (unit?.dimension === "points")
    return (
      unit === UNITS.point && numeral.inWords && to === numeral.to + 1 && !MOVES.has(lowerAt(tokens, numeral.from - 1))
    );
  if (kind !== "count" && unit !== UNITS.rank) return false;
  const first = pastHyphen(tokens, to);
  // Adjectives that are function words, such as "big", end the noun phrase before its noun.
  const candidates = countedAt === null ? tokens.slice(first, Math.max(noun.to, first + 3)) : [tokens[countedAt]];
  const word = candidates.find(({ lower }) => DISCOURSE_NOUNS.has(lower))?.lower;
  return word !== undefined && (value <= LARGEST_DISCOURSE_COUNT || /^(word|character)/.test(word));
};

/** In "$1 provides 3 meals", the dollar is the unit of the other figure. */
export const isUnitOfMoney: Excuse = ({ figures }, { kind, value, to }) =>
  kind === "money" && value === 1 && figures.some(({ from, kind }) => kind !== "money" && from > to && from < to + 8);

/** "Queue Zero", "Hydraulics 101", "step two". */
export const isPartOfName: Excuse = (
  { tokens, names },
  { kind, unit, value, from, to, numeral, form },
  { countedAt },
) => {
  const label = tokenBefore(tokens, from);
  if (label?.kind !== "word" || label.possessive || !(label.capital || REFERENCE_WORDS.has(label.lower))) return false;
  if (isTitleCase(tokens)) return false;
  if (tokens[from].capital && label.capital && (numeral.inWords || form === "ratio")) return true;
  const isBareNumber = (kind === "count" && to === from + 1 && countedAt === null) || unit === UNITS.rank;
  if (!isBareNumber || names.some((name) => name.to === from)) return false;
  if (REFERENCE_WORDS.has(label.lower)) return value <= LARGEST_POINTER;
  return (
    from > 1 &&
    label.capital &&
    label.text !== label.text.toUpperCase() &&
    unit !== UNITS.rank &&
    (value <= LARGEST_POINTER || value === 101)
  );
};

/** "Two. Lemon sardines…", read aloud as a list. An answer to a question is a claim. */
export const numbersAPoint: Excuse = ({ tokens, sentence }, { kind, value, numeral }) => {
  const standsAlone =
    tokens.length === 2 && sentence.paragraph.sentences[0] === sentence && sentence.paragraph.sentences.length > 1;
  return (
    kind === "count" &&
    numeral.inWords &&
    value <= LARGEST_POINTER &&
    standsAlone &&
    sentence.previous?.tokens.at(-1)?.lower !== "?"
  );
};

/** "Half asleep", "half a lemon", "half the job". */
export const isIdleHalf: Excuse = ({ tokens }, { form, hedge, from, to }, { noun }) => {
  if (tokens[from].lower !== "half" || form !== "ratio" || hedge) return false;
  const next = lowerAt(tokens, to);
  if (next === "the") return UNMEASURED_HALVES.has(lowerAt(tokens, to + 1));
  return next === "a" || next === "an" || (noun.from === to && noun.to > noun.from);
};

/** "A second life, and a third" goes on counting. */
export const continuesAnOrder: Excuse = ({ tokens }, { form, from, to }) =>
  form === "ratio" &&
  tokens[to - 1].lower === "third" &&
  /^(and|or|then)$/.test(lowerAt(tokens, from - 1)) &&
  (tokens[to]?.kind ?? "mark") === "mark" &&
  tokens.slice(0, from).some(({ lower }, at) => lower === "second" && lowerAt(tokens, at - 1) === "a");

/** "The two of us", "those three", "our third post": a small number that only points at things. */
export const onlyPoints: Excuse = (
  { tokens },
  { kind, unit, value, max, form, from, to, numeral },
  { countedAt, noun },
) => {
  if (kind === "count" && form === "ordinal") return value <= LARGEST_DAY;
  if (value > LARGEST_POINTER) return false;
  const before = lowerAt(tokens, from - 1);
  if (unit?.dimension === "time")
    return (
      numeral.inWords &&
      /^(the|these|those)$/.test(before) &&
      tokens[to - 1].lower.endsWith("s") &&
      lowerAt(tokens, to) !== "of"
    );
  if (kind !== "count") return false;
  if (before === "are" && lowerAt(tokens, from - 2) === "here") return true;
  if (max !== undefined) return max <= 5 && !hasWord(tokens, FIRST_PERSON);
  return (
    numeral.inWords && countedAt === null && noun.to === noun.from && tokens.length > 4 && BEFORE_A_POINTER.has(before)
  );
};

/** "Got 3 clever uses for an ice pack?", "Ten commandments for the fridge": a few things that no business counts. */
export const isSmallTalk: Excuse = (reading, { kind, value, from }, { countedAt, to }) => {
  const { tokens, terms, sentence } = reading;
  if (kind !== "count" || value > LARGEST_DISCOURSE_COUNT / 2 || countedAt === null || mentionsCompany(reading))
    return false;
  if (terms[countedAt]!.synonyms.length || tokens.slice(0, to).some(({ lower }) => isPastVerb(lower))) return false;
  const isHeadline = from === 0 && !sentence.previous && tokens.at(-1)!.kind === "word" && reading.figures.length === 1;
  return (
    isHeadline ||
    (tokens.at(-1)!.lower === "?" && tokens[0].lower !== "did") ||
    (hasWord(tokens, READER_WORDS) && value <= 3)
  );
};
