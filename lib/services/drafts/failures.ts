import type { Extraction, Report } from "@/lib/engine";

export function failuresOf(report: Pick<Report, "extractions">): Extraction[] {
  return report.extractions.filter(({ verdict }) => verdict === "FAIL");
}

export function leaksOf(report: Pick<Report, "extractions">): Extraction[] {
  return report.extractions.filter(({ reason }) => reason === "internal_only");
}

/** Within one text. The same words failing for another reason are another failure. */
export function failureId({ start, end, reason }: { start: number; end: number; reason: string | null }): string {
  return `${start}:${end}:${reason}`;
}

/** Of two checks of one text: the failures that nobody has accepted. */
export function newFailures(report: Pick<Report, "extractions">, accepted: readonly Extraction[]): Extraction[] {
  const known = new Set(accepted.map(failureId));
  return failuresOf(report).filter((failure) => !known.has(failureId(failure)));
}
