import type { FigureClaim } from "../../extract/claim";
import { WEIGHT, type SubjectWord } from "../../extract/subject";
import { lowerAt } from "../../text/token";
import { termOf } from "../../words/terms";
import type { Question } from "../bind/candidate";
import { pairOf } from "../bind/pairs";
import type { Inquiry } from "./inquiry";

/** A table may have a column for the unit, as in "27 minutes", and the noun of the figure before is not this one's. */
function wordsOf(claim: FigureClaim, neighbours: readonly FigureClaim[]): SubjectWord[] {
  const { figure, subject, sentence } = claim;
  const last = sentence.tokens[figure.to - 1];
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
  const words = subject.words
    .filter(({ term }) => term.id !== unit?.id)
    .map((word) => (isTaken(word) ? { ...word, weight: Math.min(word.weight, WEIGHT.sentence) } : word));
  return [...(unit ? [{ term: unit, weight: WEIGHT.head, text: last.text }] : []), ...words].sort(
    (a, b) => b.weight - a.weight,
  );
}

export function questionOf(claim: FigureClaim, inquiry: Inquiry): Question {
  const { time, loose } = claim.timing;
  // "Last quarter" in a text about the sources counts from their day, and not from today.
  const isResolved = time?.kind === "relative" && !time.toDate && !inquiry.isAboutSources;
  return {
    claim,
    words: wordsOf(claim, inquiry.figuresIn(claim.sentence)),
    owners: inquiry.ownersOf(claim),
    time: isResolved ? { ...time, kind: "named" } : time,
    isDated: !loose,
    pair: pairOf(claim),
    settings: inquiry.setting.knowledge.settings,
  };
}
