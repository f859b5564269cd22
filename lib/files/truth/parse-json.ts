import type { Place } from "@/lib/engine/facts/parse-truth";
import { duplicateKey, SyntaxFault, type ParsedDocument } from "./parsed-document";

const SPACE = /[ \t\r\n]*/y;
const LITERAL = /(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)(?![\w.%])/y;
const PLAIN_CHARACTERS = /[^"\\\0-\x1f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const MAX_DEPTH = 50;

const ADVICE: [RegExp, string][] = [
  [/^['‘’“”„]/, 'JSON needs straight double quotes (").'],
  [/^(?:\/[/*]|#)/, 'JSON has no comments. Use a "_comment" key, or YAML.'],
  [/^``/, "Remove the lines of backticks that a chat tool puts around code."],
  [/^\s/, "That is a special space, such as a word processor leaves. Type it again."],
  [/^[^"{}[\],:]/, "Text goes in double quotes."],
];

/** `JSON.parse` keeps the last of two equal keys and, on Node 20, seldom says where a fault is. So a scan goes first. */
export function parseJson(text: string): ParsedDocument {
  scan(text);
  return {
    value: JSON.parse(text),
    offsetOf(wanted) {
      let found = 0;
      scan(text, (place, offset) => {
        if (place.every((step, depth) => step === wanted[depth])) found = offset;
      });
      return found;
    },
  };
}

function scan(text: string, visit?: (place: Place, offset: number) => void): void {
  const place: (string | number)[] = [];
  let at = 0;

  function take(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    const matched = pattern.test(text);
    if (matched) at = pattern.lastIndex;
    return matched;
  }

  function next(): string | undefined {
    take(SPACE);
    return text[at];
  }

  function unexpected(expected: string): SyntaxFault {
    if (at >= text.length) return new SyntaxFault(at, `not valid JSON: the file ends where ${expected} should be.`);
    const found = /^[\w$.%-]{1,20}|^[^]/u.exec(text.slice(at, at + 20))?.[0];
    const advice = ADVICE.find(([start]) => start.test(text.slice(at, at + 2)))?.[1] ?? "";
    return new SyntaxFault(at, `not valid JSON: expected ${expected}, but found \`${found}\`. ${advice}`.trim());
  }

  function string(): string {
    const start = at++;
    do take(PLAIN_CHARACTERS);
    while (take(ESCAPE));
    if (text[at] === '"') return text.slice(start, ++at);
    if (text[at] === "\\") throw new SyntaxFault(at, "not valid JSON: a backslash in text must be written twice.");
    if (text[at] === "\t") throw new SyntaxFault(at, "not valid JSON: a tab in text must be written as \\t.");
    throw new SyntaxFault(start, "not valid JSON: this text has no closing quote on its line.");
  }

  function key(seen: Set<string>): string {
    if (text[at] !== '"') throw unexpected("a key");
    const start = at;
    const name: string = JSON.parse(string());
    if (seen.has(name)) throw duplicateKey(name, start);
    seen.add(name);
    if (next() !== ":") throw unexpected("a colon");
    at++;
    return name;
  }

  function members(close: "}" | "]"): void {
    if (place.length > MAX_DEPTH) throw new SyntaxFault(at, "this is nested too deeply to be a ground truth.");
    const seen = new Set<string>();
    at++;
    for (let index = 0; next() !== close; index++) {
      if (index > 0) {
        if (text[at] !== ",") throw unexpected(`a comma or \`${close}\``);
        const comma = at++;
        if (next() === close) throw new SyntaxFault(comma, "not valid JSON: remove this trailing comma.");
      }
      const start = at;
      place.push(close === "}" ? key(seen) : index);
      visit?.(place, start);
      value();
      place.pop();
    }
    at++;
  }

  function value(): void {
    const first = next();
    if (first === "{") members("}");
    else if (first === "[") members("]");
    else if (first === '"') string();
    else if (!take(LITERAL)) throw unexpected("a value");
  }

  value();
  if (next() !== undefined) throw unexpected("the end of the file");
}
