import { hasWord, lowerAt, oncePerSentence, type Token } from "../../text/token";
import {
  APPLICANTS,
  BEFORE_A_REQUIRED_AGE,
  BEFORE_EXPERIENCE,
  DEMANDING_WORDS,
  HIRING_WORDS,
  JOB_REQUIREMENTS,
  REQUIREMENT_HEADINGS,
  REQUIREMENT_PHRASES,
  YEARS_IN_A_FIELD,
} from "../../vocabulary/excuses";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import { UNITS } from "../../vocabulary/units";
import type { Excuse } from "./excuse";

const LARGEST_COUNT = 25;

function introducesRequirements(tokens: readonly Token[] | undefined): boolean {
  return (
    tokens !== undefined &&
    REQUIREMENT_HEADINGS.within(tokens, 0, 6).some(({ to }) => to === tokens.length || tokens[to].lower === ":")
  );
}

/** One figure of the sentence is plainly asked of an applicant, so its others are too. */
const listsRequirements = oncePerSentence((tokens) => {
  if (hasWord(tokens, FIRST_PERSON)) return false;
  const asksForYears = BEFORE_EXPERIENCE.within(tokens).some(({ to }) =>
    tokens.slice(to, to + 5).some(({ lower }) => /^(years?|yrs)$/.test(lower)),
  );
  return (
    asksForYears ||
    REQUIREMENT_PHRASES.occursIn(tokens) ||
    (hasWord(tokens, DEMANDING_WORDS) && YEARS_IN_A_FIELD.occursIn(tokens))
  );
});

const namesRequirement = oncePerSentence((tokens) => JOB_REQUIREMENTS.occursIn(tokens));

/** "5+ years in retail", "willing to travel 25%". A salary is a claim. */
export const isJobRequirement: Excuse = ({ tokens, sentence }, { kind, unit, value, from, outer }, stretch) => {
  if (kind === "percent") return [outer.from - 1, outer.to].some((at) => lowerAt(tokens, at) === "travel");
  if (kind === "money" || (kind === "count" && value > LARGEST_COUNT)) return false;
  if (hasWord(tokens, HIRING_WORDS, outer.from - 2, from) || BEFORE_A_REQUIRED_AGE.before(tokens, outer.from))
    return true;
  if ((unit === UNITS.year && BEFORE_EXPERIENCE.before(tokens, outer.from)) || listsRequirements(tokens)) return true;
  if (introducesRequirements(tokens) || introducesRequirements(sentence.lead?.tokens))
    return !hasWord(tokens, FIRST_PERSON, stretch.from, from);
  if (!namesRequirement(tokens)) return false;
  const isExperience = unit?.dimension === "time" && unit.size >= UNITS.month.size;
  return hasWord(tokens, APPLICANTS, 0, from)
    ? isExperience || tokens.some(({ lower }) => lower === "experience" || lower === "should")
    : isExperience && !hasWord(tokens, FIRST_PERSON, 0, from);
};
