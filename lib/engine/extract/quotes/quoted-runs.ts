import { spokenWords } from "../../facts/quote-index";
import type { Paragraph } from "../../text/document";
import { isJoined, lowerAt, type Run, type Token } from "../../text/token";
import { CREDIT_DASHES } from "../../vocabulary/quotes";

export function isQuoteMark(lower: string): boolean {
  return lower === '"' || lower === "'";
}

/** The mark clings to the word after it, and not to one before. */
function looksOpening(tokens: readonly Token[], at: number): boolean {
  const { text, spaced } = tokens[at];
  return text !== "”" && text !== "’" && isJoined(tokens, at + 1) && (spaced || tokens[at - 1].kind === "mark");
}

/** The mark in "our customers' data". */
function isApostrophe(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - 1];
  return (
    tokens[at].lower === "'" && before.kind !== "mark" && before.lower.endsWith("s") && tokens[at + 1]?.kind === "word"
  );
}

function betweenMarks(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [];
  let open = -1;
  for (let at = 0; at < tokens.length; at++) {
    const { lower, text, spaced } = tokens[at];
    if (!isQuoteMark(lower)) continue;
    const opens = looksOpening(tokens, at);
    const openMark = lowerAt(tokens, open);
    if (lower === openMark && !(spaced && opens) && !isApostrophe(tokens, at)) {
      if (at > open + 1) runs.push({ from: open + 1, to: at });
      open = -1;
    } else if (opens || text === "“" || text === "«") {
      const isNested = openMark === '"' && lower === "'";
      if (!isNested) open = at;
    }
  }
  return runs;
}

/** The runs between pairs of quotation marks, or else a block quote up to its credit. */
export function quotedRuns({ tokens, kind }: Paragraph): Run[] {
  const runs = betweenMarks(tokens);
  if (runs.length || kind !== "blockquote" || CREDIT_DASHES.has(tokens[0].lower)) return runs;
  const dash = tokens.findLastIndex(
    ({ lower, spaced }, i) => CREDIT_DASHES.has(lower) && spaced && tokens[i + 1]?.capital,
  );
  return [{ from: 0, to: dash > 0 ? dash : tokens.length }];
}

/** Splits at marked omissions, and leaves out words added in brackets. */
export function unbrokenRuns(tokens: readonly Token[]): string[][] {
  const runs: Token[][] = [[]];
  let bracketed = false;
  tokens.forEach((token, i) => {
    const omits = token.lower === "…" || (token.lower === "." && lowerAt(tokens, i + 1) === ".") || token.lower === "[";
    if (omits) runs.push([]);
    if (token.lower === "[" || token.lower === "]") bracketed = token.lower === "[";
    else if (!bracketed) runs.at(-1)!.push(token);
  });
  return runs.map(spokenWords).filter((words) => words.length);
}
