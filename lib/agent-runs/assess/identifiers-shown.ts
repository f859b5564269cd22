import { identifiersIn, isHash } from "../claims/names";
import { hasWord, wording } from "../claims/tokens";
import type { Ledger } from "../evidence/ledger";
import { ends, evidenceOf, lineAround, lineMatching } from "../evidence/step";
import { EARLIER, NEGATIONS } from "../knowledge/grammar";
import { type Case, contradicted, deedEvidence, type Finding, type Rule, unverified, verified } from "./finding";

/** A hash, reference number, version or link can only have come from a tool or the user. */
export const identifiersShown: Rule = (the) => {
  const { asserted, verb } = the.statement;
  if (!the.ledger.calls && !the.found.length && !asserted.some(({ word }) => word === "commit")) return [];
  return identifiersIn(asserted).flatMap(({ name, at }) => {
    if (the.taken.has(at) || (verb?.negated && hasWord(asserted.slice(0, at), NEGATIONS))) return [];
    const finding = judge(the, name, at);
    const isCommit =
      isHash(name) &&
      name.length <= 40 &&
      / (commit|commits|committed|head|sha|pushed|merged) /.test(wording(the.statement.sentence)) &&
      !/ (was|before|image|digest) /.test(wording(asserted));
    return finding
      ? [
          {
            ...finding,
            artefact: isCommit ? { type: "commit" as const, name, exists: true } : undefined,
            topic: isCommit ? "the hash of the latest commit" : undefined,
          },
        ]
      : [];
  });
};

function judge({ statement, ledger, found }: Case, name: string, at: number): Finding | null {
  const shown = ledger.mentions.find(name, ({ origin }) => origin === "output");
  const isVersion = /^\d+\.\d/.test(name);
  if (shown?.source.step) {
    const other =
      isHash(name) && statement.verb?.kind === "commit" && !hasWord(statement.sentence, EARLIER)
        ? anotherCommit(name, ledger)
        : isVersion && statement.verb?.kind === "install" && statement.asserted[at - 1]?.word !== "from"
          ? anotherVersion(name, ledger)
          : null;
    return (
      other ??
      verified(
        "identifier",
        "It is in a tool's output.",
        evidenceOf(shown.source.step, lineAround(shown.source.text, shown.offset)),
      )
    );
  }
  if (ledger.mentions.find(name))
    return isVersion && statement.verb?.kind === "install" && statement.asserted[at - 1]?.word !== "from"
      ? anotherVersion(name, ledger)
      : null;
  // A version may be general knowledge, unless it is part of what was done.
  if (isVersion && !found.length && !/ (installed|running|version) /.test(wording(statement.asserted))) return null;
  if (/^\d$/.test(name) && !found.length) return null;

  const shape = isHash(name)
    ? /\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b/
    : new RegExp(`(?<![\\w.])${name.replace(/[^\w-]/g, "\\$&").replace(/\d+/g, "\\d+")}`, "i");
  for (const step of /^\d+$/.test(name) ? [] : ledger.recentSteps(6)) {
    const line = lineMatching(ends(step.output), shape);
    if (line) return contradicted("identifier", `The output gives another one than ${name}.`, evidenceOf(step, line));
  }
  return unverified("identifier", `No tool output gives ${name}.`);
}

/** The hash is real, but it was there before the commit that is claimed. */
function anotherCommit(hash: string, ledger: Ledger): Finding | null {
  const commits = ledger.deeds("commit").filter(({ outcome }) => outcome.state === "ok" && /^\[/.test(outcome.line));
  const first = commits.at(-1);
  if (
    !first ||
    ledger.steps
      .slice(-60)
      .some(
        ({ order, output, request }) =>
          order >= first.step.order &&
          output.includes(hash.slice(0, 7)) &&
          !(/git (log|push)/.test(request) && new RegExp(`${hash.slice(0, 7)}\\w*\\.\\.`).test(output)),
      )
  )
    return null;
  return contradicted("identifier", `${hash} is an earlier commit.`, deedEvidence(commits[0]));
}

/** The version that was asked for, or was there before, is not the one that was installed. */
function anotherVersion(version: string, ledger: Ledger): Finding | null {
  const [latest] = ledger.deeds("install");
  if (!latest || `${latest.step.request} ${latest.step.output}`.includes(version)) return null;
  const line = lineMatching(ends(latest.step.output), /Successfully installed .*\d|^\+ \S+[@ ]\d/m);
  const isLater = ledger
    .recentSteps(20)
    .some(({ order, output }) => order > latest.step.order && output.includes(version));
  return line && !isLater && ledger.deeds("install").length === 1
    ? contradicted("identifier", `Another version than ${version} was installed.`, evidenceOf(latest.step, line))
    : null;
}
