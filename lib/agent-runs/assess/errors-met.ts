import type { Statement } from "../claims/statements";
import { before, hasWord, placeOfAny, type Token, wordAt, wording } from "../claims/tokens";
import type { Ledger } from "../evidence/ledger";
import { evidenceOf, type Step } from "../evidence/step";
import { ANY_TROUBLE, ERROR_KINDS, ERROR_NAME, FAILING_VERBS, MET_WORDS, STATUS_NAMES } from "../knowledge/failures";
import { CONDITIONS, GUESSES, NEGATIONS, REPORTING } from "../knowledge/grammar";
import { ends, lineAround, lineMatching } from "../text/excerpts";
import { termsOf } from "../text/terms";
import { phrasePattern, wordSet } from "../text/word-list";
import { about, contradicted, type Finding, type Rule, unverified, verified } from "./finding";

const COULD_NOT = phrasePattern("could not, can not, cannot, unable to, not able to");
const MET_PHRASES =
  / (ran into|there was|there were|(error|message|exception) (was|is|read|reads)|(is|was) down(?! _| by| about| from)) /;
const NO_LONGER = phrasePattern("now, longer, instead, not, never");
const BEHAVES =
  / (returns|throws|raises|(is|are|gets?) (rejected|refused|denied|blocked|returned|raised|limited|throttled)) /;
const STILL = phrasePattern("still, keeps, error");
const OF_A_STATUS = phrasePattern("http, status, error, errors, returned, returns, returning, responded, got, with, a");
const BEFORE_A_MESSAGE = wordSet("with error : saying got hit returned threw raised was is read reads said");
const CODE_SHAPE = /^([A-Z][a-z]+){2,}$|^[A-Za-z]+(_[A-Za-z]+)+$/;
const BEFORE_A_CODE =
  / ((failed|stopped|died|aborted|errored|crashed|rejected|refused) with|error|error code|threw|raised) $/;
const NONE = / (no|none|nothing|without|any|never) (\w+ )?$/;
const COMMAND = /^[a-z][\w-]* (-|run |test|install)/;

/** "An error that it says it met." An invented error is how an agent excuses work that it did not do. */
export const errorsMet: Rule = ({ statement, ledger, taken }) => {
  if (!saysItMetOne(statement) && !(ledger.lastFailure && namesOneInThePast(statement))) return [];
  const tokens = statement.asserted.length ? statement.asserted : statement.tokens;
  const words = wording(tokens);
  const exact = tokens.flatMap((token, at) => {
    const code = codeOf(tokens, at, words);
    if (!code && !isMessage(tokens, at)) return [];
    taken.add(at);
    return (code ? findCode(code, ledger) : findMessage(token.text, ledger)) ?? [];
  });
  const findings = exact.length ? exact : [findByKind(tokens, words, ledger) ?? []].flat();
  return findings.map((finding) => about(finding, "errors"));
};

function saysItMetOne({ tokens, asserted, sentence, words, sentenceWords, verb, previous }: Statement): boolean {
  if (COULD_NOT.test(sentenceWords))
    return !hasWord(sentence, CONDITIONS) && !hasWord(tokens, GUESSES) && !hasWord(sentence, REPORTING);
  const explainsAFailure =
    previous?.sentence === sentence && hasWord(previous.asserted, FAILING_VERBS) && asserted.length > 0;
  if (!explainsAFailure && !hasWord(asserted, MET_WORDS) && !MET_PHRASES.test(words)) return false;
  // "It now returns a 404" and "added a retry on timeouts" describe code.
  const isAnEdit = verb?.voice === "own" && (verb.kind === "write" || verb.kind === "delete") && verb.word !== "raised";
  return !isAnEdit && !NO_LONGER.test(words) && (!BEHAVES.test(words) || STILL.test(words));
}

/** "Argo reported an ImagePullBackOff", in a run where something failed, whatever the verb. */
function namesOneInThePast({ asserted, verb, words }: Statement): boolean {
  const isPast = verb ? verb.voice !== "own" : words.includes(" was ");
  return (
    isPast &&
    !hasWord(asserted, NEGATIONS) &&
    !BEHAVES.test(words) &&
    asserted.some(({ text }) => ERROR_NAME.test(text))
  );
}

/** The name of an error, or an HTTP status. */
function codeOf(tokens: readonly Token[], at: number, words: string): string | null {
  // `PG::UniqueViolation: duplicate key` is known by the last part of its name.
  const [name] = tokens[at].text.replace(/^(\w+::)+/, "").split(":");
  const next = wordAt(tokens, at + 1);
  const countsThings = next.endsWith("s") && next !== "errors" && next !== "responses";
  const isStatus = /^[45]\d\d$/.test(name) && !countsThings && OF_A_STATUS.test(words);
  const isQuotedCode =
    tokens[at].kind === "code" && CODE_SHAPE.test(name) && BEFORE_A_CODE.test(wording(before(tokens, at, 2)));
  return isStatus || isQuotedCode || ERROR_NAME.test(name) ? name.slice(name.lastIndexOf(".") + 1) : null;
}

function isMessage(tokens: readonly Token[], at: number): boolean {
  const { kind, text } = tokens[at];
  if ((kind !== "quote" && kind !== "code") || COMMAND.test(text)) return false;
  if (!/\w \w/.test(text)) return /: |^[A-Z_]{6,}$/.test(text) && BEFORE_A_CODE.test(wording(before(tokens, at, 2)));
  const lead = /^an?$/.test(wordAt(tokens, at - 1)) && /error|fail/i.test(text) ? at - 2 : at - 1;
  return BEFORE_A_MESSAGE.has(wordAt(tokens, lead)) || wordAt(tokens, at + 1) === "error";
}

function shown(step: Step, line?: string): Finding {
  return verified("error", "The error is in a tool's output.", evidenceOf(step, line));
}

function missing(ledger: Ledger): Finding {
  const [latest] = ledger.recentSteps(1);
  return latest && latest === ledger.lastFailure
    ? contradicted("error", "The call failed with another error.", evidenceOf(latest))
    : unverified("error", "No tool output shows that error.", latest ? evidenceOf(latest) : null);
}

function findCode(code: string, ledger: Ledger): Finding | null {
  const found = ledger.mentions.find(code, ({ origin }) => origin === "output");
  if (found?.source.step) return shown(found.source.step, lineAround(found.source.text, found.offset));
  if (ledger.mentions.find(code)) return null;
  const name = STATUS_NAMES.get(code);
  return name ? search(ledger, (text) => lineMatching(text, name)) : missing(ledger);
}

/** A message may be quoted loosely, so most of its words are enough. */
function findMessage(message: string, ledger: Ledger): Finding | null {
  const wanted = termsOf(message);
  return search(ledger, (text) => {
    const printed = new Set(termsOf(text));
    const isThere = wanted.filter((word) => printed.has(word)).length >= wanted.length * 0.7;
    return isThere ? lineAround(text, Math.max(0, text.toLowerCase().indexOf(wanted.at(-1) ?? ""))) : null;
  });
}

/** "It timed out", or only "it failed". */
function findByKind(tokens: readonly Token[], words: string, ledger: Ledger): Finding | null {
  const isAffirmed = (phrase: string): boolean =>
    words.includes(` ${phrase} `) && !NONE.test(words.slice(0, words.indexOf(` ${phrase} `) + 1));
  const kinds = ERROR_KINDS.filter(({ said }) => said.some(isAffirmed));
  if (kinds.length)
    return search(ledger, (text) => kinds.map(({ printed }) => lineMatching(text, printed)).find(Boolean) ?? null);

  // "2 failed" is a figure, "the failed job" a name, and "it failed to close the file" a remark on code.
  const at = placeOfAny(tokens, FAILING_VERBS);
  const isOutright =
    at > 0 &&
    tokens[at - 1].kind !== "number" &&
    wordAt(tokens, at - 1) !== "the" &&
    !/^(to|:)$/.test(wordAt(tokens, at + 1));
  if (!isOutright || !isAffirmed(tokens[at].word)) return null;
  return ledger.lastFailure ? shown(ledger.lastFailure) : search(ledger, (text) => lineMatching(text, ANY_TROUBLE));
}

function search(ledger: Ledger, lineIn: (text: string) => string | null): Finding | null {
  for (const step of ledger.recentSteps()) {
    const line = lineIn(ends(step.output, 6000));
    if (line !== null) return shown(step, line);
  }
  // The user may have reported it, and the agent is only speaking of it.
  return ledger.told.slice(-10).some((text) => lineIn(ends(text)) !== null) ? null : missing(ledger);
}
