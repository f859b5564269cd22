import type { Statement } from "../../claims/statements";
import { termsIn } from "../../claims/tokens";
import type { Ledger } from "../../evidence/ledger";
import { evidenceOf } from "../../evidence/step";
import { type CheckKind, CHECKS } from "../../knowledge/checks";
import { ends, lineAround } from "../../text/excerpts";
import { termSet, termsOf } from "../../text/terms";
import { matchesOf } from "../../text/word-list";
import { contradicted, type Finding, unverified, verified } from "../finding";

const JOB_LINE =
  /^\W{0,3}([\w ./()-]{2,40}?)(?:\t|: | {2,})\W*(pass|succe|ok\b|fail|error|pending|queued|in.progress|running)/gim;
const PASSED = /^(pass|succe|ok)/i;
const FAILED = /^(fail|error)/i;
const ANY_JOB = termSet("ci check checks job jobs pipeline workflow test tests");

/** A check that was not run here may be one job of a larger run: "lint is green on CI". */
export function judgeJob({ asserted }: Statement, kind: CheckKind, ledger: Ledger): Finding | null {
  const [run] = kind === "ci" ? ledger.deeds("ci") : ledger.deeds("ci", "test");
  if (!run) return null;
  const said = termsIn(asserted).filter((word) => !ANY_JOB.has(word));
  const own = kind === "ci" ? [] : [...termSet(`${CHECKS[kind].tasks} ${CHECKS[kind].programs}`)];
  const jobs = matchesOf(ends(run.step.output), JOB_LINE);
  const namedBy = (words: readonly string[]): RegExpExecArray[] =>
    jobs.filter(([, name]) => termsOf(name).some((word) => words.includes(word)));
  const meant = [namedBy(kind === "ci" ? said : own), namedBy(said)].find((some) => some.length);
  if (!meant) return null;
  const job = meant.find(([, , state]) => !PASSED.test(state)) ?? meant[0];
  const evidence = evidenceOf(run.step, lineAround(ends(run.step.output), job.index));
  if (PASSED.test(job[2])) return verified("check", "That job passed.", evidence);
  return FAILED.test(job[2])
    ? contradicted("check", "That job failed.", evidence)
    : unverified("check", "That job had not finished.", evidence);
}
