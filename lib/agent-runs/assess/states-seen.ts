import { isFigure } from "../claims/clauses";
import { before, hasWord, isLiteral, placeOfAny, placeOfWord, termsIn, type Token, wordAt } from "../claims/tokens";
import { itemsListed } from "../evidence/counts";
import { readingsOf } from "../evidence/readings";
import { changesFiles, evidenceOf, type Step } from "../evidence/step";
import { sharesTerm, stepTerms } from "../evidence/step-terms";
import { BE, EARLIER, NEGATIONS } from "../knowledge/grammar";
import { DIRTY_TREE, HEALTHY, REJECTS, SERVICE_NOUNS, STATUS_AFTER_COMMIT, UNHEALTHY } from "../knowledge/states";
import { ends, lineMatching } from "../text/excerpts";
import { isContentWord, termSet, termsOf } from "../text/terms";
import { phrasePattern, wordSet } from "../text/word-list";
import { judgeDeeds } from "./actions/judge-deeds";
import { about, type Case, contradicted, type Finding, type Rule, unverified, verified } from "./finding";

const CLEAN_TREE = / working (tree|directory|copy) is (now )?clean /;
const TREE_COMMAND = /git (status|commit|stash|reset|restore|checkout)/;
const EVERYTHING_UP = / everything is (back |now )?(up|running) /;
const BECOMING = new Set([...BE, "came", "looks", "look"]);
/** "Up" and "ready" tell of health only where they end the phrase: not in "up 3%" or "ready to merge". */
const LOOSE = wordSet("up ready out");
const AFTER_LOOSE = wordSet("and again fine now . ! )");
const SOME_ONLY = phrasePattern("other, others, rest, remaining, of, one");
const NOT_ABOUT_HEALTH = wordSet("commit push test lint send");
const NONE = wordSet("no none nothing without");
/** Each of the three kinds of state needs one of these. */
const TELLING_OF_A_STATE = new Set(["clean", ...HEALTHY, ...NONE]);
const QUALIFIERS = wordSet("longer new other further more");
const PADDING = termSet("known remaining left row");
const SETBACKS = new Set([...REJECTS, ...termSet("skipped dropped lost missing")]);
/** Things that make a call fail by being there at all. */
const FAILURES = termSet("conflict timeout deadlock violation collision mismatch");
const HAVING = wordSet("have has with");
const SEARCH = /^(git )?(grep|rg|ag|search)/i;

/** How things are said to stand: a service is healthy, the tree is clean, there are no duplicates. */
export const statesSeen: Rule = (the) => {
  const { asserted, sentence } = the.statement;
  if (!the.ledger.calls || the.found.some(({ kind }) => kind === "check" || kind === "state")) return [];
  if (!hasWord(asserted, TELLING_OF_A_STATE) || hasWord(sentence, EARLIER) || placeOfWord(asserted, "not") >= 0)
    return [];
  const affirmed = hasWord(asserted, NEGATIONS) ? null : (cleanTree(the) ?? healthy(the));
  const finding = affirmed ?? noneOf(the);
  return finding ? [finding] : [];
};

function cleanTree({ statement, ledger }: Case): Finding | null {
  if (!CLEAN_TREE.test(statement.words)) return null;
  const step = ledger.recentSteps(20).find((step) => TREE_COMMAND.test(step.request) || changesFiles(step));
  if (!step || !TREE_COMMAND.test(step.request))
    return unverified("state", "No call looked at the working tree after the latest change.");
  const dirty =
    step.request.includes("status") &&
    (!step.request.includes("commit") || STATUS_AFTER_COMMIT.test(step.request)) &&
    lineMatching(ends(step.output), DIRTY_TREE);
  return dirty
    ? contradicted("state", "The working tree has changes.", evidenceOf(step, dirty))
    : verified("state", "Git shows no changes.", evidenceOf(step));
}

function healthy(the: Case): Finding | null {
  const { statement, ledger, found } = the;
  const { asserted: tokens, words } = statement;
  const at = placeOfAny(tokens, HEALTHY, tellsOfHealth);
  if (at < 0 || found.some(({ kind }) => kind === "action")) return null;
  const { word } = tokens[at];
  const isRelease =
    word === "live" || word === "out" || (word === "available" && /^(on|in)$/.test(wordAt(tokens, at + 1)));
  const releases = isRelease ? ledger.deeds("deploy", "publish") : [];
  if (releases.length)
    return judgeDeeds(the, { word, kind: "deploy", voice: "done", negated: false, at, byNoun: false }, releases);

  const subject = termsIn(tokens.slice(0, at));
  if (
    word === "out" ||
    (word !== "live" &&
      word !== "healthy" &&
      !subject.some((noun) => SERVICE_NOUNS.has(noun)) &&
      !EVERYTHING_UP.test(words))
  )
    return null;
  const looks = ledger
    .recentSteps(20)
    .filter(
      ({ deeds, showsCode }) => !showsCode && !deeds.some(({ paths, kind }) => paths || NOT_ABOUT_HEALTH.has(kind)),
    );
  const names = subject.filter((word) => !SERVICE_NOUNS.has(word));
  const step = looks.find((step) => sharesTerm(step, names)) ?? looks[0];
  if (!step) return unverified("state", "No call looked at whether it is up.");
  const isOfSome = SOME_ONLY.test(words) || (tokens.some(isFigure) && !words.includes(" all ") && !isFullScore(tokens));
  const trouble = isOfSome ? null : troubleIn(step, subject, tokens.slice(0, at).filter(isLiteral));
  const finding = trouble
    ? contradicted("state", "The latest look shows that it is not.", evidenceOf(step, trouble))
    : verified("state", "The latest look shows no trouble.", evidenceOf(step));
  return about(finding, "whether the service is up");
}

function tellsOfHealth(tokens: readonly Token[], at: number): boolean {
  const endsThePhrase = !tokens[at + 1] || AFTER_LOOSE.has(wordAt(tokens, at + 1));
  return hasWord(before(tokens, at, 3), BECOMING) && (!LOOSE.has(tokens[at].word) || endsThePhrase);
}

/** "2/2 pods" is all of them. */
function isFullScore(tokens: readonly Token[]): boolean {
  return tokens.some(({ word }, at) => word === "/" && tokens[at - 1]?.text === tokens[at + 1]?.text);
}

/** In a list of services, only the lines of the one that is named count. */
function troubleIn(
  { output, outcome, request }: Step,
  subject: readonly string[],
  literals: readonly Token[],
): string | null {
  const lines = ends(output).split("\n");
  const names = subject.filter((word) => !SERVICE_NOUNS.has(word) && !request.includes(word));
  const exact = lines.filter((line) => literals.some(({ text }) => line.startsWith(`${text} `)));
  const own = exact.length ? exact : lines.filter((line) => termsOf(line).some((word) => names.includes(word)));
  return (
    lineMatching((own.length ? own : lines).join("\n"), UNHEALTHY) ?? (outcome.state === "ok" ? null : outcome.line)
  );
}

/** "No duplicates" is the figure 0, where a tool counted or searched for that very thing. */
function noneOf({ statement: { asserted: tokens }, ledger }: Case): Finding | null {
  const at = placeOfAny(tokens, NONE);
  // "203 stores have no coordinates" counts something else.
  if (
    at < 0 ||
    QUALIFIERS.has(wordAt(tokens, at + 1)) ||
    tokens.slice(0, at).some(isFigure) ||
    (at > 3 && HAVING.has(wordAt(tokens, at - 1)))
  )
    return null;
  const phrase = tokens.slice(at + 1, at + 5).filter(({ word }) => !BE.has(word) && word !== "any");
  const end = phrase.findIndex(({ kind, word }) => kind !== "code" && !isContentWord(word));
  const things = termsIn(phrase.slice(0, end < 0 ? 3 : end)).filter((word) => !PADDING.has(word));
  // In "no links are broken", the last word is what a tool would count.
  const counted =
    hasWord(tokens.slice(at + 2, at + 4), BE) && SETBACKS.has(things.at(-1) ?? "") ? things.slice(-1) : things;
  const isNamedBy = (label: readonly string[]): boolean =>
    counted.every((word) => label.includes(word) || (REJECTS.has(word) && label.some((other) => REJECTS.has(other))));
  if (!things.length) return null;

  const [latest] = ledger.recentSteps(1);
  const isTheFailure = things.length === 1 && FAILURES.has(things[0]) && latest?.outcome.state === "failed";
  if (isTheFailure && termsOf(latest.outcome.line).includes(things[0]) && !/\b(no|0)\b/i.test(latest.outcome.line))
    return contradicted("state", "The output shows some.", evidenceOf(latest));

  for (const step of ledger.recentSteps(6)) {
    if (changesFiles(step)) return null;
    const named = readingsOf(step).filter(({ label, unit }) => !unit && label.length <= 4 && isNamedBy(label));
    const printed = named.filter(({ derived }) => !derived);
    const areEmptyLists = named.every(({ derived, value }) => derived === "count" && value === 0);
    const counts = areEmptyLists ? named : printed;
    const isSearch = SEARCH.test(step.request) && things.every((word) => stepTerms(step).request.has(word));
    if (!counts.length && !isSearch) continue;
    const some = isSearch
      ? itemsListed(step).find((line) => things.every((word) => termsOf(line).includes(word)))
      : counts.every(({ value }) => value !== 0) && counts[0].line;
    return some
      ? contradicted("state", "The output shows some.", evidenceOf(step, some))
      : verified("state", "The output shows none.", evidenceOf(step, counts[0]?.line));
  }
  return null;
}
