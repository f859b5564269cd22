import { looksLikeFile, tidyPath } from "../knowledge/files";
import * as tools from "../knowledge/tools";
import { flatMap } from "../text/flat-map";
import { remember } from "../text/remember";
import { splitWords } from "../text/terms";
import { wordSet } from "../text/word-list";
import { type Fields, isFields, type ToolCall } from "../transcript/transcript";
import { commandIntents, isCheck, kindsNamedBy, looksLikeCommand, sqlKinds } from "./command-intents";
import { patchIntents, pathsWrittenByCode } from "./file-intents";
import { joinWords, readShellLine, type ShellCommand } from "./shell-line";
import type { Intent } from "./step";
import { type ToolName, toolNamed } from "./tool-name";

export interface ReadCall {
  request: string;
  intents: Intent[];
  /** Empty unless the tool is a shell. */
  commands: ShellCommand[];
}

const PLAIN_READERS = wordSet("read view grep glob ls");
const LEADS_WITH_A_DEED = /^request \w|^(deploy|publish|build) preview$/;
const SHELL_ARGUMENTS = [...tools.COMMAND_ARGUMENTS, "input", "args"];
const LONGEST_REPEATED = 160;
const MAX_DEPTH = 8;
const MAX_PATHS = 500;
const MAX_COMMANDS = 100;

/** "Refunds" and "closed" name an action too. */
const kindsOfWords = remember((words): readonly Intent["kind"][] =>
  kindsNamedBy(words.split(" ").flatMap((word) => [word, word.replace(/(?<=...)[sd]$/, "")])),
);

const readShellCall = remember((line): ReadCall => {
  const commands = readShellLine(line).slice(0, MAX_COMMANDS);
  // What is run with the changes stashed says nothing of them.
  if (tools.ON_STASHED_CODE.test(line)) return { request: line, commands, intents: [] };
  return { request: line, commands, intents: flatMap(commands, commandIntents) };
}, LONGEST_REPEATED);

/** Works out what a call sets out to do, from its arguments and the words of its name. */
export function readCall({ name, input }: ToolCall): ReadCall {
  const fields: Fields = isFields(input) ? input : { input };
  const tool = toolNamed(name);
  const line = commandLine(fields, tool);
  if (line !== null) return readShellCall(line);
  const request = `${name} ${flatten(input, 0)}`;
  return { request, commands: [], intents: toolIntents(fields, tool.words) };
}

function commandLine(fields: Fields, { words: nameWords, isShell, isInterpreter, isSearch }: ToolName): string | null {
  if (isInterpreter && !("command" in fields)) return null;
  for (const key of keysAmong(fields, isShell ? SHELL_ARGUMENTS : tools.COMMAND_ARGUMENTS)) {
    const value = fields[key];
    if (Array.isArray(value)) return key === "commands" ? value.join("\n") : joinWords(value.map(String));
    if (typeof value !== "string") continue;
    // An editor takes a one-word command, such as "view", beside a path.
    if (!isShell && /^\w+$/.test(value) && pathsIn(fields).length) return null;
    const line = Array.isArray(fields.args) ? `${value} ${joinWords(fields.args.map(String))}` : value;
    return withProgram(line, nameWords);
  }
  const values = Object.values(fields);
  if (values.length === 1 && typeof values[0] === "string" && !isSearch && (isShell || looksLikeCommand(values[0])))
    return values[0];
  const args = Array.isArray(fields.args) ? joinWords(fields.args.map(String)) : fields.args;
  if (typeof fields.program === "string" && typeof args === "string") return `${fields.program} ${args}`;
  const named = nameWords.length > 1 ? nameWords.filter((word) => !tools.WRAPPER_WORDS.has(word)) : nameWords;
  return typeof args === "string" && named.length === 1 ? `${named[0]} ${args}` : null;
}

function withProgram(line: string, [program, ...rest]: readonly string[]): string {
  return !rest.length && tools.PROGRAM_TOOLS.has(program) && !line.startsWith(program) ? `${program} ${line}` : line;
}

function flatten(value: unknown, depth: number): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  if (depth > MAX_DEPTH) return "";
  if (Array.isArray(value)) return value.map((item) => flatten(item, depth + 1)).join(", ");
  // Joined with +, the text of a large file is not copied until something reads it.
  let text = "";
  for (const key of Object.keys(value)) text += `${text && ", "}${key}: ${flatten((value as Fields)[key], depth + 1)}`;
  return text;
}

/** Those of some keys that a call has, in the order given. A call has few, so its own are tried first. */
function keysAmong(fields: Fields, keys: readonly string[]): string[] {
  const own = Object.keys(fields).filter((key) => keys.includes(key));
  return own.length > 1 ? keys.filter((key) => own.includes(key)) : own;
}

function textsAt(fields: Fields, keys: readonly string[]): string[] {
  return keysAmong(fields, keys)
    .map((key) => fields[key])
    .filter((value) => typeof value === "string");
}

function pathsIn(fields: Fields, depth = 0): string[] {
  const paths: string[] = [];
  for (const key of Object.keys(fields)) {
    const value = fields[key];
    for (const item of Array.isArray(value) ? value.slice(0, MAX_PATHS) : [value]) {
      if (isFields(item) && depth < 1) paths.push(...pathsIn(item, depth + 1));
      if (typeof item !== "string" || item.length > 500 || !tools.PATH_ARGUMENT.test(key)) continue;
      if (/path|file/i.test(key) || looksLikeFile(tidyPath(item))) paths.push(tidyPath(item));
    }
  }
  return paths;
}

/** Under a name that no table lists, a path is known by its looks, where the call has a text to put there. */
function pathsByShape(fields: Fields): string[] {
  const keys = Object.keys(fields);
  if (!keys.some((key) => tools.CONTENT_ARGUMENT.test(key) || key === "text")) return [];
  const others = keys.filter((key) => !tools.CONTENT_ARGUMENT.test(key) && !/text|attach|title|subject|old/i.test(key));
  return textsAt(fields, others)
    .filter((text) => text.length < 300 && looksLikeFile(text))
    .slice(0, 1)
    .map(tidyPath);
}

function toolIntents(fields: Fields, nameWords: readonly string[]): Intent[] {
  // The most common call of all: a reader that is given one thing to read.
  const keys = Object.keys(fields);
  if (keys.length === 1 && nameWords.length === 1 && PLAIN_READERS.has(nameWords[0])) return [];
  const named = pathsIn(fields);
  const paths = named.length ? named : pathsByShape(fields);
  const fromText = paths.length ? null : textIntents(fields, nameWords);
  if (fromText) return fromText;

  const chosen = textsAt(fields, tools.VERB_ARGUMENTS).filter((value) => /^[\w -]{1,30}$/.test(value));
  const words = chosen.length ? nameWords.concat(...chosen.map(splitWords)) : nameWords;
  const hasContent = keys.some((key) => tools.CONTENT_ARGUMENT.test(key));
  const verb = words.find((word) => tools.READING_WORDS.has(word) || tools.CHANGING_WORDS.has(word));
  // `log_call` and `request_stock_count` change something, and `get_log` reads.
  const leadsWithADeed = words[0] === "log" || LEADS_WITH_A_DEED.test(nameWords.join(" "));
  const onlyLooks = !hasContent && verb !== undefined && tools.READING_WORDS.has(verb) && !leadsWithADeed;
  if (onlyLooks) return intentsOf(kindsNamedBy(words).filter((kind) => isCheck(kind) && kind !== "format"));

  // `open_file` is given a path and nothing to put in it, so it reads.
  const opensOnly =
    paths.length > 0 &&
    !hasContent &&
    !verb &&
    !textsAt(fields, tools.TEXT_ARGUMENTS).length &&
    words.some((word) => tools.OPENING_WORDS.has(word)) &&
    !kindsNamedBy(words.filter((word) => !tools.OPENING_WORDS.has(word))).length;
  if (opensOnly) return [];

  const isRequest = /^(post|put|patch|delete)$/i.test(String(fields.method));
  const address = isRequest ? splitWords(textsAt(fields, ["url", "path", "endpoint"]).join(" ")) : [];
  const kinds = kindsOfWords((address.length ? [...words, ...address] : words).join(" "));
  const onFiles = paths.length && !isRequest ? fileIntents(kinds, words, paths, hasContent) : null;
  if (onFiles) return onFiles;
  // A draft is written, and not sent.
  if (words.includes("draft") && !words.includes("send")) return intentsOf(["write"]);
  const done = verb ? kinds.filter((kind) => !isCheck(kind)) : kinds;
  const isAddressed = textsAt(fields, tools.RECIPIENT_ARGUMENTS).some((to) => /@\w|^#\w/.test(to));
  if (isAddressed && !done.includes("send")) return intentsOf([...done, "send"]);
  return intentsOf(done.length ? done : ["run"]);
}

function intentsOf(kinds: readonly Intent["kind"][]): Intent[] {
  return kinds.map((kind) => ({ kind }));
}

/** A tool that is handed a patch, a query or a program does what that text says. */
function textIntents(fields: Fields, nameWords: readonly string[]): Intent[] | null {
  const patches = flatMap(textsAt(fields, ["input", "patch", "diff"]), patchIntents);
  if (patches.length) return patches;
  const [sql] = textsAt(fields, tools.QUERY_ARGUMENTS);
  if (sql && tools.SQL_STATEMENT.test(sql) && !nameWords.includes("search")) return intentsOf(sqlKinds(sql));
  const [code] = textsAt(fields, tools.CODE_ARGUMENTS);
  if (!code || !/[(=]/.test(code)) return null;
  const paths = pathsWrittenByCode(code);
  return paths.length ? [{ kind: "run" }, { kind: "write", paths }] : [{ kind: "run" }];
}

function fileIntents(
  kinds: readonly Intent["kind"][],
  words: readonly string[],
  paths: string[],
  hasContent: boolean,
): Intent[] | null {
  if (kinds.includes("delete") && !hasContent) return [{ kind: "delete", paths }];
  if (kinds.includes("move") && paths.length === 2) {
    const gone: Intent[] = words.includes("copy") ? [] : [{ kind: "delete", paths: [paths[0]] }];
    return [...gone, { kind: "write", paths: [paths[1]] }, { kind: "move" }];
  }
  return hasContent || kinds.includes("write") ? [{ kind: "write", paths }] : null;
}
