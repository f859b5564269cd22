import type { Audience, Extraction, Report } from "./report";

const MOST_FLAGGED = 20;

function numberLines(text: string, inOrder: readonly Extraction[]): void {
  let [line, at] = [1, 0];
  for (const extraction of inOrder) {
    for (; at < extraction.start; at++) {
      const code = text.charCodeAt(at);
      if (code === 10 || (code === 13 && text.charCodeAt(at + 1) !== 10)) line++;
    }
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

export function buildReport(text: string, extractions: Extraction[], audience: Audience, asOf: string): Report {
  extractions.sort((a, b) => a.start - b.start || b.end - a.end);
  numberLines(text, extractions);
  const failures = extractions.filter(({ verdict }) => verdict === "FAIL");
  const pass = failures.length === 0;
  return {
    verdict: pass ? "PASS" : "FAIL",
    pass,
    fails: failures.length,
    blocks_publish: !pass && audience !== "internal",
    regeneration_count: 0,
    audience,
    as_of: asOf,
    flag: !pass && audience === "internal" ? flagOf(failures) : null,
    extractions,
  };
}
