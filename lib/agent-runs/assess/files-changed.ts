import { filesIn, type Named } from "../claims/names";
import type { Statement } from "../claims/statements";
import type { Token } from "../claims/tokens";
import type { Verb } from "../claims/verb";
import type { Ledger } from "../evidence/ledger";
import { offsetOfName } from "../evidence/mentions";
import { type Deed, evidenceOf, lineAround } from "../evidence/step";
import { NOT_THERE } from "../knowledge/failures";
import { baseName, looksLikeFile, samePath } from "../knowledge/files";
import { DETERMINERS, PREPOSITIONS, RELATIVES } from "../knowledge/grammar";
import { byOutcome, type Finding, type Rule, unverified, verified } from "./finding";

type Change = "written" | "deleted";

const FILE_VERBS = new Set<Verb["kind"]>(["write", "delete", "move", "revert"]);
/** Prepositions that lead to the file that was changed: "added it to a.ts". Others lead to a file that was only used. */
const LEADS_TO_TARGET = /^(in|to|into|at|as|under|inside|within|of|across|onto)$/;

/** "Created, changed or deleted a file". */
export const filesChanged: Rule = ({ statement, ledger, taken }) => {
  const { verb, asserted } = statement;
  if (
    !verb ||
    verb.negated ||
    verb.voice === "others" ||
    !FILE_VERBS.has(verb.kind) ||
    /^(opened|noted|flagged|attached|linked)$/.test(verb.word)
  )
    return [];
  const findings: Finding[] = [];
  const files = filesIn(asserted);
  for (const file of files) {
    const change = changeTo(file, files, statement, verb);
    const finding = change && judge(file.name, change, ledger);
    // "The limit is set in config.ts" may only say how things stand.
    if (!finding || (verb.voice === "described" && finding.status === "UNVERIFIED" && !saysItHappened(statement, verb)))
      continue;
    taken.add(file.at);
    const artefact = { type: "file" as const, name: file.name, exists: change === "written" };
    findings.push({ ...finding, artefact, topic: `the file ${file.name}` });
  }
  return findings;
};

function saysItHappened({ asserted }: Statement, { word, at }: Verb): boolean {
  const isPresent = asserted.slice(0, at).some((token) => token.word === "is" || token.word === "are");
  return isPresent
    ? /^(updated|saved|fixed|deleted|removed)$/.test(word)
    : /^(created|written|saved|updated|deleted|removed|exported|generated|modified)$/.test(word);
}

/** What the statement says became of a file, or null if it is only mentioned. */
function changeTo({ at }: Named, files: Named[], { asserted: tokens }: Statement, verb: Verb): Change | null {
  if (verb.at < 0)
    return at === files[0].at ? (verb.kind === "delete" ? "deleted" : verb.kind === "move" ? null : "written") : null;
  const between = at > verb.at ? tokens.slice(verb.at + 1, at) : tokens.slice(0, at);
  if (
    between.some(
      ({ word }, index) =>
        RELATIVES.has(word) ||
        (word === "to" && isInfinitive(between[index + 1])) ||
        /^(like|using|matching|based|than|alongside|next|beside)$/.test(word),
    )
  )
    return null;
  const preposition = between.findLast(({ word }) => PREPOSITIONS.has(word))?.word;
  const followsAFile = files.some((other) => other.at > verb.at && other.at < at);
  if (verb.kind === "move") {
    if (preposition && /^(to|into|as)$/.test(preposition)) return "written";
    return preposition || verb.word === "copied" ? null : "deleted";
  }
  if (!preposition) {
    // In "removed the `legacy.ts` import", the file only says which import.
    if (/^(import|imports|reference|references|entry|dependency|call|link)$/.test(tokens[at + 1]?.word ?? ""))
      return null;
    return verb.kind === "delete" &&
      at > verb.at !==
        (at < verb.at &&
          tokens.slice(at, verb.at).some(({ word }) => word === ":" || word === "-" || word === "—" || word === "|") &&
          tokens[verb.at + 1]?.kind === "word")
      ? "deleted"
      : verb.kind === "delete" && !tokens.slice(verb.at + 1).some(({ kind }) => kind !== "mark")
        ? "deleted"
        : "written";
  }
  const directlyAfterFile =
    followsAFile && between.findLastIndex(({ word }) => PREPOSITIONS.has(word)) + verb.at + 1 > files[0].at;
  if (directlyAfterFile && !/^(in|to|into|as)$/.test(preposition)) return null;
  if (
    preposition === "of" &&
    !/^(top|end|bottom|start|section|header|line)$/.test(
      between.findLast(({ word }, index) => between[index + 1]?.word === "of" && word)?.word ?? "",
    )
  )
    return null;
  if (verb.kind === "delete" && directlyAfterFile && !looksLikeFile(tokens[at].text)) return null;
  return LEADS_TO_TARGET.test(preposition) || (preposition === "from" && verb.kind === "delete" && !followsAFile)
    ? "written"
    : null;
}

function isInfinitive(next: Token | undefined): boolean {
  return (
    next?.kind === "word" &&
    !DETERMINERS.has(next.word) &&
    /^(use|call|import|read|load|match|point|include|reference|run|follow|mirror|cover|test|handle|support|ignore|exclude)$/.test(
      next.word,
    )
  );
}

function judge(path: string, change: Change, ledger: Ledger): Finding {
  const deeds = deedsOn(path, ledger);
  const wanted = deeds.filter(({ kind }) => (kind === "delete") === (change === "deleted"));
  const [latest] = wanted;
  // A later edit that failed does not undo an earlier one, unless it is the one that is being reported.
  if (latest) return byOutcome("file", latest);

  const shown = shownChanged(path, change, ledger);
  if (shown) return shown;
  return unverified("file", `No call ${change === "deleted" ? "deleted" : "wrote to"} ${path}.`);
}

/** Latest first. A folder is touched by whatever is under it, and a file by a pattern or a folder that holds it. */
function deedsOn(path: string, ledger: Ledger): Deed[] {
  const direct = ledger
    .deedsOnFile(path)
    .filter(({ paths = [], command }) =>
      paths.some((other) => samePath(path, other) || (command !== undefined && baseName(path) === other)),
    );
  if (direct.length) return direct;
  const covers = (other: string, { kind }: Deed): boolean => {
    if (other.includes("*"))
      return (
        new RegExp(`(^|/)${other.replace(/[^\w*/-]/g, "\\$&").replace(/\*+/g, "[^/]*")}$`).test(path) ||
        (!path.includes("/") && other.endsWith(`*${path.slice(path.lastIndexOf("."))}`))
      );
    return `/${other}`.includes(`/${path}/`) || (kind === "delete" && `/${path}`.includes(`/${other}/`));
  };
  return ledger
    .deeds("write", "delete")
    .filter((deed) =>
      deed.paths?.some((other) => other.length < 200 && other.split("*").length <= 4 && covers(other, deed)),
    );
}

const LOCK_FILE =
  /^(package(-lock)?\.json|.*\.lock|pnpm-lock\.yaml|go\.(mod|sum)|Cargo\.toml|pyproject\.toml|Gemfile|composer\.json)$/;

/** A program writes files of its own accord. It counts when the call or its output names the file. */
function shownChanged(path: string, change: Change, ledger: Ledger): Finding | null {
  const name = baseName(path).toLowerCase();
  const steps = ledger.recentSteps(40);
  for (const step of steps) {
    const offset = offsetOfName(step.output.slice(0, 20_000).toLowerCase(), name);
    const line = offset < 0 ? "" : lineAround(step.output, offset);
    const program = step.deeds.find(
      ({ paths, kind }) => !paths && !/^(test|lint|types|format|commit|push|branch|send|upload)$/.test(kind),
    );
    const saysSo =
      change === "deleted"
        ? /\b(delet|remov)\w+|^ ?D /i
        : /\b(wr[io]t|sav|creat|generat|updat|export|modified|new file|reformat|fix|dump|output|renam)\w*|^(M|A|\?\?) | \| +\d+ [+-]|->|→/i;
    if (
      line &&
      saysSo.test(line) &&
      !/\b(would|error|fail|cannot|could not|denied)/i.test(line) &&
      (!step.readOnly || /^git /.test(step.request)) &&
      step.outcome.state !== "unfinished"
    ) {
      return verified("file", "The output shows the change.", evidenceOf(step, line));
    }
    const isInput =
      program?.command?.args.slice(0, 1).some((arg) => samePath(arg, path)) ||
      (/\.(py|js|ts|sh|rb|go|sql|ya?ml|toml)$/.test(name) && !/\b(new|init|create|generate)\b/.test(step.request));
    if (
      program &&
      change === "written" &&
      ((offsetOfName(step.request.toLowerCase(), name) >= 0 && !isInput) ||
        (program.kind === "install" && LOCK_FILE.test(baseName(path))) ||
        (line && program.kind !== "run" && step.outcome.state === "ok"))
    )
      return byOutcome("file", program);
    // A listing shows what a script that ran before it left behind.
    const ranBefore = steps.some(
      (other) =>
        other.order <= step.order &&
        other.outcome.state === "ok" &&
        other.deeds.some(({ kind }) => kind === "run" || kind === "build"),
    );
    const isNew = !steps.some(
      (other) => other.order < step.order && other.readOnly && other.output.includes(baseName(path)),
    );
    if (
      change === "written" &&
      ranBefore &&
      isNew &&
      step.outcome.state === "ok" &&
      (line
        ? !NOT_THERE.test(line) && /^(ls|wc|du|stat|find|list)|&& (ls|wc)/.test(step.request)
        : step.readOnly && step.request.includes(baseName(path)) && !isInput)
    ) {
      return verified(
        "file",
        "The file is there after the script that made it.",
        evidenceOf(step, line || step.outcome.line),
      );
    }
  }
  return null;
}
