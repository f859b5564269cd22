import { hasWord, lowerAt, type Run, type Token } from "../text/token";
import { OWNING_VERBS, SELF_DESCRIPTIONS } from "../vocabulary/citations";
import { WORLD_NOUNS } from "../vocabulary/cues";
import { FIRST_PERSON } from "../vocabulary/grammar";
import { OUTSIDE_RELATIONS } from "../vocabulary/names";
import type { Term } from "../words/terms";
import type { Reading } from "./reading";
import type { Stretch } from "./stretch";

/** "Us", but not the "US". */
export function isFirstPerson({ lower, text }: Token): boolean {
  return FIRST_PERSON.has(lower) && text !== "US";
}

/** The run holds the name of the company, or of one of its people or products. */
export function isOwnName({ names }: Reading, run: Run): boolean {
  return names.some(
    ({ from, to, meaning }) => from < run.to && run.from < to && /^(company|person|product)$/.test(meaning[0].kind),
  );
}

function hasOwnSubject({ terms }: Reading, { from, anchor, noun }: Stretch): boolean {
  for (let at = from; at < anchor.from; at++) if (terms[at]?.minor === false) return true;
  // The figure is the subject: "40 clinics joined".
  return anchor.from - from <= 1 && noun.to > noun.from;
}

/** Whether a figure's own part of the sentence speaks of the company: "we", "our", its name or its product's. */
export function speaksOfCompany(reading: Reading, stretch: Stretch): boolean {
  const { tokens } = reading;
  const from = hasOwnSubject(reading, stretch) ? stretch.from : stretch.leadFrom;
  for (let at = from; at < stretch.to; at++) {
    const next = lowerAt(tokens, at + 1);
    if (isFirstPerson(tokens[at]) && !WORLD_NOUNS.has(next)) return true;
    if (tokens[at].lower === "the" && SELF_DESCRIPTIONS.has(next)) return true;
  }
  return isOwnName(reading, { from, to: stretch.to });
}

/** "Cratemoor has 37 customers" is not about our customers, whatever its figure. */
export function otherOwner({ tokens, names, terms }: Reading, { from, anchor }: Stretch): Term | null {
  const name = names.findLast((each) => each.from >= from && each.to <= anchor.from);
  if (!name || name.from > from + 2 || !name.meaning.every(({ kind }) => OUTSIDE_RELATIONS.has(kind))) return null;
  const owns = tokens[name.to - 1].possessive || OWNING_VERBS.has(tokens[name.to].lower);
  return owns && !hasWord(tokens, FIRST_PERSON, name.to, anchor.to + 3) ? terms[name.from] : null;
}
