import { subjectOf } from "../claims/statements";
import { ends } from "../text/excerpts";
import { termsOf } from "../text/terms";
import { wordSet } from "../text/word-list";
import type { Case } from "./finding";

const HISTORY =
  /^(git|gh|glab|hg|jj) .{0,40}\b(log|show|diff|view|list|compare)\b|changelog|commits|pull.?request|\bdiff\b|history|activity/i;
const OF_CONTENT = wordSet("write delete move revert install migrate merge close ship other");
const SHARE_SHOWN = 0.5;

/** "- Fixed the login crash", in a summary of commits that the agent has read, tells of other people's work. */
export function retellsHistory({ statement, ledger }: Case): boolean {
  const { verb, asserted } = statement;
  if (!verb || !OF_CONTENT.has(verb.kind) || asserted.some(({ word }) => word === "i") || ledger.lastCodeChange)
    return false;
  const subject = subjectOf(statement);
  if (!subject.length && verb.at > 0) return false;
  return ledger.recentSteps().some(({ readOnly, request, output }) => {
    if (!readOnly || !HISTORY.test(request.slice(0, 200))) return false;
    const shown = termsOf(ends(output, 6000));
    return subject.filter((word) => shown.includes(word)).length >= subject.length * SHARE_SHOWN;
  });
}
