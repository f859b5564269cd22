import { hasWord, lowerAt, oncePerSentence, type Token } from "../../text/token";
import {
  ASKED_TO,
  ASKS,
  GIFTS,
  HYPOTHETICALS,
  OPENING_FILLERS,
  READER_WORDS,
  REQUEST_OPENERS,
  SUGGESTS_GIFT,
  VOUCHERS,
} from "../../vocabulary/excuses";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import { UNITS } from "../../vocabulary/units";
import { mentionsCompany, type Excuse } from "./excuse";

const LARGEST_REQUEST = 20;
const LARGEST_GIFT = 1000;

const mayAsk = oncePerSentence((tokens) => ASKS.occursIn(tokens));
const mayImagine = oncePerSentence(
  (tokens) => tokens[0].lower === "if" || tokens[0].lower === "say" || HYPOTHETICALS.occursIn(tokens),
);

function opensWithRequest(tokens: readonly Token[], from: number): boolean {
  let at = from;
  while (at < from + 4 && (OPENING_FILLERS.has(lowerAt(tokens, at)) || lowerAt(tokens, at) === ",")) at++;
  return REQUEST_OPENERS.has(lowerAt(tokens, at));
}

/** "Send us your 3 worst", "Send us 3 months of data". */
export const isRequested: Excuse = ({ tokens }, { kind, unit, value, from, to, outer }, stretch) => {
  const before = lowerAt(tokens, outer.from - 1);
  const isShortTime =
    unit?.dimension === "time" && (unit.size <= UNITS.hour.size || (before === "us" && lowerAt(tokens, to) === "of"));
  const isSmall = kind === "count" ? value <= LARGEST_REQUEST : unit === UNITS.rank || isShortTime;
  if (!isSmall || before === "our" || before === "all" || before === "from") return false;
  return (
    before === "your" ||
    (REQUEST_OPENERS.has(before) && ASKED_TO.before(tokens, outer.from - 1) !== null) ||
    (mayAsk(tokens) && ASKS.occursIn(tokens, 0, from)) ||
    opensWithRequest(tokens, stretch.from) ||
    (opensWithRequest(tokens, 0) && (from < 12 || value <= 5))
  );
};

/** An appeal's "a gift of $25" asks for money, and states no fact. */
export const isSuggestedGift: Excuse = ({ tokens }, { kind, value, from, to, outer }) => {
  if (kind !== "money") return false;
  const describesGift =
    /^(a|your)$/.test(lowerAt(tokens, from - 1)) &&
    GIFTS.has(lowerAt(tokens, to)) &&
    !VOUCHERS.has(lowerAt(tokens, to + 1));
  return SUGGESTS_GIFT.before(tokens, outer.from) !== null || (describesGift && value <= LARGEST_GIFT);
};

/** "Imagine 3,000 messages", "If half your staff caught flu". */
export const isHypothetical: Excuse = (reading, { from, outer }, stretch) => {
  const { tokens } = reading;
  if (lowerAt(tokens, outer.from - 2) === "say" && lowerAt(tokens, outer.from - 1) === ",") return true;
  if (!mayImagine(tokens)) return false;
  const opensWithIf = tokens[0].lower === "if" && hasWord(tokens, READER_WORDS) && !mentionsCompany(reading);
  const cue =
    HYPOTHETICALS.within(tokens, 0, from)[0] ?? (tokens[0].lower === "say" || opensWithIf ? { from: 0 } : null);
  if (!cue || hasWord(tokens, FIRST_PERSON, Math.max(stretch.from, cue.from + 2), Math.min(stretch.to, outer.to + 1)))
    return false;
  // What follows an "if" clause may be an offer, which is a claim.
  const isCondition = /^(if|whether)$/.test(tokens[cue.from].lower);
  const isConsequence = tokens.slice(cue.from + 3, from).some(({ lower }) => lower === "you" || lower === "you'll");
  return (
    !isCondition ||
    (cue.from >= stretch.from && !isConsequence) ||
    /^(that|you'd|it)$/.test(lowerAt(tokens, stretch.from + 1))
  );
};
