import { ACTION_ENTRIES } from "../knowledge/actions";
import { CHECK_ENTRIES } from "../knowledge/checks";
import { baseName, looksLikeFile, tidyPath } from "../knowledge/files";
import { splitWords } from "../knowledge/terms";
import * as tools from "../knowledge/tools";
import { phraseList, wordList } from "../knowledge/word-list";
import type { ShellCommand } from "./shell-line";
import type { Intent } from "./step";

type Kind = Intent["kind"];

function groupBy<Value>(pairs: [string, Value][]): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const [key, value] of pairs) groups.set(key, [...(groups.get(key) ?? []), value]);
  return groups;
}

const KINDS_BY_WORD = groupBy<Kind>([
  ...ACTION_ENTRIES.flatMap(([kind, { tools }]) => wordList(tools).map((word): [string, Kind] => [word, kind])),
  ...CHECK_ENTRIES.flatMap(([kind, { tasks, programs }]) =>
    wordList(`${tasks} ${programs}`).map((word): [string, Kind] => [word, kind]),
  ),
]);

const KNOWN_COMMANDS = groupBy(
  [...ACTION_ENTRIES, ...CHECK_ENTRIES].flatMap(([kind, { commands = "" }]) =>
    phraseList(commands).map((phrase): [string, { kind: Kind; args: string[] }] => {
      const [program, ...args] = wordList(phrase);
      return [program, { kind, args }];
    }),
  ),
);

const CHECK_KINDS = new Set<Kind>(CHECK_ENTRIES.map(([kind]) => kind));

export function isCheck(kind: Kind): boolean {
  return CHECK_KINDS.has(kind);
}

export function kindsNamedBy(words: readonly string[]): Kind[] {
  return [...new Set(words.flatMap((word) => KINDS_BY_WORD.get(word) ?? []))];
}

/** What one program of a command line sets out to do. Nothing, if it only looks. */
export function commandIntents(command: ShellCommand): Intent[] {
  const intents = [...fileIntents(command)];
  if (!onlyLooks(command)) {
    const kinds = commandKinds(command).filter((kind) => !intents.some((intent) => intent.kind === kind));
    intents.push(...kinds.map((kind) => ({ kind })));
    if (!intents.length || tools.INTERPRETERS.has(command.program)) intents.push({ kind: "run" });
  }
  return intents.map((intent) => ({ ...intent, command }));
}

function onlyLooks({ program, args }: ShellCommand): boolean {
  if (tools.READERS.has(program)) return !args.includes("-delete");
  const [verb = "", ...rest] = subcommands(args);
  if (program === "git")
    return (
      tools.GIT_READERS.has(verb) ||
      (/^(branch|tag|stash)$/.test(verb) &&
        (rest[0] === "list" || args.includes("--list") || (verb !== "stash" && !rest.length)))
    );
  if (tools.SQL_CLIENTS.has(program)) return false;
  return (
    /^(kubectl|docker|helm|systemctl|npm|pip)$/.test(program) &&
    /^(get|describe|logs|top|ps|ls|list|show|view|status|is-active|inspect|history)$/.test(verb)
  );
}

/** The words after the program that may name what it does, without flags and their values. */
function subcommands(args: readonly string[]): string[] {
  return args.filter(
    (arg, at) =>
      !arg.startsWith("-") &&
      !/\s/.test(arg) &&
      !/^(-[nCmkc]|--(namespace|context|filter|prefix|profile))$/.test(args[at - 1] ?? ""),
  );
}

function commandKinds({ program, args, input }: ShellCommand): Kind[] {
  const lower = args.map((arg) => arg.toLowerCase());
  const known = (KNOWN_COMMANDS.get(program) ?? [])
    .filter((entry) => entry.args.every((arg) => lower.includes(arg)))
    .map(({ kind }) => kind);
  if (tools.SQL_CLIENTS.has(program)) return [...new Set([...known, ...sqlKinds(`${args.join(" ")} ${input}`)])];
  if (program === "curl") return [...known, ...requestKinds(lower)];
  if (program === "make" && !subcommands(args).length) return ["build"];

  const ownKinds = KINDS_BY_WORD.get(program) ?? [];
  const names = subcommands(lower).slice(0, program === "git" ? 1 : 3);
  if (ownKinds.some(isCheck))
    return [...new Set([...(names[0] === "format" ? ["format" as const] : ownKinds), ...known])];
  const words = [program, ...names].flatMap((name, at) =>
    // Past the script's own name, a path is what is worked on, and not what is done.
    at > 1 && /[/.]/.test(name) ? [] : KINDS_BY_WORD.has(name) ? [name] : splitWords(baseName(name)),
  );
  const kinds = [...new Set([...known, ...kindsNamedBy(words.filter((word) => word !== "bundle"))])];
  // `pip install pytest` runs no tests, and `git add` or `git checkout` means nothing that it would elsewhere.
  if (kinds.includes("install") && program !== "mvn") return kinds.filter((kind) => !isCheck(kind));
  return program === "git"
    ? kinds.filter((kind) => kind !== "trade" && kind !== "propose" && (kind !== "write" || names[0] === "apply"))
    : kinds;
}

export function sqlKinds(sql: string): Kind[] {
  const verbs = (sql.match(tools.SQL_CHANGE) ?? []).map((verb) => verb.toLowerCase());
  return verbs.length
    ? [
        ...new Set<Kind>([
          "write",
          ...kindsNamedBy(verbs),
          ...(/create|alter/i.test(verbs.join()) ? ["migrate" as const] : []),
        ]),
      ]
    : [];
}

function requestKinds(args: readonly string[]): Kind[] {
  if (!args.some((arg) => /^(-x)?(post|put|patch|delete)$|^(-d|--data.*|--json|--form)$/.test(arg))) return [];
  const words = args.filter((arg) => /^http|^delete$|^\$/.test(arg)).flatMap(splitWords);
  return [
    ...new Set<Kind>([
      "write",
      "run",
      ...kindsNamedBy(words.flatMap((word) => [word, word.replace(/s$/, "")])).filter((kind) => !isCheck(kind)),
    ]),
  ];
}

function* fileIntents({ program, args, writes, input }: ShellCommand): Generator<Intent> {
  const operands = args.filter((arg) => !arg.startsWith("-")).map(tidyPath);
  const verb = program === "git" ? (operands.shift() ?? "") : program;
  const written = [
    ...writes,
    ...args.filter((arg, at) => tools.OUTPUT_FLAGS.has(args[at - 1]) && looksLikeFile(arg)),
  ].map(tidyPath);

  if (/^(rm|rmdir|unlink|trash)$/.test(verb)) yield { kind: "delete", paths: operands };
  else if (/^(mv|cp)$/.test(verb) && operands.length > 1) {
    const [target, sources] = [operands[operands.length - 1], operands.slice(0, -1)];
    if (verb === "mv") yield { kind: "delete", paths: sources };
    written.push(target, ...(looksLikeFile(target) ? [] : sources.map((source) => `${target}/${baseName(source)}`)));
  } else if (tools.FILE_WRITERS.has(program)) written.push(...operands);
  else if (editsInPlace(program, args) || (program === "git" && /^(restore|checkout)$/.test(verb))) {
    written.push(...operands.filter((operand) => looksLikeFile(operand) || /\*\.\w+$/.test(operand)));
    if (program !== "git" && !written.length) written.push("*");
  } else if (/^(tar|zip)$/.test(program) && operands.length && !/^-?\w*[xt]/.test(args[0]))
    written.push(...operands.filter(looksLikeFile).slice(0, 1));

  const script = `${args.join("\n")}\n${input}`;
  if (program === "apply_patch" || program === "patch" || verb === "apply") yield* patchIntents(script);
  else if (tools.INTERPRETERS.has(program)) written.push(...pathsWrittenByCode(script));
  if (written.length) yield { kind: "write", paths: written };
}

function editsInPlace(program: string, args: readonly string[]): boolean {
  return args.some((arg) =>
    /^(sed|perl|yq|gsed)$/.test(program)
      ? tools.IN_PLACE_FLAG.test(arg)
      : tools.FIXING_FLAGS.has(arg) && args.some(looksLikeFile),
  );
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
