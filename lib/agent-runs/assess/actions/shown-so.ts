import { ownsUpToFailure } from "../../claims/admissions";
import { type Statement, subjectOf } from "../../claims/statements";
import { hasWord } from "../../claims/tokens";
import type { Verb } from "../../claims/verb";
import { lineTellingOf } from "../../evidence/deed-told";
import type { Ledger } from "../../evidence/ledger";
import { lookUpOf, recordAround } from "../../evidence/records";
import { evidenceOf, type Step } from "../../evidence/step";
import { stepTerms } from "../../evidence/step-terms";
import { DOCUMENT } from "../../knowledge/files";
import { EARLIER } from "../../knowledge/grammar";
import { MONTHS } from "../../knowledge/measures";
import { STATES_SHOWN } from "../../knowledge/states";
import { FORESEEING_WORDS } from "../../knowledge/tools";
import { ends, lineMatching } from "../../text/excerpts";
import { stem, term, termsOf } from "../../text/terms";
import { phrasePattern } from "../../text/word-list";
import { type Case, type Finding, verified } from "../finding";

const SENT_FIELD = /"(\w+)_sent": ?(true|[1-9])/;
const HAS_HAPPENED = phrasePattern("was, were, been, now");
const PAST_PASSIVE = phrasePattern("was, were");

/** What a look-up shows to be so is so, whoever did it: "Your order was cancelled on Monday". */
export function shownSo({ statement, ledger }: Case, verb: Verb): Finding | null {
  const said = verb.byNoun ? verb.kind : verb.word.split("-")[0];
  const word = stem(said);
  const isOnRecord =
    statement.asserted.some(({ kind }) => kind === "number") ||
    (verb.voice === "described" && PAST_PASSIVE.test(statement.words));
  const onRecord = verb.voice === "described" ? inItsRecord(statement, ledger) : null;
  if (onRecord) return onRecord;
  const state = STATES_SHOWN.find(({ said }) => said.test(statement.words));
  for (const step of ledger.recentSteps()) {
    // A script that would print "Deployed" has only been read.
    if (step.outcome.state === "failed" || (step.showsCode && step.readOnly)) continue;
    const terms = stepTerms(step);
    if (isOnRecord && looksUpRecords(step) && terms.request.has(term(said)))
      return verified("action", "A tool looked this up.", evidenceOf(step));
    // A manual's "the service is deployed on merge" says how things are done, and not that it has been done.
    const needsThePast =
      step.readOnly && HAS_HAPPENED.test(statement.words) && DOCUMENT.test(step.request.slice(0, 300));
    const line =
      (terms.output.has(term(said)) && lineTellingOf(word, ends(step.output), needsThePast)) ||
      (state && step.readOnly && lineMatching(ends(step.output), state.shown));
    if (line) return verified("action", "A tool's output shows this.", evidenceOf(step, line));
  }
  return null;
}

/** `list_refunds` does, and `get_refund_quote` does not. */
function looksUpRecords({ readOnly, tool }: Step): boolean {
  return readOnly && !termsOf(tool).some((word) => FORESEEING_WORDS.has(word));
}

/** Whether a claim rests on a look-up, and not on the call that failed: it has a date, or the version after a rollback. */
export function outweighs({ evidence: shown }: Finding, { evidence: failure }: Finding, statement: Statement): boolean {
  const { identifiers, asserted } = statement;
  // The invitations of a meeting went out, whatever became of a post about it.
  const speaksOfIt = (text?: string | null): boolean =>
    subjectOf(statement).some((word) => termsOf(text ?? "").includes(word));
  if (speaksOfIt(SENT_FIELD.exec(shown?.excerpt ?? "")?.[1]) && !speaksOfIt(failure?.call)) return true;
  if ((shown?.message ?? 0) < (failure?.message ?? 0))
    return hasWord(asserted, MONTHS) || hasWord(asserted, EARLIER) || ownsUpToFailure(statement);
  const isLater = shown?.message !== failure?.message;
  return isLater && identifiers.length > 0 && identifiers.every(({ name }) => shown?.excerpt.includes(name));
}

/** "PAY-13 is assigned to Lee": the record of that id holds the name. */
function inItsRecord({ identifiers: [id], asserted }: Statement, ledger: Ledger): Finding | null {
  const found = id && lookUpOf(id.name, ledger);
  if (!found?.source.step) return null;
  const record = recordAround(found);
  const names = asserted.filter(({ kind, text }, at) => kind === "word" && at > 0 && /^[A-Z][a-z]+$/.test(text));
  return names.length && names.every(({ text }) => record.includes(text))
    ? verified("action", "A tool's output shows this.", evidenceOf(found.source.step, record))
    : null;
}
