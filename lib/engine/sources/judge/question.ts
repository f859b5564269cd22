import type { FigureClaim } from "../../extract/claim";
import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { lowerAt } from "../../text/token";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import { UNITS } from "../../vocabulary/units";
import { termOf } from "../../words/terms";
import type { Question } from "../bind/candidate";
import { plainOwnerOf } from "../bind/other-owner";
import { OWNER } from "../bind/owners";
import { pairOf } from "../bind/pairs";
import { isDatedByNextLabel } from "../bind/periods";
import { VERBS_AND_NOUNS } from "../vocabulary";
import type { Inquiry } from "./inquiry";
import { formOf } from "../names/name-trace";

/** A table may have a column for the unit, as in "27 minutes", and the noun of the figure before is not this one's. */
function wordsOf(claim: FigureClaim, neighbours: readonly FigureClaim[]): SubjectWord[] {
  const { figure, subject, sentence } = claim;
  const [last, next] = [sentence.tokens[figure.to - 1], sentence.tokens[figure.to]];
  if (next && VERBS_AND_NOUNS.has(next.lower) && figure.kind === "count")
    return [{ term: termOf(next.lower), weight: WEIGHT.head, text: next.text }];
  const unit =
    figure.unit && last.kind === "word" && figure.form === "plain" && last.lower.length > 2 ? termOf(last.lower) : null;
  if (!unit && !subject.counted) return subject.words;
  const others = neighbours.filter((other) => other !== claim && other.subject.counted !== subject.counted);
  const isTaken = ({ term, text }: SubjectWord): boolean =>
    others.some(
      (other) =>
        other.subject.counted?.id === term.id &&
        [0, 1].some((gap) => lowerAt(sentence.tokens, other.figure.to + gap) === text.toLowerCase()),
    );
  const isTally = figure.unit === UNITS.point && !claim.direction;
  // "12 mm of rain" is about rain.
  const measured = lowerAt(sentence.tokens, figure.to + 1) === "of" ? lowerAt(sentence.tokens, figure.to + 2) : null;
  const words = subject.words
    .filter(({ term }) => term.id !== unit?.id)
    .map((word) => {
      if (isTaken(word)) return { ...word, weight: Math.min(word.weight, WEIGHT.sentence) };
      if (word.text.toLowerCase() === measured) return { ...word, weight: Math.max(word.weight, WEIGHT.borrowed) };
      return isTally ? { ...word, weight: Math.min(word.weight, WEIGHT.clause) } : word;
    });
  return [...(unit ? [{ term: unit, weight: WEIGHT.head, text: last.text }] : []), ...words].sort(
    (a, b) => b.weight - a.weight,
  );
}

export function questionOf(claim: FigureClaim, inquiry: Inquiry): Question {
  const { time, loose } = claim.timing;
  // "Last quarter" in a text about the sources counts from their day, and not from today.
  const isResolved = time?.kind === "relative" && !time.toDate && !inquiry.isAboutSources;
  const { tokens } = claim.sentence;
  const neighbours = inquiry.figuresIn(claim.sentence);
  // Nor does anyone know which week its "on Friday" is in.
  const isWeekday = inquiry.isAboutSources && time !== null && WEEKDAYS.has(lowerAt(tokens, time.to - 1));
  const periods = new Set(neighbours.map(({ timing }) => timing.time));
  const isUnplaced =
    time !== null &&
    !loose &&
    periods.size < neighbours.length &&
    periods.size + Number(claim.timing.others.length > 1) > 1 &&
    tokens.some(({ lower }) => lower === "respectively");
  const plainOwner = plainOwnerOf(claim, inquiry.draftOwners);
  const owners = inquiry.ownersOf(claim);
  const isStrange = (name: readonly string[]): boolean => name.every((word) => !formOf(word, inquiry.shelf));
  const isNameAtFault = inquiry.isAboutSources && plainOwner && isStrange(plainOwner);
  return {
    claim,
    // A currency sign hints at a price among facts, but would make every sum of money a cost here.
    words: wordsOf(claim, neighbours).filter(({ text }) => /[\p{L}\d]/u.test(text)),
    neighbours,
    owners,
    hasStrangeOwner: owners.some(({ words, weight }) => weight === OWNER.subject && isStrange(words)),
    untraced: isNameAtFault ? plainOwner : null,
    plainOwner: isNameAtFault ? null : plainOwner,
    time: isUnplaced || isDatedByNextLabel(claim) || isWeekday ? null : isResolved ? { ...time, kind: "named" } : time,
    isUnplaced,
    isDated: !loose,
    pair: pairOf(claim),
    settings: inquiry.setting.knowledge.settings,
  };
}
