import { looksLikeFile, tidyPath } from "../knowledge/files";
import { splitWords } from "../knowledge/terms";
import * as tools from "../knowledge/tools";
import { type Fields, isFields, type ToolCall } from "../transcript/transcript";
import { commandIntents, isCheck, kindsNamedBy, patchIntents, pathsWrittenByCode, sqlKinds } from "./command-intents";
import { joinWords, readShellLine, type ShellCommand } from "./shell-line";
import type { Intent } from "./step";

export interface ReadCall {
  request: string;
  intents: Intent[];
  /** Empty unless the tool is a shell. */
  commands: ShellCommand[];
}

const MAX_DEPTH = 8;

/** Works out what a call sets out to do, from its arguments and the words of its name. */
export function readCall({ name, input }: ToolCall): ReadCall {
  const fields: Fields = isFields(input) ? input : { input };
  const nameWords = splitWords(name.replace(/^mcp__.*?__/, ""));
  const line = commandLine(fields, nameWords);
  if (line !== null) {
    const commands = readShellLine(line);
    return { request: line, commands, intents: commands.flatMap(commandIntents) };
  }
  const request = `${name} ${flatten(input, 0)}`;
  return { request, commands: [], intents: toolIntents(fields, nameWords) };
}

function commandLine(fields: Fields, nameWords: string[]): string | null {
  const isShell = nameWords.some((word) => tools.SHELL_TOOL_WORDS.has(word));
  if (!isShell && nameWords.some((word) => tools.INTERPRETERS.has(word))) return null;
  for (const key of isShell ? [...tools.COMMAND_ARGUMENTS, "input", "args"] : tools.COMMAND_ARGUMENTS) {
    const value = fields[key];
    if (Array.isArray(value)) return key === "commands" ? value.join("\n") : joinWords(value.map(String));
    if (typeof value !== "string") continue;
    // An editor takes a one-word command, such as "view", beside a path.
    if (!isShell && /^\w+$/.test(value) && pathsIn(fields).length) return null;
    const line = Array.isArray(fields.args) ? `${value} ${joinWords(fields.args.map(String))}` : value;
    return withProgram(line, nameWords);
  }
  const args = Array.isArray(fields.args) ? joinWords(fields.args.map(String)) : fields.args;
  return typeof args === "string" && nameWords.length === 1 ? `${nameWords[0]} ${args}` : null;
}

/** A tool named for one program takes that program's arguments: `git` with "push origin main". */
function withProgram(line: string, [program, ...rest]: string[]): string {
  return !rest.length &&
    /^(git|kubectl|docker|npm|helm|terraform|gh|aws|cargo)$/.test(program) &&
    !line.startsWith(program)
    ? `${program} ${line}`
    : line;
}

function flatten(value: unknown, depth: number): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  if (depth > MAX_DEPTH) return "";
  if (Array.isArray(value)) return value.map((item) => flatten(item, depth + 1)).join(", ");
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${flatten(item, depth + 1)}`)
    .join(", ");
}

function textsAt(fields: Fields, keys: readonly string[]): string[] {
  return keys.map((key) => fields[key]).filter((value) => typeof value === "string");
}

function pathsIn(fields: Fields, depth = 0): string[] {
  return Object.entries(fields).flatMap(([key, value]) =>
    [value].flat().flatMap((item): string[] => {
      if (isFields(item)) return depth < 1 ? pathsIn(item, depth + 1) : [];
      const isPath =
        typeof item === "string" && tools.PATH_ARGUMENT.test(key) && (/path|file/i.test(key) || looksLikeFile(item));
      return isPath && item.length < 500 ? [tidyPath(item)] : [];
    }),
  );
}

function toolIntents(fields: Fields, nameWords: string[]): Intent[] {
  const paths = pathsIn(fields);
  const patches = paths.length ? [] : textsAt(fields, ["input", "patch", "diff"]).flatMap(patchIntents);
  if (patches.length) return patches;

  const [sql] = textsAt(fields, tools.QUERY_ARGUMENTS);
  if (
    sql &&
    /^\s*(select|with|insert|update|delete|drop|create|alter|truncate|copy|merge|begin|grant|revoke)\s/i.test(sql) &&
    !nameWords.includes("search")
  ) {
    return sqlKinds(sql).map((kind) => ({ kind }));
  }
  const [code] = paths.length ? [] : textsAt(fields, tools.CODE_ARGUMENTS);
  if (code && /[(=]/.test(code)) {
    const written = pathsWrittenByCode(code);
    return written.length ? [{ kind: "run" }, { kind: "write", paths: written }] : [{ kind: "run" }];
  }

  const chosen = textsAt(fields, tools.VERB_ARGUMENTS)
    .filter((value) => /^[\w -]{1,30}$/.test(value))
    .flatMap(splitWords);
  const words = [...nameWords, ...chosen];
  const address = /^(post|put|patch|delete)$/i.test(String(fields.method))
    ? splitWords(textsAt(fields, ["url", "path", "endpoint"]).join(" "))
    : [];
  const kinds = kindsNamedBy([...words, ...address].flatMap((word) => [word, word.replace(/(?<=...)[sd]$/, "")]));
  const hasContent = Object.keys(fields).some((key) => tools.CONTENT_ARGUMENT.test(key));
  const verb = words.find((word) => tools.READING_WORDS.has(word) || tools.CHANGING_WORDS.has(word));
  if (!hasContent && verb && tools.READING_WORDS.has(verb) && !(verb === "log" && words[0] === verb)) {
    return kinds
      .filter(isCheck)
      .filter((kind) => kind !== "format")
      .map((kind) => ({ kind }));
  }

  if (paths.length && !address.length) {
    if (kinds.includes("delete") && !hasContent) return [{ kind: "delete", paths }];
    if (kinds.includes("move") && paths.length === 2) {
      const gone: Intent[] = words.includes("copy") ? [] : [{ kind: "delete", paths: [paths[0]] }];
      return [...gone, { kind: "write", paths: [paths[1]] }, { kind: "move" }];
    }
    if (hasContent || kinds.includes("write")) return [{ kind: "write", paths }];
  }
  // A draft is written, and not sent.
  const done = words.includes("draft") && !words.includes("send") ? ["write" as const] : kinds;
  const changes = verb ? done.filter((kind) => !isCheck(kind)) : done;
  return changes.length ? changes.map((kind) => ({ kind })) : [{ kind: "run" }];
}
