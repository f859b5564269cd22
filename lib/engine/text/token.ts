export interface Span {
  start: number;
  end: number;
}

/** A run of a sentence's tokens, `to` being the index after the last. */
export interface Run {
  from: number;
  to: number;
}

/** `opaque` is text that holds no claim: code, a mail-merge tag, a hashtag, an email address. */
export type TokenKind = "word" | "number" | "mark" | "url" | "footnote" | "placeholder" | "opaque";

export interface Token extends Span {
  kind: TokenKind;
  text: string;
  /** Lower case, without accents, and with one spelling for each kind of quote and dash. */
  lower: string;
  /** `slotOf(lower)`. */
  slot: number;
  /** White space comes before it. */
  spaced: boolean;
  capital: boolean;
  /** An "'s" follows, outside the span. */
  possessive: boolean;
}

/** What every emoji and bullet reads as. */
export const BULLET = "•";

export const SLOTS = 8192;

/** A small hash, by which a table can dismiss most words with no look-up. */
export function slotOf(word: string): number {
  let hash = 0;
  for (let i = 0; i < word.length; i++) hash = (hash * 31 + word.charCodeAt(i)) % SLOTS;
  return hash;
}

/** Reading an array at -1 takes a slow path, and slows every later read on that line. */
export function tokenBefore(tokens: readonly Token[], index: number): Token | undefined {
  return index > 0 ? tokens[index - 1] : undefined;
}

export function lowerAt(tokens: readonly Token[], index: number): string {
  return index >= 0 && index < tokens.length ? tokens[index].lower : "";
}

/** Whether a token stands at the index with no space before it. */
export function isJoined(tokens: readonly Token[], index: number): boolean {
  return index > 0 && index < tokens.length && !tokens[index].spaced;
}

/** The index after a hyphen that joins two tokens, or the same index where there is none. */
export function pastHyphen(tokens: readonly Token[], index: number): number {
  return lowerAt(tokens, index) === "-" && isJoined(tokens, index) && isJoined(tokens, index + 1) ? index + 1 : index;
}

export function spanOf(tokens: readonly Token[], { from, to }: Run): Span {
  return { start: tokens[from].start, end: tokens[to - 1].end };
}

/** The run as it was written, less Markdown's emphasis marks. */
export function textOf(tokens: readonly Token[], { from, to }: Run): string {
  let text = "";
  for (let i = from; i < to; i++) text += (i > from && tokens[i].spaced ? " " : "") + tokens[i].text;
  return text;
}

export function hasWord(tokens: readonly Token[], words: ReadonlySet<string>, from = 0, to = tokens.length): boolean {
  for (let i = Math.max(0, from); i < to && i < tokens.length; i++) if (words.has(tokens[i].lower)) return true;
  return false;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Keeps the last answer to a question about a whole sentence, since each of its figures asks again. */
export function oncePerSentence<Answer>(ask: (tokens: readonly Token[]) => Answer): typeof ask {
  let asked: readonly Token[] | undefined;
  let answer: Answer;
  return (tokens) => {
    if (tokens !== asked) {
      answer = ask(tokens);
      asked = tokens;
    }
    return answer;
  };
}
