import { baseName, looksLikeFile, tidyPath } from "../knowledge/files";
import * as tools from "../knowledge/tools";
import type { ShellCommand } from "./shell-line";
import type { Intent } from "./step";

/** The files that a shell command writes or deletes. "*" stands for files that it does not name. */
export function fileIntents(command: ShellCommand): Intent[] {
  const { program, args, writes, input } = command;
  const operands = args.filter((arg) => arg[0] !== "-");
  const verb = program === "git" ? (operands.shift() ?? "") : program;
  const outputs = args.filter((arg, at) => at > 0 && tools.OUTPUT_FLAGS.has(args[at - 1]) && looksLikeFile(arg));
  const written = [...writes, ...outputs, ...writtenOperands(verb, operands, command)];
  const deleted = tools.REMOVERS.has(verb) ? operands : verb === "mv" ? operands.slice(0, -1) : [];

  const intents =
    verb === "apply_patch" || verb === "patch" || verb === "apply" ? patchIntents(`${args.join("\n")}\n${input}`) : [];
  if (deleted.length) intents.push({ kind: "delete", paths: deleted.map(tidyPath) });
  if (written.length) intents.push({ kind: "write", paths: written.map(tidyPath) });
  return intents;
}

function writtenOperands(verb: string, operands: string[], { program, args, input }: ShellCommand): string[] {
  if (tools.FILE_WRITERS.has(verb)) return operands;
  if (tools.INTERPRETERS.has(verb) && verb !== "perl") return pathsWrittenByCode(`${args.join("\n")}\n${input}`);
  if (verb === "mv" || verb === "cp") {
    const target = operands.at(-1) ?? "";
    return looksLikeFile(target)
      ? [target]
      : [target, ...operands.slice(0, -1).map((source) => `${tidyPath(target)}/${baseName(source)}`)];
  }
  const files = (): string[] => operands.filter((operand) => looksLikeFile(operand.replaceAll("*", "x")));
  if (tools.STREAM_EDITORS.has(verb) && args.some((arg) => tools.IN_PLACE_FLAG.test(arg)))
    return files().length ? files() : ["*"];
  if (verb === "zip" || (verb === "tar" && /^-?\w*c/.test(args[0] ?? ""))) return files().slice(0, 1);
  const restores = program === "git" && (verb === "restore" || verb === "checkout");
  return restores || args.some((arg) => tools.FIXING_FLAGS.has(arg)) ? files() : [];
}

export function patchIntents(patch: string): Intent[] {
  return [...patch.matchAll(tools.PATCH_HEADER)].map(([, verb, path, , movedTo, diffed]) => ({
    kind: verb === "Delete" ? "delete" : "write",
    paths: [tidyPath((path ?? movedTo ?? diffed).trim())],
  }));
}

export function pathsWrittenByCode(code: string): string[] {
  if (!tools.CODE_WRITES.test(code)) return [];
  const literals = (text: string): string[] =>
    [...text.matchAll(/['"]([\w./~-]+)['"]/g)].map(([, path]) => path).filter(looksLikeFile);
  const named = code
    .split(/[\n;]/)
    .filter((line) => tools.CODE_WRITES.test(line))
    .flatMap(literals);
  // A path that is held in a variable could be any that the script names.
  return (named.length ? named : literals(code)).map(tidyPath);
}
