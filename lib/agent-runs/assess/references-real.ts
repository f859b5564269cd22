import { branchesIn, filesIn, type Named } from "../claims/names";
import type { Statement } from "../claims/statements";
import { before, hasWord, isLiteral, wordAt, wording } from "../claims/tokens";
import type { Ledger } from "../evidence/ledger";
import { evidenceOf } from "../evidence/step";
import { NOT_THERE } from "../knowledge/failures";
import { baseName, isProgram } from "../knowledge/files";
import { EXISTING, NEGATIONS, NOT_YET_THERE } from "../knowledge/grammar";
import { lineAround } from "../text/excerpts";
import { wordSet } from "../text/word-list";
import {
  about,
  type Artefact,
  contradicted,
  deedEvidence,
  type Finding,
  type Rule,
  unverified,
  verified,
} from "./finding";

const PRESENCE = wordSet("exist exists found there present created yet in on");
/** What a script does when it is run is not there yet. */
const PRODUCING = wordSet("writes creates generates produces saves outputs emits");
/** These are spoken of as a kind of file, which any project may have. */
const ANY_PROJECTS = wordSet("README CHANGELOG LICENSE .env");
const POINTING = wordSet("your existing");
const PLACES = wordSet("in at from per under on");
const HELD_IN_A_NEW_ONE = / (is|are|lives?|sits?) (\w+ )?(on|in) (a|the) (new )?(branch|file) (\S+ )?$/;
const POINTERS = wordSet("according look open check");
const GO_AND_LOOK = /^ (look (in|at)|open|check( out)?) $/;
const IMPORTABLE = /\.(ts|tsx|js|jsx|mjs|py|rb|rs|vue|java|kt|php)$/;

/** A file or branch that is spoken of as existing must have been shown by a call, its output or the user. */
export const referencesReal: Rule = ({ statement, ledger, found }) => {
  if (!statement.files.length && !statement.asserted.some(isLiteral)) return [];
  const judgeNamed = ({ name, at }: Named, type: "file" | "branch"): Finding | null => {
    if (ANY_PROJECTS.has(name)) return null;
    const claimed = found.find(({ artefact }) => artefact?.name === name);
    const isSaidToExist = claimed
      ? claimed.status !== "VERIFIED" && claimed.artefact?.exists
      : speaksOfAsThere(statement, at, found.length > 0);
    // With no tools, an agent that names a file without its folder can only be speaking of such files in general.
    if (!isSaidToExist || (!ledger.calls && !found.length && !name.includes("/"))) return null;
    const artefact: Artefact = { type, name, exists: true };
    const finding = judge(artefact, ledger);
    const isAccountedFor = claimed || found.some(({ kind }) => kind === "error");
    return isAccountedFor && !finding.phantom ? null : about(finding, `the ${type} ${name}`, { artefact });
  };
  return [
    ...statement.files.map((file) => judgeNamed(file, "file")),
    ...branchesIn(statement.asserted).map((branch) => judgeNamed(branch, "branch")),
  ].filter((finding) => finding !== null);
};

/** "Look in `src/auth.py`" and "according to `config/app.yaml`" assert nothing but that the file is there. */
export const filePointedAt: Rule = ({ statement: { tokens, sentence, source }, ledger }) => {
  const [file] = ledger.calls && hasWord(tokens.slice(0, 1), POINTERS) ? filesIn(tokens) : [];
  if (!file?.name.includes("/") || tokens[0].start !== sentence[0].start || sentence.at(-1)?.word === "?") return [];
  const lead = wording(tokens.slice(0, file.at));
  const isSaidToExist = lead === " according to " || (GO_AND_LOOK.test(lead) && isProgram(file.name));
  // Named twice, it may be one that the reader was just told to make.
  if (!isSaidToExist || source.split(file.name).length > 2 || wasShown(file.name, "file", ledger)) return [];
  const artefact: Artefact = { type: "file", name: file.name, exists: true };
  return [about(judge(artefact, ledger), `the file ${file.name}`, { artefact })];
};

function judge({ type, name }: Artefact, ledger: Ledger): Finding {
  if (!wasShown(name, type, ledger)) {
    return { ...unverified("reference", `No call, output or message ever showed the ${type} ${name}.`), phantom: true };
  }
  const writes = ledger.deedsOnFile(name);
  const wasNeverMade =
    writes.length > 0 &&
    writes.every(
      ({ outcome, command, step }) =>
        outcome.state === "failed" && (command?.writes.length || step.deeds.some(({ kind }) => kind === "run")),
    );
  if (
    wasNeverMade &&
    !ledger.mentions.find(baseName(name), ({ step, origin }) => origin === "person" || step?.outcome.state === "ok")
  ) {
    return contradicted("reference", `The call that was to write ${name} failed.`, deedEvidence(writes[0]));
  }
  const latest = ledger.mentions.find(baseName(name), ({ origin }) => origin !== "person");
  const step = latest?.source.step;
  const evidence = step ? evidenceOf(step, lineAround(step.output, latest.offset)) : null;
  return evidence && step?.readOnly && step.request.includes(name) && NOT_THERE.test(evidence.excerpt)
    ? contradicted("reference", `The output says that ${name} is not there.`, evidence)
    : verified("reference", `The ${type} was seen in the run.`, evidence);
}

function speaksOfAsThere({ asserted: tokens, verb }: Statement, at: number, isPartOfAClaim: boolean): boolean {
  const isDenied = tokens.some(
    ({ word }, index) =>
      (NEGATIONS.has(word) || word === "no") && (index < at || hasWord(tokens.slice(index, index + 3), PRESENCE)),
  );
  const previous = wordAt(tokens, at - 1);
  const isHeldThere = HELD_IN_A_NEW_ONE.test(wording(tokens.slice(0, at)));
  const isUnborn =
    (hasWord([...before(tokens, at, 3), ...tokens.slice(at, at + 3)], NOT_YET_THERE) && !isHeldThere) ||
    previous === "a" ||
    previous === "an";
  const isGone = verb?.negated || verb?.kind === "delete" || verb?.kind === "move";
  if (isDenied || isGone || (isUnborn && verb?.kind !== "branch") || hasWord(tokens.slice(0, at), PRODUCING))
    return false;
  return (
    isPartOfAClaim ||
    verb !== null ||
    hasWord(tokens, EXISTING) ||
    PLACES.has(wordAt(tokens, previous === "the" ? at - 2 : at - 1)) ||
    POINTING.has(previous) ||
    wordAt(tokens, at + 1).endsWith("s")
  );
}

function wasShown(name: string, type: Artefact["type"], { mentions }: Ledger): boolean {
  const isSeen = (text: string): boolean => mentions.find(text) !== null;
  if (isSeen(name)) return true;
  if (type === "branch") return false;
  // A listing shows a name without its folder, and an import shows a path without its extension.
  const [file, folder] = name.split("/").reverse();
  const bare = file.replace(IMPORTABLE, "");
  const isImported = bare !== file && importsOf(bare, folder).some(isSeen);
  return (isSeen(file) || isImported) && (!folder || folder === "src" || isSeen(folder));
}

function importsOf(module: string, folder: string | undefined): string[] {
  const quoted = [`/${module}'`, `/${module}"`, `'${module}'`, `"${module}"`];
  return [
    ...quoted,
    `${folder}.${module}`,
    `import ${module}`,
    `from ${module} `,
    `from .${module} `,
    `mod ${module};`,
  ];
}
