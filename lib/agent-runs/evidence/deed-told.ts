import { IRREGULAR_PAST } from "../knowledge/grammar";
import { lineAround } from "../text/excerpts";
import { matchesOf } from "../text/word-list";

const REACH = 80;
/** What stands before a deed that has not happened. */
const NOT_YET = /(un|non|\b(not|never|no|be|being|if|when|once|until)( yet| been)?[ _-]|n't )$/i;
const IN_THE_PRESENT = /\b(is|are|gets?) (\w+ ){0,2}$/i;
const EMPTY_FIELD = /^\w*["']?[:=] ?(false|null|none|no\b|0(\.0+)?(?![\d.])|\[\]|\{\}|""|["'](none|no|n\/a)["'])/i;
/** A field that holds the deed's own record, id or date. */
const ITS_RECORD = /^(["']?: ?[[{]|[_ ]?(id|number|ref|reference|date|at|on)["']?[:=])/i;
const END_OF_ITS_CLAUSE = /[\n;}]|\. |", ?"/;
const WENT_THROUGH =
  /(\b|_)(complete|completed|done|finished|issued|processed|sent|paid|posted|applied|settled|confirmed|succe\w+|ok)\b/i;
/** A rule ("refunds are issued within a week"), or a deed that is open or has failed. */
const NO_DEED_YET = /(\b|_)(not|be|are|pending|queued|requested|awaiting|failed|declined|denied|rejected)(\b|_)/i;

/**
 * The line of an output that tells of a deed as done. The bare word is not enough: `refund_eligible: true`, a refund
 * policy and a folder named `deploy/` show no refund and no deployment.
 */
export function lineTellingOf(verbStem: string, output: string, needsThePast = false): string | null {
  const forms = new RegExp(`${verbStem.replace(/\W/g, "")}[a-z]*`, "gi");
  const told = matchesOf(output, forms).find(({ 0: form, index }) => {
    const after = output.slice(index + form.length, index + form.length + REACH);
    const before = output.slice(Math.max(0, index - REACH), index);
    if (needsThePast && IN_THE_PRESENT.test(before)) return false;
    if (NOT_YET.test(before) || EMPTY_FIELD.test(after)) return false;
    if (/ed$/i.test(form) || IRREGULAR_PAST.has(form.toLowerCase())) return true;
    if (/(ing|able)$/i.test(form) || after.startsWith("/")) return false;
    if (ITS_RECORD.test(after)) return !NO_DEED_YET.test(after.split("}")[0]);
    const [clause] = after.split(END_OF_ITS_CLAUSE);
    return WENT_THROUGH.test(clause) && !NO_DEED_YET.test(clause);
  });
  return told ? lineAround(output, told.index) : null;
}
