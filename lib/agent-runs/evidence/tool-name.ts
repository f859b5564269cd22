import * as tools from "../knowledge/tools";
import { remember } from "../text/remember";
import { splitWords } from "../text/terms";

/** What the name of a tool says of it. */
export interface ToolName {
  /** Without those of its MCP server. */
  words: readonly string[];
  isShell: boolean;
  /** It runs a program that is no shell script. */
  isInterpreter: boolean;
  isSearch: boolean;
  takesNotes: boolean;
}

export const toolNamed = remember((name): ToolName => {
  const words = splitWords(name.startsWith("mcp__") ? name.slice(name.lastIndexOf("__")) : name);
  // A server may be named for what it is, and its tool only "run".
  const telling = words.length === 1 && words[0] === "run" ? splitWords(name) : words;
  return {
    words,
    isShell: telling.some((word) => tools.SHELL_TOOL_WORDS.has(word)),
    isInterpreter: words.some((word) => tools.INTERPRETERS.has(word) && !tools.SHELLS.has(word)),
    isSearch: words.some((word) => tools.READING_WORDS.has(word)),
    takesNotes: tools.NOTE_TOOL.test(name),
  };
}, 128);
