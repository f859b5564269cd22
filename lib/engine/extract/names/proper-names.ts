import { isJoined, lowerAt, pastHyphen, type Run, type Token } from "../../text/token";
import { FUNCTION_WORDS } from "../../vocabulary/grammar";
import { HONORIFICS, NAME_JOINERS } from "../../vocabulary/names";

const LONGEST_NAME = 8;

function isNamePart(token: Token | undefined): boolean {
  if (token?.kind !== "word") return false;
  return token.capital
    ? !FUNCTION_WORDS.has(token.lower) ||
        (token.text.length > 1 && token.text === token.text.toUpperCase() && token.lower !== "we")
    : /^[a-z]{1,2}[A-Z]/.test(token.text);
}

/** The run of capitalised words that starts at a token: "Harbottle & Finch", "Bank of Tarn", "J. R. Okell". */
export function properNameAt(tokens: readonly Token[], from: number): Run | null {
  if (!isNamePart(tokens[from])) return null;
  let to = from + 1;
  while (to < from + LONGEST_NAME && !tokens[to - 1].possessive) {
    const isAbbreviated =
      lowerAt(tokens, to) === "." &&
      isJoined(tokens, to) &&
      (tokens[to - 1].text.length === 1 || HONORIFICS.has(tokens[to - 1].lower) || tokens[to - 1].lower === "st");
    const next = isAbbreviated || NAME_JOINERS.has(lowerAt(tokens, to)) ? to + 1 : pastHyphen(tokens, to);
    if (
      !isNamePart(tokens[next]) &&
      !(tokens[next]?.capital && tokens[next].text.length === 1 && lowerAt(tokens, next + 1) === ".")
    )
      break;
    to = next + 1;
  }
  return { from, to };
}

export function properNames(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const run = properNameAt(tokens, at);
    if (run) at = runs[runs.push(run) - 1].to - 1;
  }
  return runs;
}

/** In a title-case heading every word has a capital, so capitals show nothing. */
export function isTitleCase(tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ kind, lower }) => kind === "word" && !FUNCTION_WORDS.has(lower));
  return (
    words.length >= 4 &&
    words.every(({ capital }) => capital) &&
    !tokens.some(({ lower }) => lower === "," || lower === "|" || lower === "•")
  );
}
