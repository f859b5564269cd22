import type { TokenKind } from "./token";

const BRACKETED =
  /\[\[?([^[\]\n]{1,160})\]\]?|<([^<>\n]{1,160})>|\{\{[^{}\n]{1,80}\}\}|\{([^{}\n]{1,80})\}|\*\|\w{1,40}\|\*|%%?[A-Za-z_]{3,40}%%?/y;
const HTML_TAG =
  /^\/?(a|b|i|u|p|br|hr|em|strong|span|div|sup|sub|small|img|ul|ol|li|h[1-6]|table|thead|tbody|tr|td|th|mark|blockquote)(\s[^]*|\/)?$/i;
const CONFIDENCE_LABEL = /^(FACT|INFERENCE|UNCERTAIN|VERIFY[_ ]REQUIRED|OUTSIDE[_ ]TRAINING)$/;
const MAIL_MERGE = /^((first|last|full|recipient|contact|donor|your)[ _]?name|name|company([ _]name)?)$/i;
const ASKS_FOR_TEXT =
  /\b(needed|tk+|tb[acd]|todo|to do|insert|placeholder|fill in|to come|to be (confirmed|added|determined|decided)|pending|missing|pulled|ask \w+|confirm|goes here|x{1,4}|n{1,3})\b|^(add|need|check|verify|update) .*\b(figure|number|stat|data|date|quote|source|name|metric|with)/i;
const NAMES_A_BLANK =
  /^[$€£#]?\s*([\w%]+ )?(number|figure|amount|stat|statistic|metric|date|percent|percentage|value|price|quote|data|count|total|year|name)( here)?%?$|^[$€£]?[?_.…#%\s]+$/i;

/** "[NUMBER OF WEEKS]", "[% of members]". */
const DESCRIBES_A_BLANK = /^(number|no\.|#|%|amount|name|date|percent|percentage|share|count) of \w/i;

export interface Bracketed {
  kind: TokenKind | "markup";
  end: number;
}

/** Reads a bracket that is one unit: a placeholder, a footnote mark, a mail-merge tag or an HTML tag. */
export function readBracketed(text: string, at: number): Bracketed | null {
  BRACKETED.lastIndex = at;
  const found = BRACKETED.exec(text);
  if (!found) return null;
  const end = at + found[0].length;
  const [, square, angled, curly] = found;
  const inside = (square ?? angled ?? curly)?.replace(/\\$/, "").trim();
  if (inside === undefined) return { kind: "opaque", end };
  if (angled && HTML_TAG.test(inside)) return { kind: "markup", end };
  if (square && text[end] === "(") return null;
  if (square && /^(\^[\w-]+|\d{1,2})$/.test(inside)) return { kind: "footnote", end };
  // An empty pair is a check box, and dots mark an omission in a quote.
  if (/^(|\.\.\.|…)$/.test(inside)) return null;
  if (CONFIDENCE_LABEL.test(inside)) return { kind: "markup", end };
  if (MAIL_MERGE.test(inside)) return { kind: "opaque", end };
  if (
    ASKS_FOR_TEXT.test(inside.replaceAll("_", " ")) ||
    NAMES_A_BLANK.test(inside) ||
    (square && DESCRIBES_A_BLANK.test(inside))
  )
    return { kind: "placeholder", end };
  return curly && /^[a-z_][\w.]*$/i.test(inside) ? { kind: "opaque", end } : null;
}
