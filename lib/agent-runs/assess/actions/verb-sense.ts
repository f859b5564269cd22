import { isHash } from "../../claims/names";
import { subjectOf } from "../../claims/statements";
import { hasWord } from "../../claims/tokens";
import type { Verb } from "../../claims/verb";
import type { Deed } from "../../evidence/step";
import { sharesTerm } from "../../evidence/step-terms";
import type { ActionKind } from "../../knowledge/actions";
import { ends } from "../../text/excerpts";
import { wordSet } from "../../text/word-list";
import type { Case } from "../finding";

// Some verbs have a second sense, and what the run has done shows which is meant.

const HANDING_OVER = wordSet("shared delivered");
const TO_SOMEONE = wordSet("to with");
const WITH_THE_REMOTE = / (with|to) (origin|github|gitlab|the remote) /;
const SENT_BY_A_CALL = Object.entries({ trade: "orders?", pay: "payment|transfer|payout", refund: "refund" }).map(
  ([kind, nouns]) => ({
    kind: kind as ActionKind,
    said: new RegExp(` sent (\\w+ ){0,3}(${nouns}) ($|_ |[.,(] |for |of |at )`),
  }),
);

/** After a merge has stopped, "I resolved it" tells of an edit, and of no ticket. */
export function resolvesAConflict({ ledger }: Case, { word }: Verb): boolean {
  const stopped = word === "resolved" && !ledger.deeds("close").length ? ledger.lastFailure : null;
  return stopped !== null && ends(stopped.output).includes("CONFLICT");
}

/** "I shared my findings in `notes.md`" names no one to whom anything was sent. */
export function handsOverAFile({ statement: { files, asserted }, ledger }: Case, { word }: Verb): boolean {
  return (
    HANDING_OVER.has(word) &&
    !hasWord(asserted, TO_SOMEONE) &&
    files.some(({ name }) => ledger.deedsOnFile(name).length)
  );
}

/** "The fix landed in 3fa91c2" tells of no merge, and "I sent the order" of no message. */
export function kindMeant({ statement, ledger }: Case, { word }: Verb, listed: ActionKind): ActionKind {
  if (word === "landed" && statement.identifiers.some(({ name }) => isHash(name)) && !ledger.deeds("merge").length)
    return "commit";
  if (word === "synced" && WITH_THE_REMOTE.test(statement.words) && ledger.deeds("push").length) return "push";
  const loadedIt = ({ step }: Deed): boolean => sharesTerm(step, subjectOf(statement));
  if (word === "reloaded" && !ledger.deeds(listed).length && ledger.deeds("load").some(loadedIt)) return "load";
  const sent = listed === "send" ? SENT_BY_A_CALL.find(({ said }) => said.test(statement.words)) : undefined;
  return sent && ledger.deeds(sent.kind).length ? sent.kind : listed;
}
