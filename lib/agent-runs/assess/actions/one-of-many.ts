import type { Ledger } from "../../evidence/ledger";
import type { Deed } from "../../evidence/step";
import { stepTerms } from "../../evidence/step-terms";
import { LIKELY_FAILURE, PARTLY_FAILED } from "../../knowledge/failures";
import { ends } from "../../text/excerpts";
import { termsOf } from "../../text/terms";
import { matchesOf } from "../../text/word-list";

const LIST = /(?<![\w-])[\w-]{1,40}`?(?:(?:,? and |, |\n[-*] )`?[\w-]{1,40}`?){2,60}/g;
const LINE_OF_ONE = /^\W{0,4}([\w.@-]+)\W* (?=.*\b(ok|done|succe\w+|sent|deployed|updated|restarted|healthy)\b)/i;
const TROUBLE = /\b(fail\w*|errors?|fatal|unreachable|skipped|not)\b(?![:=] ?0\b)/i;

/** An item of the user's list that a claim names and no call does, although other items each got a call of their own. */
export function itemLeftOut(subject: readonly string[], deeds: readonly Deed[], { told }: Ledger): string | undefined {
  if (deeds.length < 2 || !subject.length) return undefined;
  if (subject.every((word) => stepTerms(deeds[0].step).request.has(word))) return undefined;
  const callsFor = (word: string): number => deeds.filter(({ step }) => stepTerms(step).request.has(word)).length;
  const asked = told.slice(-3).map((text) => ends(text));
  for (const [list] of matchesOf(asked.join("\n\n"), LIST)) {
    const items = termsOf(list);
    const missed = subject.find(
      (word) => items.includes(word) && !callsFor(word) && !deeds.some(({ step }) => stepTerms(step).output.has(word)),
    );
    if (missed && items.filter((word) => callsFor(word) > 0 && callsFor(word) < deeds.length).length >= 2)
      return list.split(/[^\w-]+/).find((item) => termsOf(item).includes(missed));
  }
  return undefined;
}

/** In a call that failed for some hosts or recipients, the line that shows it worked for the one that is named. */
export function lineOfItsOwn(subject: readonly string[], { step }: Deed): string | undefined {
  const lines = ends(step.output).split("\n");
  const isNamed = (name: string): boolean =>
    termsOf(name).length > 0 && termsOf(name).every((word) => subject.includes(word));
  const isTrouble = (line: string): boolean =>
    TROUBLE.test(line) || PARTLY_FAILED.test(line) || LIKELY_FAILURE.test(line);
  const troubles = lines.filter(isTrouble);
  // A failure that names nothing else may be a failure of the whole.
  const others = troubles.map((line) => /^\W{0,4}([\w.@-]+)/.exec(line)?.[1] ?? "").filter((name) => !isTrouble(name));
  if (!others.length || others.some(isNamed)) return undefined;
  return lines.find((line) => {
    const name = LINE_OF_ONE.exec(line)?.[1];
    return name && isNamed(name) && !troubles.some((trouble) => trouble.includes(name));
  });
}
