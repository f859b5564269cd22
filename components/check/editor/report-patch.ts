import type { Extraction, Report } from "@/lib/engine";

/**
 * A report, less the claims that it shares with the one before. An edit changes few of a long draft's claims, and
 * receiving them all would hold up the page.
 */
export interface ReportPatch {
  /** Its extractions are only those between the kept ones. */
  report: Report;
  /** How many claims at the start are as they were. */
  keptBefore: number;
  /** How many at the end have only moved, and by how much. */
  keptAfter: number;
  shift: Shift;
}

interface Shift {
  characters: number;
  lines: number;
}

function moved(claim: Extraction, { characters, lines }: Shift): Extraction {
  return { ...claim, start: claim.start + characters, end: claim.end + characters, line: claim.line + lines };
}

const areSame = (a: Extraction, b: Extraction): boolean => JSON.stringify(a) === JSON.stringify(b);

export function patchFor(report: Report, earlier: readonly Extraction[]): ReportPatch {
  const claims = report.extractions;
  const most = Math.min(claims.length, earlier.length);
  const [now, was] = most > 0 ? [claims.at(-1)!, earlier.at(-1)!] : [];
  const shift =
    now && was ? { characters: now.start - was.start, lines: now.line - was.line } : { characters: 0, lines: 0 };
  let [keptBefore, keptAfter] = [0, 0];
  while (keptBefore < most && areSame(earlier[keptBefore], claims[keptBefore])) keptBefore++;
  while (
    keptBefore + keptAfter < most &&
    areSame(moved(earlier.at(-1 - keptAfter)!, shift), claims.at(-1 - keptAfter)!)
  )
    keptAfter++;
  const extractions = claims.slice(keptBefore, claims.length - keptAfter);
  return { report: { ...report, extractions }, keptBefore, keptAfter, shift };
}

export function applyPatch(
  { report, keptBefore, keptAfter, shift }: ReportPatch,
  earlier: readonly Extraction[],
): Report {
  const after = earlier.slice(earlier.length - keptAfter).map((claim) => moved(claim, shift));
  return { ...report, extractions: [...earlier.slice(0, keptBefore), ...report.extractions, ...after] };
}
