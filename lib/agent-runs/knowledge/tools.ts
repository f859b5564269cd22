import { termSet } from "../text/terms";
import { wordList, wordSet } from "../text/word-list";

// Every agent names its tools differently, so a tool is known by its arguments first, and by its name second.

export const COMMAND_ARGUMENTS = wordList(
  "command cmd commands command_line commandLine CommandLine script shell_command cmdline argv",
);
export const SHELL_TOOL_WORDS = wordSet("bash shell sh terminal exec console cmd powershell zsh ssh sandbox container");
export const CODE_ARGUMENTS = wordList("code source script program cell input");
export const QUERY_ARGUMENTS = wordList("sql query statement");
/** Arguments that choose what a many-sided tool does. */
export const VERB_ARGUMENTS = wordList("command action operation op method mode side status state task target");
export const RECIPIENT_ARGUMENTS = wordList("to recipient recipients to_email channel");
export const PATH_ARGUMENT =
  /^(.*_?path|.*file(_?name)?|files|paths|target|dest(ination)?|source|src|dst|uri|output)$/i;
export const CONTENT_ARGUMENT =
  /^(contents?|file_?text|new_?(str|string|text|content|source)?|code_?edit|edits|changes|diff|patch|replace(ment)?)$/i;

/** Words in the name of a tool that only looks. */
export const READING_WORDS = wordSet(`
  get list ls read view show search find grep glob lookup look fetch describe inspect cat head tail check count retrieve
  browse preview plan top ps is-active status logs log history diff calculate stat watch quote estimate validate verify`);

/** Words in the name of a tool that says what could be done, and not what was. */
export const FORESEEING_WORDS = termSet(
  "eligible eligibility can policy rules terms options fee quote estimate preview calculate simulate validate",
);

/** Words in the name of a script or tool that measures things. */
export const MEASURING_WORDS = termSet(
  "stats statistics summary summarize summarise profile inspect count analyze analyse audit scan status bench benchmark eval evaluate metrics describe quota",
);

/** In the name of a tool that is given a path, these do not by themselves mean that it writes. */
export const OPENING_WORDS = wordSet("open file load display print peek info exists");
export const TEXT_ARGUMENTS = wordList("text body data value code table");

/** Tools whose output is the agent's own words, and so no evidence. */
export const NOTE_TOOL =
  /^(think|thinking|sequential_?thinking|todo_?write|todo_?read|update_?(plan|todos?)|exit_?plan_?mode|scratchpad)$/i;

/** Programs that run the rest of the line. */
export const WRAPPERS = wordSet(
  "sudo time env npx bunx uvx pnpx nohup nice timeout command exec xargs xvfb-run then do else if ! { (",
);
export const TWO_WORD_WRAPPER =
  /^(uv|poetry|pipenv|pdm|hatch|conda|coverage) run$|^(bundle|pnpm|npm|yarn) (exec|dlx)$|^(python[\d.]*|py) -m$/;
export const SHELLS = wordSet("bash sh zsh dash fish pwsh powershell");
export const INTERPRETERS = wordSet("python node ruby perl php tsx ts-node deno bun rscript bash sh zsh");
export const SQL_CLIENTS = wordSet("psql mysql sqlite3 duckdb bq snowsql clickhouse-client sqlcmd mariadb");

/** Programs that only show things. What they print is content, and says nothing of their own success. */
export const READERS = wordSet(`
  cat head tail less more ls ll tree find fd grep egrep rg ag sed awk cut sort uniq wc du df stat file jq yq diff echo printf
  pwd cd which whoami date nl bat journalctl ps top free test [ true sleep export set column tr basename dirname
  get-childitem get-content select-string test-path get-item get-location write-output`);

export const GIT_READERS = wordSet(
  "status log diff show blame grep ls-files rev-parse remote describe reflog shortlog ls-remote rev-list config",
);

/** Programs that write the files that they name. */
export const FILE_WRITERS = wordSet("touch mkdir tee chmod chown ln truncate patch");
export const IN_PLACE_FLAG = /^(-[a-z]{0,2}i[\w.]*|--in-place.*)$/;
export const FIXING_FLAGS = wordSet("--write --fix --autocorrect");
export const OUTPUT_FLAGS = wordSet("-o --output --out --outfile --output-file --file --out-dir --outdir");
export const DRY_RUN_FLAG = /^--(dry-?run(=(?!false|none).*)?|noop|what-?if|simulate|preview|help)$|^-whatif$/i;

/** Git commands that bring in code which earlier checks did not see. */
export const BRINGS_IN_CODE =
  /^git (pull|rebase|(cherry-pick|revert)(?! --continue)|apply|am|stash (pop|apply)|merge (\S+ )*(origin\/|upstream\/|main$|master$))/;

export const ON_STASHED_CODE =
  /^git stash( -\w+)? *(&&|;)(?!.*\bgit (pull|checkout|switch|rebase|merge)).{1,300}git stash pop/;

export const PATCH_HEADER =
  /^\*\*\* (Add|Update|Delete) File: (.+)$|^\*\*\* (Move) to: (.+)$|^(?:\+\+\+ (?:b\/)?(?!\/dev\/null)|(?=\S+\n<{7} SEARCH))(\S+)/gm;

/** Calls in a script that write to a file. */
export const CODE_WRITES =
  /\b(to_(csv|parquet|excel|json|sql|pickle)|write\w*|savefig|save\w*|dump|export\w*|copy\w*)\s*\(|open\([^)]*,\s*(mode=)?['"][wax]/;

export const SQL_CHANGE =
  /\b(insert(?= into)|update(?= \S+ set)|delete(?= from)|drop|create|alter|truncate|copy|merge(?= into)|grant|revoke|reindex|vacuum)\b/gi;

/** Words in the name of a tool that changes something. The first verb of a name decides: `update_status` is no look. */
export const CHANGING_WORDS = wordSet(`
  write create add save edit update modify change patch replace set put insert append delete remove send post cancel
  transition mark amend adjust`);

/** A tool with one of these names takes that program's arguments: `git` with "push origin main". */
export const PROGRAM_TOOLS = wordSet("git kubectl docker npm helm terraform gh aws cargo");
/** In `dbt_cli` and `run_terraform`, the other word is the program. */
export const WRAPPER_WORDS = wordSet("cli cmd command tool run exec");
/** Flags whose value is not a sub-command. */
export const VALUE_FLAGS = wordSet("-n -C -m -k -c --namespace --context --filter --prefix --profile");
export const STREAM_EDITORS = wordSet("sed gsed perl yq");
export const REMOVERS = wordSet("rm rmdir unlink trash remove-item");
export const SQL_STATEMENT =
  /^\s*(select|with|insert|update|delete|drop|create|alter|truncate|copy|merge|begin|grant|revoke)\s/i;
export const FILE_PRINTERS = wordSet("cat head tail sed nl bat cd");
