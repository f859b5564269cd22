import { claimsOf } from "../extract/claims";
import { readCode, type Document } from "../text/document";
import { overlaps } from "../text/token";
import { Assessor, type Assessment } from "./assessor";
import { isTooExactForChance } from "./internal-only";
import type { Setting } from "./judgement";

function isLeak({ claim, judgement, fit }: Assessment): boolean {
  if (judgement.reason !== "internal_only") return false;
  // A name in inline code has been found with its sentence.
  if (claim.kind === "name") return claim.sentence.paragraph.kind === "code";
  // Code is full of small numbers, and some will equal an internal one.
  return claim.kind !== "figure" || fit?.firm === true || isTooExactForChance(claim.figure);
}

/** Code holds no claim, but an external draft must not give an internal name or value away in it. */
export function leaksInCode(document: Document, setting: Setting): Assessment[] {
  const { rules, names, entries } = setting.knowledge;
  if (setting.audience !== "external") return [];
  const code = readCode(document);
  if (!code.sentences.length || !entries.some(({ fact }) => fact.internal)) return [];
  const leaks: Assessment[] = [];
  for (const assessment of new Assessor(setting, []).assessAll(claimsOf(code, rules, names)))
    if (isLeak(assessment)) leaks.push(assessment);
  // A name of one word is found both as a name and inside an identifier.
  leaks.sort((a, b) => a.claim.start - b.claim.start);
  return leaks.filter(({ claim }, i) => i === 0 || !overlaps(claim, leaks[i - 1].claim));
}
