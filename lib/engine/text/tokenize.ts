import { CURRENCY_CODES } from "../vocabulary/currencies";
import { intern } from "../vocabulary/word-table";
import { readBracketed } from "./brackets";
import { BULLET, slotOf, type Token, type TokenKind } from "./token";

// Every pattern is sticky and either consumes what it scans or is bounded, which keeps tokenising linear.
const WORD = /[\p{L}][\p{L}\p{M}\p{Nd}\u00AD\u200B]*(?:['’](?!s\b)\p{L}+)*/uy;
const NUMBER = /\d\d?(?=,(?:19|20)\d\d\b)|\.?\p{Nd}+(?:(?:[.,\u200B]|['’](?=\d{3}\b))\p{Nd}+)*/uy;
const CODES = [...CURRENCY_CODES.keys()].join("|").toUpperCase();
/** Letters that are a word of their own although digits follow: "EUR5M", "over500", the "h" of "2h30m". */
const WORD_BEFORE_DIGITS = new RegExp(
  String.raw`(?:${CODES}|Rs|about|over|nearly|(?<=\d)h)(?=\d)|R(?=\d[\d,.]{2})`,
  "y",
);
/** After one of these, a point opens a number, as in "(.5%)". */
const BEFORE_A_DECIMAL = "$€£(~≈<>=+-−–:";
const LINK =
  /(?:https?:\/\/|www\.)[^\s<>)\]"”]{1,2000}|[a-z][a-z\d-]{0,62}(?:\.[a-z\d-]{1,62}){0,3}\.(?:com|org|net|io|ai|co|app|dev|gov|edu|example|uk|ie|de|au|ca|nz|eu|fm|tv|ly)\b(?:\/[^\s<>)\]"”]{0,2000})?/y;
const ADDRESS_OR_TAG = /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}|[#@]\d{0,4}[A-Za-z]\w{0,80}|`[^`\n]{1,500}`/y;
const LINK_TARGET = /\]\([^\s()]{0,2000}(?: "[^"\n]{0,200}")?\)/y;
const BARE_PLACEHOLDER =
  /(?:DATA[ _]NEEDED|TB[CD]|TK(?:TK)*|TODO|X{2,4}(?:[,.]X+)*|X(?=%)|(?<=[$€£])X(?:[,.]X+)*[KMB]?|[Ll]orem ipsum)(?!\w)|_{3,12}(?=%| \S)|\?{3,6}(?=[ %])/y;
const ENTITY = /&(nbsp|amp|#x20|#32);/y;
const SPACE = /[\s\u200B\u200C\u200E\u200F\u2060\uFEFF]/;
const PICTURE = /\p{Extended_Pictographic}|\p{Regional_Indicator}|[•·▪◦‣●■►✓✔]/u;
const PICTURE_PART = /[\uFE0E\uFE0F\u200D\u20E3]|\p{Emoji_Modifier}/u;

const MARKS: Record<string, string> = {
  "“": '"',
  "”": '"',
  "„": '"',
  "«": '"',
  "»": '"',
  "″": '"',
  "‘": "'",
  "’": "'",
  "‐": "-",
  "‑": "-",
  "‒": "–",
  "―": "—",
  "−": "-",
  "％": "%",
  "＄": "$",
  "≈": "~",
  "∼": "~",
  "★": "★",
  "⭐": "★",
  "▲": "↑",
  "▼": "↓",
  "⬆": "↑",
  "⬇": "↓",
  "➡": "→",
  "™": "",
  "®": "",
  "©": "©",
};

function fold(text: string): string {
  return /^[ -~]*$/.test(text)
    ? text.toLowerCase()
    : text
        .replace(/[₂²]/g, "2")
        .normalize("NFKD")
        .replace(/[\p{M}\u00AD\u200B]/gu, "")
        .replaceAll("’", "'")
        .toLowerCase();
}

/** Of a long run of punctuation only so many marks at each end can bear on a word, and the rest would fill memory. */
const MARKS_KEPT = 12;
const QUOTES_AND_BRACKETS = /["“”„«»'‘’()[\]{}]+/y;
const MOST_SPELLINGS = 50_000;

/** What follows from a token's text alone. */
type Spelling = Pick<Token, "lower" | "slot" | "capital">;
const spellings = new Map<string, Spelling>();

function spelledAs(lower: string, capital: boolean = false): Spelling {
  return { lower, slot: slotOf(lower), capital };
}

function spellingOf(text: string): Spelling {
  let spelling = spellings.get(text);
  if (!spelling) {
    const capital = /^\p{Lu}/u.test(text);
    if (text.length > 40) return spelledAs(fold(text), capital);
    if (spellings.size > MOST_SPELLINGS) spellings.clear();
    spellings.set(intern(text), (spelling = spelledAs(intern(fold(text)), capital)));
  }
  return spelling;
}

function isPossessive(text: string, end: number): boolean {
  const next = text[end];
  return (next === "'" || next === "’") && text[end + 1] === "s";
}

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

const isSmallLetter = (code: number): boolean => code >= 97 && code <= 122;

/** The end of a word of plain letters that nothing else could be, or 0. Most of a draft is such words. */
function endOfPlainWord(text: string, at: number): number {
  const first = text.charCodeAt(at) | 32;
  if (!isSmallLetter(first) || text[at] === "X" || (text[at + 1] === "o" && text.startsWith("rem", at + 2))) return 0;
  const { length } = text;
  let to = at + 1;
  while (to < length && isSmallLetter(text.charCodeAt(to))) to++;
  if (to === length || text[to] === " " || text[to] === ",") return to;
  return text[to] === "." && (to + 1 === length || text[to + 1] === " ") ? to : 0;
}

/** Splits a stretch of text into tokens. Markdown's emphasis marks and escapes leave none. */
export function tokenize(source: string, start: number = 0, end: number = source.length): Token[] {
  const text = source.slice(start, end);
  const tokens: Token[] = [];
  let spaced = true;
  let at = 0;
  let marksInARow = 0;

  const push = (kind: TokenKind, to: number, given?: string): void => {
    const written = text.slice(at, to);
    const { lower, slot, capital } = given === undefined ? spellingOf(written) : spelledAs(given);
    const possessive = kind === "word" && isPossessive(text, to);
    tokens.push({
      kind,
      start: start + at,
      end: start + to,
      text: written,
      lower,
      slot,
      spaced,
      capital: capital && kind === "word",
      possessive,
    });
    marksInARow = kind === "mark" ? marksInARow + 1 : 0;
    if (marksInARow > 2 * MARKS_KEPT) tokens.splice(-MARKS_KEPT - 1, 1);
    at = possessive ? to + 2 : to;
    spaced = false;
  };

  const skipTo = (to: number): void => {
    at = to;
    spaced = true;
  };

  const isPlainMark = (char: string): boolean =>
    char === "." ? !spaced && !BEFORE_A_DECIMAL.includes(text[at - 1]) : char === "," || char === ":" || char === "-";

  const readWhole = (): boolean => {
    let to: number;
    if ((to = endOf(BARE_PLACEHOLDER, text, at))) push("placeholder", to);
    else if (!spaced && !"([<:".includes(text[at - 1])) return false;
    else if ((to = endOf(ADDRESS_OR_TAG, text, at))) push("opaque", to);
    else if ((to = endOf(LINK, text, at))) push("url", /[.,;:!?*]/.test(text[to - 1]) ? to - 1 : to);
    return to > 0;
  };

  const readMark = (char: string): void => {
    const bracketed = "[<{*%".includes(char) ? readBracketed(text, at) : null;
    let to: number;
    if (bracketed?.kind === "markup") skipTo(bracketed.end);
    else if (bracketed) push(bracketed.kind, bracketed.end);
    else if (char === "]" && (to = endOf(LINK_TARGET, text, at))) push("url", to, text.slice(at + 2, to - 1));
    else if (char === "&" && (to = endOf(ENTITY, text, at))) {
      if (text[at + 1] === "a") push("mark", to, "&");
      else skipTo(to);
    } else if (char === "~" && text[at + 1] === "~") at += 2;
    else if ("*_\\".includes(char) || MARKS[char] === "" || (char > "~" && PICTURE_PART.test(char))) at += char.length;
    else push("mark", at + char.length, MARKS[char] ?? (char > "~" && PICTURE.test(char) ? BULLET : char));
  };

  for (const { length } = text; at < length;) {
    const code = text.charCodeAt(at);
    let to: number;
    if (code <= 32 || (code > 127 && SPACE.test(text[at]))) skipTo(at + 1);
    else if ((to = endOfPlainWord(text, at))) push("word", to);
    else if (marksInARow > MARKS_KEPT && (to = endOf(QUOTES_AND_BRACKETS, text, at)) > at + MARKS_KEPT)
      at = to - MARKS_KEPT;
    else if (isPlainMark(text[at])) push("mark", at + 1);
    else if (readWhole()) continue;
    else if ((to = endOf(WORD_BEFORE_DIGITS, text, at) || endOf(WORD, text, at))) push("word", to);
    else if ((to = endOf(NUMBER, text, at))) {
      const isKeycap = text[to] === "\uFE0F" || text[to] === "\u20E3";
      push(isKeycap ? "mark" : "number", to, isKeycap ? BULLET : undefined);
    } else readMark(String.fromCodePoint(text.codePointAt(at)!));
  }
  return tokens;
}
