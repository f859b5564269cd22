/** An object or a list, with the line of each entry. `JSON.parse` gives no lines, and reorders numeric keys. */
export interface Branch {
  isList: boolean;
  line: number;
  keys: string[];
  values: (Branch | string)[];
  lines: number[];
}

const DEEPEST = 200;
const BARE_VALUE = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;

function endOfString(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === '"') return at + 1;
  }
  return 0;
}

function unescaped(literal: string): string {
  if (!literal.includes("\\")) return literal.slice(1, -1);
  try {
    return JSON.parse(literal) as string;
  } catch {
    return literal.slice(1, -1);
  }
}

/** The values of a JSON text as one list, which takes in JSON Lines too. Null for anything else. */
export function jsonTree(text: string): Branch | null {
  if (!/^\s*[[{]/.test(text)) return null;
  const branchAt = (line: number, isList: boolean): Branch => ({ isList, line, keys: [], values: [], lines: [] });
  const open = [branchAt(1, true)];
  let line = 1;
  const add = (value: Branch | string): void => {
    const { isList, keys, values, lines } = open.at(-1)!;
    if (!isList && keys.length === values.length) keys.push(typeof value === "string" ? value : "");
    else lines[values.push(value) - 1] = line;
  };
  for (let at = 0; at < text.length;) {
    const char = text[at];
    let end = at + 1;
    if (char === "\n") line++;
    else if (char === "{" || char === "[") {
      const branch = branchAt(line, char === "[");
      add(branch);
      if (open.push(branch) > DEEPEST) return null;
    } else if (char === "}" || char === "]") {
      open.pop();
      if (!open.length) return null;
    } else if (char === '"') {
      if (!(end = endOfString(text, at))) return null;
      add(unescaped(text.slice(at, end)));
    } else if (!" \t,:".includes(char)) {
      BARE_VALUE.lastIndex = at;
      const [bare] = BARE_VALUE.exec(text) ?? [];
      if (!bare || open.length === 1) return null;
      add(bare === "null" ? "" : /\de/i.test(bare) ? String(Number(bare)) : bare);
      end = at + bare.length;
    }
    at = end;
  }
  return open.length === 1 ? open[0] : null;
}
