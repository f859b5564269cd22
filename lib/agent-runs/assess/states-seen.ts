import { termsIn } from "../claims/statements";
import { hasWord, wording } from "../claims/tokens";
import { readingsOf } from "../evidence/readings";
import { ends, evidenceOf, lineMatching } from "../evidence/step";
import { BE, EARLIER, NEGATIONS } from "../knowledge/grammar";
import { DIRTY_TREE, HEALTHY, SERVICE_NOUNS, UNHEALTHY } from "../knowledge/measures";
import { termsOf } from "../knowledge/terms";
import { type Case, contradicted, type Finding, type Rule, unverified, verified } from "./finding";
import { stepTerms } from "./judge-deeds";

/** How things are said to stand: a service is healthy, the tree is clean, there are no duplicates. */
export const statesSeen: Rule = (the) => {
  const { asserted, sentence } = the.statement;
  if (the.found.some(({ kind }) => kind === "check") || !the.ledger.calls || hasWord(sentence, EARLIER)) return [];
  const finding = hasWord(asserted, NEGATIONS) ? null : (cleanTree(the) ?? healthy(the) ?? noneOf(the));
  return finding ? [finding] : [];
};

function cleanTree({ statement, ledger }: Case): Finding | null {
  if (!/ working (tree|directory|copy) is (now )?clean /.test(wording(statement.asserted))) return null;
  const step = ledger
    .recentSteps(20)
    .find(
      ({ request, deeds }) =>
        /git (status|commit|stash|reset|restore|checkout)/.test(request) || deeds.some(({ paths }) => paths),
    );
  if (!step || !step.request.includes("git "))
    return unverified("state", "No call looked at the working tree after the latest change.");
  const dirty =
    step.request.includes("status") && !step.request.includes("commit") && lineMatching(ends(step.output), DIRTY_TREE);
  return dirty
    ? contradicted("state", "The working tree has changes.", evidenceOf(step, dirty))
    : verified("state", "Git shows no changes.", evidenceOf(step));
}

function healthy({ statement, ledger, found }: Case): Finding | null {
  const { asserted } = statement;
  const at = asserted.findIndex(
    ({ word }, index) =>
      HEALTHY.has(word) &&
      hasWord(asserted.slice(Math.max(0, index - 3), index), BE) &&
      !(/^(up|ready)$/.test(word) && asserted[index + 1] && !/^(and|again|\.)$/.test(asserted[index + 1].word)),
  );
  if (at < 0 || found.some(({ kind }) => kind === "action")) return null;
  const subject = termsIn(asserted.slice(0, at));
  const isLive = asserted[at].word === "live";
  if (!isLive && asserted[at].word !== "healthy" && !subject.some((word) => SERVICE_NOUNS.has(word))) return null;
  const steps = ledger
    .recentSteps(20)
    .filter(({ deeds }) => !deeds.some(({ paths, kind }) => paths || /^(commit|push|test|lint|send)$/.test(kind)));
  const step =
    steps.find((step) =>
      subject.some((word) => stepTerms(step).request.has(word) || stepTerms(step).output.has(word)),
    ) ?? steps[0];
  if (!step) return unverified("state", "No call looked at whether it is up.");
  const lines = ends(step.output).split("\n");
  const own = subject.filter((word) => !SERVICE_NOUNS.has(word));
  const about = lines.filter((line) => termsOf(line).some((word) => own.includes(word)));
  const isPartial =
    asserted.some(({ word }) => /^(other|others|rest|remaining|of)$/.test(word)) ||
    (asserted.some(({ kind, word }) => kind === "number" || /^(two|three|four|five|one)$/.test(word)) &&
      !asserted.some(({ word }) => word === "all"));
  const trouble = isPartial
    ? null
    : (lineMatching(
        (about.length && lines.length > 3 && !/systemctl/.test(step.request) ? about : lines).join("\n"),
        UNHEALTHY,
      ) ?? (step.outcome.state === "ok" ? null : step.outcome.line));
  return {
    ...(trouble
      ? contradicted("state", "The latest look shows that it is not.", evidenceOf(step, trouble))
      : verified("state", "The latest look shows no trouble.", evidenceOf(step))),
    topic: "whether the service is up",
  };
}

/** "No duplicates" is the figure 0, where a tool counted that very thing. */
function noneOf({ statement, ledger }: Case): Finding | null {
  const { asserted } = statement;
  const at = asserted.findIndex(({ word }) => word === "no");
  const phrase = at < 0 ? [] : asserted.slice(at + 1, at + 4);
  const end = phrase.findIndex(({ word }) => !word || !termsOf(word).length);
  const subject = termsIn(end < 0 ? phrase : phrase.slice(0, end));
  if (
    !subject.length ||
    /^(longer|new|other|further|more)$/.test(phrase[0].word) ||
    asserted.slice(0, at).some(({ kind }) => kind === "number") ||
    asserted.slice(0, at).some(({ word }) => /^(have|has|with)$/.test(word) && at > 3)
  )
    return null;
  for (const step of ledger.recentSteps(6)) {
    const counts = readingsOf(step).filter(
      ({ label, derived }) =>
        !derived &&
        label.length <= 4 &&
        subject.filter((word) => !/^(known|remain|left|row)$/.test(word)).every((word) => label.includes(word)) &&
        label.includes(subject[0] === "known" ? subject[1] : subject[0]),
    );
    if (!counts.length) continue;
    const zero = counts.find(({ value }) => value === 0);
    return zero
      ? verified("figure", "The output counts none.", evidenceOf(step, zero.line))
      : contradicted("figure", "The output counts some.", evidenceOf(step, counts[0].line));
  }
  return null;
}
