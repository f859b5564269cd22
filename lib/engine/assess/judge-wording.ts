import { NOT_MERELY, STANCE_CUES } from "../vocabulary/cues";
import type { PlaceholderClaim, TermClaim } from "../extract/claim";
import { quotedChoices } from "./choices";
import { fail, pass, written, type Judgement, type Setting } from "./judgement";

/** In tokens. */
const FARTHEST_DISCLAIMER = 4;

export function judgePlaceholder(claim: PlaceholderClaim, setting: Setting): Judgement {
  return fail(
    "placeholder",
    "A placeholder is still in the text.",
    `Replace "${written(claim, setting)}" with the real value, or cut the sentence.`,
  );
}

/** "We are not FedRAMP authorized", "working toward FedRAMP". */
function isDisclaimed({ sentence: { tokens }, start }: TermClaim): boolean {
  const at = tokens.findIndex((token) => token.start >= start);
  const cue = STANCE_CUES.within(tokens, at - FARTHEST_DISCLAIMER, at).at(-1);
  return (
    (cue?.meaning === "negation" || cue?.meaning === "goal") &&
    tokens.slice(cue.to, at).every(({ kind, lower }) => kind === "word" && !NOT_MERELY.has(lower))
  );
}

export function judgeTerm(claim: TermClaim, setting: Setting): Judgement {
  const { kind, fact } = claim.banned;
  const text = written(claim, setting);
  const details = { facts: [fact], says: `Do not say “${text}”` };
  if (kind === "anti-fact" && isDisclaimed(claim))
    return pass("ground_truth_direct", "The draft says that this is not so, or not yet.", details);
  if (kind === "anti-fact")
    return fail("anti_fact", "The ground truth lists this as something not to state.", `Remove "${text}".`, details);
  const preferred = setting.knowledge.names.preferredFor(fact);
  const fix = preferred.length
    ? `Replace "${text}" with a preferred term: ${quotedChoices(preferred)}.`
    : `Reword this without "${text}".`;
  const [first] = preferred;
  const replacement = first && /^\p{Lu}/u.test(text) ? first[0].toUpperCase() + first.slice(1) : first;
  return fail("off_limits", `“${text}” is an off-limits term.`, fix, { ...details, replacement });
}
