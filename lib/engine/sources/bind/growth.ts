import { textOf } from "../../text/token";
import type { Place } from "../read/place";
import type { ProseReading } from "../read/read-prose";
import { agreementOf } from "./agreement";
import type { Question } from "./candidate";
import { areOtherSubjects, coverage } from "./same-subject";
import { headsOf } from "./word-fit";

/** A percentage that follows from a sentence such as "ARR is $6.4M, up from $4.1M". */
export function growthIn(
  { claim, words, settings }: Question,
  reading: ProseReading,
): { formula: string; place: Place } | null {
  const sense = claim.direction?.sense;
  if (claim.role !== "change" || claim.figure.kind !== "percent" || claim.stance !== "actual") return null;
  for (const { figure, movement, subject, sentence, stance } of reading.figures) {
    const old = movement?.end === "from" ? figure : null;
    const now =
      old &&
      (movement!.other ??
        reading.figures.findLast(
          (other) => other.sentence === sentence && other.figure.to <= old.from && other.figure.kind === old.kind,
        )?.figure);
    if (
      !old?.value ||
      !now ||
      old.kind === "percent" ||
      stance !== "actual" ||
      sense !== (now.value > old.value ? "up" : "down")
    )
      continue;
    const value = Math.abs((100 * (now.value - old.value)) / old.value);
    const isSame = coverage(headsOf(words), subject.words, 0.25) >= 0.5 && !areOtherSubjects(claim.subject, subject);
    if (!isSame || !agreementOf(claim.figure, { kind: "percent", value, step: 0 }, settings)) continue;
    const [from, to] = [old, now].map((each) => textOf(sentence.tokens, each));
    return {
      formula: `(${to} − ${from}) ÷ ${from} = ${sense === "up" ? "" : "−"}${value.toFixed(1)}%`,
      place: reading.placeOf(sentence),
    };
  }
  return null;
}
