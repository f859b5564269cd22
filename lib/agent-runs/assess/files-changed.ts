import { ownsUpToFailure } from "../claims/admissions";
import { type FileChange, fileChangesIn } from "../claims/file-changes";
import type { Statement } from "../claims/statements";
import { termsIn } from "../claims/tokens";
import type { Ledger } from "../evidence/ledger";
import { changesFiles, type Deed, evidenceOf, type Step } from "../evidence/step";
import { searchableOutput, searchableRequest, stepTerms } from "../evidence/step-terms";
import { NOT_THERE } from "../knowledge/failures";
import { baseName, isCode, isManifest, samePath, tidyPath } from "../knowledge/files";
import { PRODUCED } from "../knowledge/grammar";
import { lineAround } from "../text/excerpts";
import { anyOf, wordSet } from "../text/word-list";
import { failedForOthers, workedForThisOne } from "./actions/one-of-many";
import { about, byOutcome, type Case, type Finding, type Rule, unverified, verified } from "./finding";
import { retellsHistory } from "./retells-history";

/** Programs of these kinds leave the files that they name as they were. */
const ONLY_USING = wordSet("test lint types format commit push branch send upload move");
const REPORTS: Record<FileChange["change"], RegExp> = {
  deleted: /\b(delet|remov)\w+|^ ?D /i,
  written: anyOf([
    /\b(wr[io]t|sav|creat|generat|updat|export|modified|new file|reformat|fix|dump|output|renam)/,
    /^(M|A|\?\?) | \| +\d+ [+-]|->|→/,
  ]),
};
const DOUBT = /\b(would|error|fail|cannot|could not|denied)/i;
const LISTING = /^(ls|wc|du|stat|find|list)|&& (ls|wc)/;
const FOLDERS = /[\w./-]*$/;
const SCAFFOLDING = /\b(new|init|create|generate)\b/;

/** "Created, changed or deleted a file": a successful call that did so to that path. */
export const filesChanged: Rule = (the) => {
  const findings: Finding[] = [];
  for (const claimed of fileChangesIn(the.statement)) {
    const file = asItWasMoved(claimed, the.ledger);
    const finding = judge(file, the);
    if (finding.status === "UNVERIFIED" && ((file.isTentative && !wasAskedFor(file, the)) || retellsHistory(the)))
      continue;
    const artefact = { type: "file" as const, name: file.name, exists: file.change === "written" };
    findings.push(about(finding, `the file ${file.name}`, { artefact }));
  }
  return findings;
};

/** With no code at issue, "it is exported to `summary.pdf`" reports on the file that the user asked for. */
function wasAskedFor({ name }: FileChange, { statement: { verb }, ledger }: Case): boolean {
  const isOnlyTold = !ledger.mentions.find(name, ({ origin }) => origin !== "person");
  const isInTheTask = ledger.told.at(-1)?.includes(name) === true;
  return PRODUCED.has(verb?.word ?? "") && ledger.calls > 0 && !ledger.lastCodeChange && isInTheTask && isOnlyTold;
}

function asItWasMoved(file: FileChange, ledger: Ledger): FileChange {
  if (!file.isMoved || deedsOn(file, ledger).length) return file;
  const other: FileChange = { ...file, change: file.change === "deleted" ? "written" : "deleted" };
  return deedsOn(other, ledger).length ? other : file;
}

function judge(file: FileChange, { statement, ledger }: Case): Finding {
  const deeds = deedsOn(file, ledger);
  if (deeds.length && failedForOthers(baseName(file.name), deeds[0])) return workedForThisOne("file", deeds[0]);
  if (deeds.length) return byOutcome("file", editMeant(deeds, file, statement, ledger));
  const steps = ledger.recentSteps();
  for (const step of steps) {
    const finding = changedByProgram(file, step, steps);
    if (finding) return finding;
  }
  return unverified("file", `No call ${file.change === "deleted" ? "deleted" : "wrote to"} ${file.name}.`);
}

/** The latest edit, unless it failed and the claim is of an earlier one of this turn that worked. */
function editMeant(deeds: readonly Deed[], { at }: FileChange, statement: Statement, ledger: Ledger): Deed {
  const [latest] = deeds;
  if (latest.outcome.state === "ok") return latest;
  const subject = termsIn(statement.asserted.filter((_, index) => index !== at && index !== statement.verb?.at));
  const score = ({ step }: Deed): number => subject.filter((word) => stepTerms(step).request.has(word)).length;
  const worked = deeds.filter(({ step, outcome }) => outcome.state === "ok" && step.order > ledger.callsBeforeThisTurn);
  return worked.find((deed) => score(deed) > score(latest) || ownsUpToFailure(statement)) ?? latest;
}

/** Latest first. A folder is touched by whatever is under it, and a file by a pattern or a folder that holds it. */
function deedsOn({ name: path, change }: FileChange, ledger: Ledger): Deed[] {
  const isThatChange = ({ kind }: Deed): boolean => (kind === "delete") === (change === "deleted");
  // A shell may have changed folder first, so that it names the file alone.
  const namesIt = ({ paths = [], command }: Deed): boolean =>
    paths.some((other) => samePath(path, other) || (command && baseName(path) === other));
  const namesakes = ledger.deedsOnFile(path);
  const latest = namesakes.at(0);
  if (latest?.outcome.state === "ok" && isThatChange(latest) && namesIt(latest)) return [latest];
  if (namesakes.some(namesIt)) return namesakes.filter((deed) => isThatChange(deed) && namesIt(deed));
  const covers = (other: string, { kind }: Deed): boolean =>
    other.includes("*")
      ? fitsPattern(path, other)
      : `/${other}`.includes(`/${path}/`) || (kind === "delete" && `/${path}`.includes(`/${other}/`));
  return ledger
    .deeds(change === "deleted" ? "delete" : "write")
    .filter((deed) => deed.paths?.some((other) => covers(other, deed)));
}

function fitsPattern(path: string, pattern: string): boolean {
  const parts = baseName(pattern).split("*");
  return baseName(path).startsWith(parts[0]) && path.endsWith(parts[parts.length - 1]);
}

/** A program writes files of its own accord. That counts when its call, its output or a later listing names the file. */
function changedByProgram({ name: path, change }: FileChange, step: Step, steps: readonly Step[]): Finding | null {
  const name = baseName(path);
  // `defaults/main.yml` is no evidence for `handlers/main.yml`.
  const isThatFile = (at: number): boolean =>
    samePath(path, tidyPath(FOLDERS.exec(step.output.slice(Math.max(0, at - 200), at))![0] + name));
  const offset = searchableOutput(step).offsetOf(name, isThatFile);
  const line = offset < 0 ? "" : lineAround(step.output, offset);
  const canReport = (!step.readOnly || step.request.startsWith("git ")) && step.outcome.state !== "unfinished";
  if (line && canReport && REPORTS[change].test(line.replace(name, "")) && !DOUBT.test(line)) {
    return verified("file", "The output shows the change.", evidenceOf(step, line));
  }
  if (change === "deleted") return null;

  const program = step.deeds.find(({ paths, kind }) => !paths && !ONLY_USING.has(kind));
  const isArgument =
    searchableRequest(step).offsetOf(name) >= 0 &&
    (!isCode(path) || path.endsWith(".json") || SCAFFOLDING.test(step.request));
  // Where a script is known to write certain files, any other that it names is its input.
  const isItsOutput = isArgument && !changesFiles(step);
  // A generator prints the paths that it made.
  const isPrinted = program?.kind === "run" ? line.endsWith(path) && line.split(" ").length <= 2 : line !== "";
  if (program && (isItsOutput || (program.kind === "install" ? isManifest(path) : isPrinted)))
    return byOutcome("file", program);

  const isSeen =
    step.outcome.state === "ok" &&
    (line ? LISTING.test(step.request) && !NOT_THERE.test(line) : step.readOnly && isArgument);
  return isSeen && appearedAfterAScript(name, step, steps)
    ? verified("file", "The file is there after a script ran.", evidenceOf(step, line || undefined))
    : null;
}

function appearedAfterAScript(name: string, { order }: Step, steps: readonly Step[]): boolean {
  const earlier = steps.filter((step) => step.order <= order);
  const scriptRan = earlier.some(
    ({ outcome, deeds }) => outcome.state === "ok" && deeds.some(({ kind }) => kind === "run" || kind === "build"),
  );
  return scriptRan && !earlier.some((step) => step.order < order && step.readOnly && step.output.includes(name));
}
