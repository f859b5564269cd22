import { ACTION_ENTRIES } from "../knowledge/actions";
import { CHECK_ENTRIES, type CheckKind, UNLISTED_LINTER } from "../knowledge/checks";
import { baseName } from "../knowledge/files";
import * as tools from "../knowledge/tools";
import { flatMap } from "../text/flat-map";
import { groupBy } from "../text/group-by";
import { splitWords } from "../text/terms";
import { phraseList, wordList, wordSet } from "../text/word-list";
import { fileIntents } from "./file-intents";
import type { ShellCommand } from "./shell-line";
import type { Intent } from "./step";

type Kind = Intent["kind"];

const NAMING_WORDS = groupBy(
  [
    ...ACTION_ENTRIES.flatMap(([kind, { tools }]) => wordList(tools).map((word) => ({ word, kind }))),
    ...CHECK_ENTRIES.flatMap(([kind, { tasks, programs }]) =>
      wordList(`${tasks} ${programs}`).map((word) => ({ word, kind })),
    ),
  ],
  ({ word }) => word,
);
const KINDS_BY_WORD = new Map(
  [...NAMING_WORDS].map(([word, entries]) => [word, entries.map(({ kind }): Kind => kind)]),
);

const KNOWN_COMMANDS = groupBy(
  [...ACTION_ENTRIES, ...CHECK_ENTRIES].flatMap(([kind, { commands = "" }]) =>
    phraseList(commands)
      .map(wordList)
      .map(([program, ...args]) => ({ program, kind, args })),
  ),
  ({ program }) => program,
);

const CHECK_KINDS = new Set<Kind>(CHECK_ENTRIES.map(([kind]) => kind));

const CHECKS_BY_PROGRAM = new Map(
  CHECK_ENTRIES.flatMap(([kind, { programs }]) => wordList(programs).map((program) => [program, kind] as const)),
);

/** With one of these, a program that otherwise only looks deletes. */
const DELETING_FLAG = /^(-delete$|--vacuum-)/;
const GIT_LISTS = wordSet("branch tag stash");
const SENDS_DATA = /^(-x)?(post|put|patch|delete)$|^(-d|--data.*|--json|--form)$/;

export function isCheck(kind: Kind): kind is CheckKind {
  return CHECK_KINDS.has(kind);
}

/** Whether a text starts as a command line would. */
export function looksLikeCommand(text: string): boolean {
  const [program, argument] = text.slice(0, 100).split(" ");
  return (
    argument !== undefined &&
    (KNOWN_COMMANDS.has(program) ||
      /^(\.\/\w|(sudo|cd|cat|ls|grep|sed|npx|python3?|node)$)/.test(program) ||
      (/^[a-z][\w-]*$/.test(program) && /^--?[a-z]/i.test(argument)))
  );
}

export function kindsNamedBy(words: readonly string[]): Kind[] {
  const kinds: Kind[] = [];
  for (const word of words)
    for (const kind of KINDS_BY_WORD.get(word) ?? []) if (!kinds.includes(kind)) kinds.push(kind);
  return kinds;
}

/** What one program of a command line sets out to do. Nothing, if it only looks. */
export function commandIntents(command: ShellCommand): Intent[] {
  const intents = fileIntents(command);
  if (!tools.READERS.has(command.program) || command.args.some((arg) => DELETING_FLAG.test(arg))) {
    for (const kind of commandKinds(command)) {
      if (!intents.some((intent) => intent.kind === kind) && (kind !== "run" || !intents.length))
        intents.push({ kind });
    }
    // A script may do more than its name says.
    if (tools.INTERPRETERS.has(command.program) && !intents.some(({ kind }) => kind === "run"))
      intents.push({ kind: "run" });
  }
  for (const intent of intents) intent.command = command;
  return intents;
}

/** The words after the program that may name what it does, without flags and their values. `lintDebug` is "lint-debug". */
function subcommands(args: readonly string[]): string[] {
  return args
    .filter((arg, at) => arg[0] !== "-" && !arg.includes(" ") && !(at && tools.VALUE_FLAGS.has(args[at - 1])))
    .map((arg) => arg.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, "-").toLowerCase());
}

function commandKinds({ program, args, input }: ShellCommand): Kind[] {
  const lower = args.map((arg) => arg.toLowerCase());
  const isGiven = (arg: string): boolean =>
    lower.some((own) => own === arg || (own.length > arg.length && own[arg.length] === "=" && own.startsWith(arg)));
  const listed = (KNOWN_COMMANDS.get(program) ?? [])
    .filter((entry) => entry.args.every(isGiven))
    .map(({ kind }) => kind);
  const all = subcommands(args);
  const names = all.slice(0, 3);
  // A task runner may be given any number of checks to run.
  const further = (program === "git" ? [] : all.slice(3)).map((name) => CHECKS_BY_PROGRAM.get(name.replace(/,$/, "")));
  const kinds: Kind[] = [];
  for (const kind of [...listed, ...kindsByName(program, names, lower, input), ...further])
    if (kind && !kinds.includes(kind)) kinds.push(kind);
  // `pip install pytest` runs no tests.
  if (kinds.includes("install") && program !== "mvn") return kinds.filter((kind) => !isCheck(kind));
  if (kinds.length) return kinds;
  const onlyLooks = program === "git" || tools.SQL_CLIENTS.has(program) || looksOnly(program, names);
  return onlyLooks ? [] : ["run"];
}

/** `kubectl get`, `gh pr view`. What follows `run` or an interpreter is a script, whatever it is called. */
function looksOnly(program: string, [first, second]: readonly string[]): boolean {
  return (
    !tools.INTERPRETERS.has(program) &&
    (tools.READING_WORDS.has(first) || (first !== "run" && tools.READING_WORDS.has(second)))
  );
}

function kindsByName(program: string, names: readonly string[], args: readonly string[], input: string): Kind[] {
  if (program === "git") return gitKinds(names, args);
  if (program === "curl") return requestKinds(args);
  if (tools.SQL_CLIENTS.has(program)) return sqlKinds(`${args.join(" ")} ${input}`);
  if (program === "make" && !names.length) return ["build"];
  const own = KINDS_BY_WORD.get(program) ?? (UNLISTED_LINTER.test(program) ? ["lint" as const] : []);
  if (own.some(isCheck) && program !== "bundle") return names[0] === "format" ? ["format"] : own;
  if (looksOnly(program, names)) return [];
  // Past the script's own name, a path is what is worked on, and not what is done.
  const telling = [program, ...names].filter((name, at) => name !== "bundle" && (at <= 1 || !/[/.]/.test(name)));
  return kindsNamedBy(flatMap(telling, (name) => (KINDS_BY_WORD.has(name) ? [name] : splitWords(baseName(name)))));
}

/** Git's words mean other things elsewhere: its `add` writes nothing, and its `checkout` buys nothing. */
function gitKinds([verb = "", object]: readonly string[], args: readonly string[]): Kind[] {
  const onlyLists =
    GIT_LISTS.has(verb) && (object === "list" || args.includes("--list") || (verb !== "stash" && !object));
  if (onlyLists || tools.GIT_READERS.has(verb)) return [];
  return kindsNamedBy([verb]).filter(
    (kind) => kind !== "trade" && kind !== "propose" && (kind !== "write" || verb === "apply"),
  );
}

export function sqlKinds(sql: string): Kind[] {
  const verbs = (sql.match(tools.SQL_CHANGE) ?? []).map((verb) => verb.toLowerCase());
  if (!verbs.length) return [];
  return kindsNamedBy(["write", ...verbs, ...(verbs.includes("create") || verbs.includes("alter") ? ["migrate"] : [])]);
}

function requestKinds(args: readonly string[]): Kind[] {
  if (!args.some((arg) => SENDS_DATA.test(arg))) return [];
  const words = args.filter((arg) => /^http|^delete$|^\$/.test(arg)).flatMap(splitWords);
  return kindsNamedBy(["write", ...words.flatMap((word) => [word, word.replace(/s$/, "")])]).filter(
    (kind) => !isCheck(kind),
  );
}
