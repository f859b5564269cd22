import { isInCapitals } from "../../text/capitals";
import { isJoined, lowerAt, pastHyphen, type Run, type Token } from "../../text/token";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { HONORIFICS, NAME_JOINERS } from "../../vocabulary/names";

const LONGEST_NAME = 8;
const FEWEST_HEADING_WORDS = 4;
/** "iPhone", "eBay". */
const LATE_CAPITAL = /^[a-z]{1,2}[A-Z]/;

function isNamePart(token: Token | undefined): boolean {
  if (token?.kind !== "word") return false;
  if (!token.capital) return LATE_CAPITAL.test(token.text);
  // "IT" and "US" are names, though "It" and "Us" are not.
  return !FUNCTION_WORDS.has(token.lower) || (token.text.length > 1 && isInCapitals(token) && token.lower !== "we");
}

function isInitial(tokens: readonly Token[], at: number): boolean {
  return tokens[at]?.capital && tokens[at].text.length === 1 && lowerAt(tokens, at + 1) === ".";
}

/** The full stop of "J.", "Dr." or "St.". */
function endsAbbreviation(tokens: readonly Token[], at: number): boolean {
  if (lowerAt(tokens, at) !== "." || !isJoined(tokens, at)) return false;
  const { text, lower } = tokens[at - 1];
  return text.length === 1 || HONORIFICS.has(lower) || lower === "st";
}

/** The run of capitalised words that starts at a token: "Harbottle & Finch", "Bank of Tarn", "J. R. Okell". */
export function properNameAt(tokens: readonly Token[], from: number): Run | null {
  if (!isNamePart(tokens[from])) return null;
  let to = from + 1;
  while (to < from + LONGEST_NAME && !tokens[to - 1].possessive) {
    const isLinked = endsAbbreviation(tokens, to) || NAME_JOINERS.has(lowerAt(tokens, to));
    const next = isLinked ? to + 1 : pastHyphen(tokens, to);
    if (!isNamePart(tokens[next]) && !isInitial(tokens, next)) break;
    to = next + 1;
  }
  return { from, to };
}

export function properNames(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const run = properNameAt(tokens, at);
    if (!run) continue;
    runs.push(run);
    at = run.to - 1;
  }
  return runs;
}

/** In a title-case heading every word has a capital, so capitals show nothing. */
export function isTitleCase(tokens: readonly Token[]): boolean {
  // "Investors include Updraft Fund and Sequoia Capital" is a sentence.
  if (
    tokens.at(-1)?.lower === "." ||
    tokens.some(({ kind, capital, lower }) => kind === "word" && !capital && lower.length > 4)
  )
    return false;
  const words = tokens.filter(({ kind, lower }) => kind === "word" && !FUNCTION_WORDS.has(lower));
  return (
    words.length >= FEWEST_HEADING_WORDS &&
    words.every(({ capital }) => capital) &&
    !tokens.some(({ lower }) => lower === "," || lower === "|" || lower === "•")
  );
}
