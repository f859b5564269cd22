import type { Span } from "../text/token";
import type { Audience, Extraction, Report } from "./report";

const MOST_FLAGGED = 20;

function numberLines(text: string, inOrder: readonly Extraction[]): void {
  const breaks = /\n|\r(?!\n)/g;
  const nextLine = (): number => (breaks.test(text) ? breaks.lastIndex : Infinity);
  let line = 1;
  let next = nextLine();
  for (const extraction of inOrder) {
    for (; next <= extraction.start; next = nextLine()) line++;
    extraction.line = line;
  }
}

function flagOf(failures: readonly Extraction[]): string {
  const listed = failures
    .slice(0, MOST_FLAGGED)
    .map(({ value, line, explanation }) => `- "${value}" (line ${line}): ${explanation}`);
  const more = failures.length > MOST_FLAGGED ? [`- and ${failures.length - MOST_FLAGGED} more`] : [];
  return [
    `⚠️ flagged: ${failures.length === 1 ? "1 claim" : `${failures.length} claims`} failed the check.`,
    ...listed,
    ...more,
  ].join("\n");
}

export function inReadingOrder(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}

/** It passes, yet a person must look before it goes out. */
export function isHeld({ verdict, label }: Extraction): boolean {
  return verdict === "PASS" && label === "VERIFY_REQUIRED";
}

export function buildReport(
  text: string,
  { extractions, gates }: Pick<Report, "extractions" | "gates">,
  audience: Audience,
  asOf: string,
): Report {
  extractions.sort(inReadingOrder);
  numberLines(text, extractions);
  const failures = extractions.filter(({ verdict }) => verdict === "FAIL");
  const pass = failures.length === 0;
  return {
    verdict: pass ? "PASS" : "FAIL",
    pass,
    fails: failures.length,
    blocks_publish: (!pass || extractions.some(isHeld)) && audience !== "internal",
    regeneration_count: 0,
    audience,
    as_of: asOf,
    flag: !pass && audience === "internal" ? flagOf(failures) : null,
    extractions,
    gates,
  };
}
