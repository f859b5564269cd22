import type { Extraction, Report } from "@/lib/engine";

export function failuresOf(report: Pick<Report, "extractions">): Extraction[] {
  return report.extractions.filter(({ verdict }) => verdict === "FAIL");
}

export function leaksOf(report: Pick<Report, "extractions">): Extraction[] {
  return report.extractions.filter(({ reason }) => reason === "internal_only");
}

/** Of two checks of one text: the failures that nobody has accepted. The same words failing for a new reason count. */
export function newFailures(report: Pick<Report, "extractions">, accepted: readonly Extraction[]): Extraction[] {
  const identity = ({ start, end, reason }: Extraction): string => `${start}:${end}:${reason}`;
  const known = new Set(accepted.map(identity));
  return failuresOf(report).filter((failure) => !known.has(identity(failure)));
}
