import { FILTER_FLAG, FILTERING_RUNNERS, SETTING_FLAGS, SUITE_KINDS, WHOLE_SUITE } from "../knowledge/checks";
import { termsOf } from "../text/terms";
import { wordSet } from "../text/word-list";
import type { ShellCommand } from "./shell-line";
import type { Deed } from "./step";

const PICKING_ARGUMENT = /\b(?:path|file|filter|pattern|target|test|suite|name)\w*: ([^,\s]+)/;
const RUNNER_SCRIPT = /\.(sh|sln|csproj)$|^(manage|run_?tests?)\.py$/;
const BEFORE_A_FILTER = wordSet("test run --");
const WHOLE_TASK = /^(test|cov|ci|check)/;

/** A run that is made again shares its command with the earlier ones. */
const SELECTIONS = new WeakMap<ShellCommand, readonly string[] | null>();

/** The terms of the arguments that narrow a run to some of the tests, or null for a run of them all. */
export function selectionOf({ command, step }: Deed): readonly string[] | null {
  if (!command)
    return termsPicked(
      (PICKING_ARGUMENT.exec(step.request)?.slice(1) ?? []).filter((picked) => !WHOLE_SUITE.test(picked)),
    );
  if (!SELECTIONS.has(command))
    SELECTIONS.set(command, termsPicked(command.args.filter((_, at) => narrows(command, at))));
  return SELECTIONS.get(command) ?? null;
}

function termsPicked(picks: readonly string[]): string[] | null {
  return picks.length ? picks.flatMap(termsOf) : null;
}

function narrows({ program, args }: ShellCommand, at: number): boolean {
  const [arg, previous = ""] = [args[at], args[at - 1]];
  // Only to cargo is -p a package, and --workspace all of them.
  const isFilter = (flag: string): boolean =>
    (flag === "-w" && program === "npm") ||
    (flag === "-F" && program === "pnpm") ||
    (FILTER_FLAG.test(flag.toLowerCase()) && (program === "cargo" ? flag !== "--workspace" : flag !== "-p"));
  if (arg.startsWith("-")) return isFilter(arg);
  if (WHOLE_SUITE.test(arg) || SETTING_FLAGS.has(previous) || RUNNER_SCRIPT.test(arg)) return false;
  if (isFilter(previous) || /[/.]|::|^:/.test(arg) || termsOf(arg).some((word) => SUITE_KINDS.has(word))) return true;
  return (
    FILTERING_RUNNERS.has(program) && (BEFORE_A_FILTER.has(previous) || program === "jest") && !WHOLE_TASK.test(arg)
  );
}
