import { baseName } from "../knowledge/files";
import { SHELLS, TWO_WORD_WRAPPER, WRAPPERS } from "../knowledge/tools";

/** One program of a command line. It is only ever read, never run. */
export interface ShellCommand {
  /** Lower case, with no folder or version: `./gradlew` is "gradle", `python3.12` is "python". */
  program: string;
  args: string[];
  /** Files that its output is redirected into. */
  writes: string[];
  /** The body of its here-document. */
  input: string;
  /** A pipe, `||` or `;` after it can hide its exit status. */
  masked: boolean;
}

const PIECE = /\d?>&\d|&?\d?>>?|<<-?|&&|\|\||[|;&\n()<]|(?:[^\s|;&<>()'"\\]|\\[^\n]|'[^']*'|"(?:[^"\\]|\\[^])*")+/g;
const SEPARATOR = /^(&&|\|\||[|;&\n()])$/;
const MAX_NESTING = 3;
const PIECES = Array.from({ length: MAX_NESTING + 1 }, () => new RegExp(PIECE));

export function readShellLine(line: string, depth = 0): ShellCommand[] {
  const commands: ShellCommand[] = [];
  // A line inside a line is read in the middle of this one, so each depth has its own place in a text.
  const pieces = PIECES[depth];
  const text = line.replaceAll("\\\n", " ").trimEnd();
  let words: string[] = [];
  let writes: string[] = [];
  let operator = "";
  let hereDocument: { marker: string; owner: number } | null = null;

  const finish = (separator: string): void => {
    const masked = separator !== "&&" && separator !== "" && pieces.lastIndex < text.length;
    commands.push(...unwrap(words, writes, masked, depth));
    words = [];
    writes = [];
  };

  for (let match = pieces.exec(text); match; match = pieces.exec(text)) {
    const piece = match[0];
    if (SEPARATOR.test(piece)) {
      finish(piece);
      if (piece !== "\n" || !hereDocument) continue;
      const end = endOfHereDocument(text, pieces.lastIndex, hereDocument.marker);
      const owner = commands[hereDocument.owner];
      if (owner) owner.input = text.slice(pieces.lastIndex, end);
      pieces.lastIndex = end;
      hereDocument = null;
    } else if (/^(&?\d?>|<)/.test(piece)) operator = piece.includes(">&") ? "" : piece;
    else {
      const word = unquote(piece);
      if (operator.startsWith("<<")) hereDocument = { marker: word, owner: commands.length };
      else if (!operator.includes(">")) words.push(word);
      else if (!word.startsWith("/dev/")) writes.push(word);
      operator = "";
    }
  }
  finish("");
  return commands;
}

function endOfHereDocument(text: string, from: number, marker: string): number {
  for (let at = text.indexOf(marker, from); at >= 0; at = text.indexOf(marker, at + 1)) {
    const end = at + marker.length;
    if (/[\n\t]/.test(text[at - 1]) && (text[end] ?? "\n") === "\n") return end;
    if (at >= text.length) break;
  }
  return text.length;
}

function unquote(word: string): string {
  return /['"]/.test(word) ? word.replace(/'([^']*)'|"((?:[^"\\]|\\[^])*)"/g, "$1$2") : word;
}

/** Looks through `sudo`, `uv run`, `bash -c`, `ssh host` and the like, to the program that does the work. */
function unwrap(words: string[], writes: string[], masked: boolean, depth: number): ShellCommand[] {
  let at = 0;
  while (at < words.length) {
    if (TWO_WORD_WRAPPER.test(`${baseName(words[at])} ${words[at + 1]}`)) at += 2;
    else if (WRAPPERS.has(words[at]) || /^(\w+=|-|\d+[sm]?$)/.test(words[at])) at += 1;
    else break;
  }
  if (at >= words.length && !writes.length) return [];
  const program = baseName(words[at] ?? "true")
    .toLowerCase()
    .replace(/^(python|pip)[\d.]+$|^(gradle|mvn)w$/, "$1$2");
  const args = words.slice(at + 1);
  const inner = depth < MAX_NESTING ? innerLine(program, args) : null;
  if (!inner) return [{ program, args, writes, input: "", masked }];
  return readShellLine(inner, depth + 1).map((command) => ({
    ...command,
    writes: [...command.writes, ...writes],
    masked: masked || command.masked,
  }));
}

function innerLine(program: string, args: string[]): string | null {
  if (SHELLS.has(program) && /^-(\w*c|command)$/i.test(args[0] ?? "")) return args[1] ?? null;
  if (program === "kubectl" && args.includes("--")) return joinWords(args.slice(args.indexOf("--") + 1));
  if (program !== "ssh" && !program.startsWith("docker")) return null;
  const plain = args.filter((arg) => !arg.startsWith("-"));
  if (program === "ssh") return plain.length > 1 ? args.slice(args.indexOf(plain[0]) + 1).join(" ") : null;
  const verb = plain.findIndex((arg) => arg === "exec" || arg === "run");
  const command = verb >= 0 ? plain[verb + 2] : undefined;
  return command ? joinWords(args.slice(args.lastIndexOf(command))) : null;
}

/** Makes a command line of an argument list. */
export function joinWords(words: readonly string[]): string {
  if (words.length === 3 && SHELLS.has(baseName(words[0])) && words[1].startsWith("-")) return words[2];
  return words.map((word) => (/[\s|;&<>()]/.test(word) ? `'${word.replaceAll("'", `'"'"'`)}'` : word)).join(" ");
}
