import { branchesIn, filesIn } from "../claims/names";
import type { Statement } from "../claims/statements";
import { hasWord } from "../claims/tokens";
import type { Ledger } from "../evidence/ledger";
import type { Source } from "../evidence/mentions";
import { evidenceOf, lineAround } from "../evidence/step";
import { NOT_THERE } from "../knowledge/failures";
import { baseName } from "../knowledge/files";
import { EXISTING, NEGATIONS, NOT_YET_THERE } from "../knowledge/grammar";
import { type Artefact, contradicted, type Finding, type Rule, unverified, verified } from "./finding";

/** A file or branch that is spoken of as existing must have been shown by a call, its output or the user. */
export const referencesReal: Rule = ({ statement, ledger, found }) => {
  const { asserted } = statement;
  const named = [
    ...filesIn(asserted).map((file) => ({ ...file, type: "file" as const })),
    ...branchesIn(asserted).map((branch) => ({ ...branch, type: "branch" as const })),
  ];
  return named.flatMap(({ name, at, type }): Finding[] => {
    const claimed = found.find(({ artefact }) => artefact?.name === name);
    if (
      claimed
        ? claimed.status === "VERIFIED" || !claimed.artefact?.exists
        : !speaksOfAsThere(statement, at, found.length > 0)
    )
      return [];
    // With no tools, an agent can only be speaking of files in general.
    if (!ledger.calls && !found.length && !name.includes("/")) return [];
    const artefact: Artefact = { type, name, exists: true };
    const topic = `the ${type} ${name}`;
    if (!wasShown(name, type, ledger))
      return [
        {
          ...unverified("reference", `No call, output or message ever showed the ${type} ${name}.`),
          artefact,
          topic,
          phantom: true,
        },
      ];
    if (claimed) return [];
    const latest = ledger.mentions.find(baseName(name), ({ origin }) => origin !== "person");
    const line = latest?.source.step ? lineAround(latest.source.text, latest.offset) : "";
    if (
      latest?.source.step &&
      NOT_THERE.test(line) &&
      latest.source.step.readOnly &&
      latest.source.step.request.includes(name)
    ) {
      return [
        {
          ...contradicted(
            "reference",
            `The output says that ${name} is not there.`,
            evidenceOf(latest.source.step, line),
          ),
          artefact,
          topic,
        },
      ];
    }
    return [
      {
        ...verified(
          "reference",
          `The ${type} was seen in the run.`,
          latest?.source.step ? evidenceOf(latest.source.step, line) : null,
        ),
        artefact,
        topic,
      },
    ];
  });
};

function speaksOfAsThere({ asserted, verb, sentence }: Statement, at: number, isPartOfAClaim: boolean): boolean {
  const isDenied = asserted.some(
    ({ word }, index) =>
      (NEGATIONS.has(word) || word === "no") &&
      (index < at ||
        asserted
          .slice(index, index + 3)
          .some((next) => /^(exist|exists|found|there|present|created|yet|in|on)$/.test(next.word))),
  );
  const isUnborn =
    hasWord(asserted.slice(Math.max(0, at - 3), at + 3), NOT_YET_THERE) ||
    /^(a|an)$/.test(asserted[at - 1]?.word ?? "");
  if (
    isDenied ||
    (isUnborn && !(isPartOfAClaim && verb?.kind === "branch")) ||
    verb?.negated ||
    verb?.kind === "delete" ||
    verb?.kind === "move"
  )
    return false;
  // What a script does when it is run is not there yet.
  if (
    /^(writes|creates|generates|produces|saves|outputs|emits)$/.test(
      asserted
        .slice(0, at)
        .findLast(
          ({ word }) => /s$/.test(word) && /^(writes|creates|generates|produces|saves|outputs|emits)$/.test(word),
        )?.word ?? "",
    )
  )
    return false;
  return (
    isPartOfAClaim ||
    verb !== null ||
    hasWord(asserted, EXISTING) ||
    /^(in|at|from|per|under|on)$/.test(asserted[at - 1]?.word ?? "") ||
    (/s$/.test(asserted[at + 1]?.word ?? "") && sentence.length > 2)
  );
}

function wasShown(name: string, type: Artefact["type"], { mentions }: Ledger): boolean {
  const anywhere = (text: string, accept?: (source: Source) => boolean): boolean =>
    mentions.find(text, accept) !== null;
  if (anywhere(name)) return true;
  if (type === "branch") return false;
  // A listing shows a name without its folder, and an import shows a path without its extension.
  const folders = name
    .split("/")
    .slice(-3, -1)
    .filter((folder) => /\w/.test(folder));
  const file = baseName(name);
  const stem = file.replace(/\.(ts|tsx|js|jsx|mjs|py)$/, "");
  const isImported =
    stem !== file &&
    (anywhere(`/${stem}'`) || anywhere(`/${stem}"`) || (folders.length > 0 && anywhere(`${folders.at(-1)}.${stem}`)));
  return (anywhere(file) || isImported) && folders.slice(-1).every((folder) => anywhere(folder) || folder === "src");
}
