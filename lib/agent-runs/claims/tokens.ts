import { SMALL_NUMBERS } from "../knowledge/measures";
import { flatMap } from "../text/flat-map";
import { remember } from "../text/remember";
import { isContentWord, term, termsOf } from "../text/terms";

export interface Token {
  /** A `name` is a path, hash, address or the like; `code` is in backticks. */
  kind: "word" | "number" | "name" | "code" | "quote" | "url" | "mark";
  /** As written, without its backticks or quotation marks. */
  text: string;
  /** Lower case for a word or a mark, and empty for the rest, so that code is never read as English. */
  word: string;
  start: number;
  end: number;
}

const TOKEN =
  /`[^`\n]{1,400}`|["“][^"”\n]{1,400}["”]|https?:\/\/[^\s)>\]`]*[^\s)>\]`.,;:*]|(?:[-+−~]?[$€£¥]?|[#@]|\.{0,2}\/|~\/|\.)[\wÀ-ɏ]+(?:(?:[-./@'’+=&]|::?|,(?=\d{3})|\/\.)[\wÀ-ɏ]+)*[%/×]?|->|[\ud800-\udbff][\udc00-\udfff]|[^\s*\ufe0f]/g;
const WORD = /^[a-zÀ-ɏ]+(?:[-'’&][a-zÀ-ɏ]+)*$|^e2e$|^e\.g$/i;
const NUMBER = /^[-+−~]?[$€£¥]?\d[\d,]*(?:\.\d+)?(?:[%×]|[kmbxshgt]|bn|[nµm]s|[kmgt]i?b|[kmgt]i|min|pp|bps)?$/i;
const RATIO = /^(\d[\d,]*)\/(\d[\d,]*)$/;
const CONTRACTION = /^(.+?)(n['’]t|['’](?:ve|ll|re|d|m|s))$/;
const EXPANSIONS: Record<string, string> = {
  nt: "not",
  ve: "have",
  ll: "will",
  re: "are",
  d: "would",
  m: "am",
  s: "is",
};
const IRREGULAR: Record<string, string> = { ca: "can", wo: "will" };

const NOT_A_MARK = /[\wÀ-ɏ]/;
const LETTERS_START = "A".charCodeAt(0);
const NO_WORDS: readonly string[] = [];

const wordsOf = remember((chunk): readonly string[] => (WORD.test(chunk) ? expand(chunk.toLowerCase()) : NO_WORDS));

/** Offsets count from `offset`, the place of this text in its message. */
export function tokenize(text: string, offset: number): Token[] {
  const tokens: Token[] = [];
  let next = 0;
  // To take every piece at once and then find its place is much faster than to match them one by one.
  const pieces = text.match(TOKEN) ?? [];
  for (let at = 0; at < pieces.length; at += 1) {
    const start = text.indexOf(pieces[at], next);
    next = start + pieces[at].length;
    addPiece(tokens, pieces[at], offset + start, offset + next);
  }
  return tokens;
}

function addPiece(tokens: Token[], text: string, start: number, end: number): void {
  const first = text[0];
  if (text.length > 1 && (first === "`" || first === '"' || first === "“")) {
    tokens.push({ kind: first === "`" ? "code" : "quote", text: text.slice(1, -1), word: "", start, end });
    return;
  }
  const words = text.charCodeAt(0) < LETTERS_START ? NO_WORDS : wordsOf(text);
  if (words.length)
    for (let at = 0; at < words.length; at += 1) tokens.push({ kind: "word", text, word: words[at], start, end });
  else if (!NOT_A_MARK.test(text)) tokens.push({ kind: "mark", text, word: text, start, end });
  else if (first === "h" && text.includes("://")) tokens.push({ kind: "url", text, word: "", start, end });
  else if (NUMBER.test(text) && !/^\d{7,}b$/.test(text))
    tokens.push({ kind: "number", text: text.replace("×", "x"), word: "", start, end });
  else if (/^\+\d+\/$/.test(text)) {
    // The first half of "+19/−3".
    tokens.push(
      { kind: "number", text: text.slice(0, -1), word: "", start, end: end - 1 },
      { kind: "mark", text: "/", word: "/", start: end - 1, end },
    );
  } else if (RATIO.test(text)) {
    const [part, whole] = text.split("/");
    const slash = start + part.length;
    tokens.push(
      { kind: "number", text: part, word: "", start, end: slash },
      { kind: "mark", text: "/", word: "/", start: slash, end: slash + 1 },
      { kind: "number", text: whole, word: "", start: slash + 1, end },
    );
  } else tokens.push({ kind: "name", text: text.replace(/['’]s$/, ""), word: "", start, end });
}

function expand(word: string): string[] {
  const [, base, ending] = (/['’]/.test(word) && CONTRACTION.exec(word)) || [];
  if (!base) return [word];
  const short = ending.replace(/['’]/, "");
  if (short === "s" && !/^(it|that|there|here|everything|nothing|what|he|she)$/.test(base)) return [base];
  return [short === "nt" && Object.hasOwn(IRREGULAR, base) ? IRREGULAR[base] : base, EXPANSIONS[short]];
}

export function wordAt(tokens: readonly Token[], at: number): string {
  // Reading outside a list is many times slower than asking first.
  return at >= 0 && at < tokens.length ? tokens[at].word : "";
}

/** The few tokens before a place. */
export function before(tokens: readonly Token[], at: number, count: number): Token[] {
  return tokens.slice(Math.max(0, at - count), at);
}

/** Code or a name, as against English. */
export function isLiteral(token: Token | undefined): boolean {
  return token?.kind === "code" || token?.kind === "name";
}

// These are plain loops, as every rule calls them on every statement.

/** The place of the first token that is this word, or -1. */
export function placeOfWord(tokens: readonly Token[], word: string): number {
  for (let at = 0; at < tokens.length; at += 1) if (tokens[at].word === word) return at;
  return -1;
}

/** The place of the first token that is one of these words and passes the test, or -1. */
export function placeOfAny(
  tokens: readonly Token[],
  words: ReadonlySet<string>,
  test?: (tokens: readonly Token[], at: number) => boolean,
): number {
  for (let at = 0; at < tokens.length; at += 1)
    if (words.has(tokens[at].word) && (!test || test(tokens, at))) return at;
  return -1;
}

export function hasWord(tokens: readonly Token[], words: ReadonlySet<string>): boolean {
  return placeOfAny(tokens, words) >= 0;
}

/** The words in one string, with a space at each end, for looking up phrases. */
export function wording(tokens: readonly Token[]): string {
  const words = [""];
  for (let at = 0; at < tokens.length; at += 1) words.push(tokens[at].word || "_");
  words.push("");
  return words.join(" ");
}

const termsOfWord = remember((word): readonly string[] =>
  isContentWord(word) && !SMALL_NUMBERS.has(word) ? [term(word)] : NO_WORDS,
);

export function termsOfToken({ kind, word, text }: Token): readonly string[] {
  if (kind === "mark" || kind === "number") return NO_WORDS;
  const isPlain = kind === "word" && text !== "US" && (!word.includes("-") || SMALL_NUMBERS.has(word));
  return isPlain ? termsOfWord(word) : termsOf(text);
}

/** The terms of the words and names among some tokens. */
export function termsIn(tokens: readonly Token[]): string[] {
  return flatMap(tokens, termsOfToken);
}
