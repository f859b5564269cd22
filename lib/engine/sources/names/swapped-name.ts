import { fail, written, type Judgement, type Setting } from "../../assess/judgement";
import type { NameClaim } from "../../extract/claim";
import { properNames } from "../../extract/names/proper-names";
import type { Run, Token } from "../../text/token";
import { WEEKDAYS } from "../../vocabulary/non-claims";
import { overlap, SAME_SLOT, slotLikeness } from "../bind/slots";
import type { Place } from "../read/place";
import type { Stretch } from "./name-trace";

const SAME_SENTENCE = 0.5;

const has = (tokens: readonly Token[], word: string): boolean =>
  tokens.some(({ lower }) => lower.startsWith(word.slice(0, 4)));

/** "Dana" and "Okafor", where a source has "Dana Okafor". */
function areOneName(tokens: readonly Token[], ...words: string[]): boolean {
  return properNames(tokens).some(({ from, to }) => words.every((word) => has(tokens.slice(from, to), word)));
}

export function saidOfAnother(claim: NameClaim, right: string, place: Place, setting: Setting): Judgement {
  const [evidence, text] = [place(), written(claim, setting)];
  return fail(
    "contradicts",
    `${evidence.source} says this of ${right}, not of ${text}.`,
    `Check "${text}" against ${evidence.source}.`,
    { evidence },
  );
}

/**
 * A name that the sources do hold is still wrong where the draft repeats one of their sentences with it in another
 * name's place.
 */
export function swappedName(
  claim: NameClaim,
  run: Run,
  stretches: readonly Stretch[],
  setting: Setting,
): Judgement | null {
  const ours = claim.sentence.tokens;
  // Titles may differ, so it is the last word of each name that is compared.
  const last = ours[run.to - 1].lower;
  const isDay = WEEKDAYS.has(last);
  const alike = stretches.filter(({ tokens }) => overlap(ours, tokens) >= SAME_SENTENCE);
  if (
    alike.some(({ tokens }) =>
      ours.slice(isDay ? run.to - 1 : run.from, run.to).every(({ lower }) => has(tokens, lower)),
    )
  )
    return null;
  for (const { tokens, place } of alike)
    for (const [at, token] of tokens.entries()) {
      if (
        !/^\p{Lu}\p{Ll}/u.test(token.text) ||
        at === 0 ||
        has(ours, token.lower) ||
        WEEKDAYS.has(token.lower) !== isDay
      )
        continue;
      const slot = slotLikeness(
        { tokens: ours, run: { from: run.to - 1, to: run.to } },
        { tokens, run: { from: at, to: at + 1 } },
      );
      if (slot < (isDay ? 1 : SAME_SLOT) || tokens[at + 1]?.capital) continue;
      // "Tarn" may well be "the Blue Herons", so one word is not told against several.
      if (!isDay && run.to === run.from + 1 && at > 1 && tokens[at - 1].capital && !has(ours, tokens[at - 1].lower))
        continue;
      if (!isDay && stretches.some((stretch) => areOneName(stretch.tokens, last, token.lower))) continue;
      return saidOfAnother(claim, token.text, place, setting);
    }
  return null;
}
