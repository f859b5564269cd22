import { isHeld, type Extraction, type Report } from "@/lib/engine";
import { modelPassOf } from "@/lib/generate/deep-check/checked-report";
import { passLines } from "../model/pass-lines";
import { paint, printable, type Tone, type View } from "../terminal";
import { excerptOf } from "./excerpt";
import type { FixedDraft } from "./fix-draft";

interface Diagnostic {
  tone: Tone;
  code: string;
  message: string;
  details: [name: string, text: string | null | undefined][];
}

/** A report as a compiler would print it: each failure and note under its line, then the verdict. */
export function formatReport(text: string, report: Report, view: View): string {
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const blocks: string[] = [];
  let line = 1;
  for (const claim of report.extractions.toSorted((a, b) => a.start - b.start)) {
    while (lineStarts[line] <= claim.start) line++;
    const column = claim.start - lineStarts[line - 1] + 1;
    for (const { tone, code, message, details } of diagnosticsOf(claim, report)) {
      const { source, marks } = excerptOf(text, claim.start, claim.end);
      const gutter = " ".repeat(String(line).length + 2);
      const rows = [
        `${view.name}:${line}:${column}: ${paint(`${tone}[${code}]`, tone, view)}: ${printable(message)}`,
        `  ${line} | ${source}`,
        `${gutter} | ${paint(marks, tone, view)}`,
        ...details.flatMap(([name, detail]) => (detail ? [`${gutter} = ${name}: ${printable(detail)}`] : [])),
      ];
      blocks.push(rows.join("\n"));
    }
  }
  return `${[...blocks, [...passLines(text, report, view.name), summaryOf(report, view)].join("\n")].join("\n\n")}\n`;
}

export function formatChanges(changes: FixedDraft["changes"], view: View): string {
  const rows = changes.map(
    ({ line, from, to }) => `${view.name}:${line}: ${paint("fixed", "fixed", view)}: ${printable(`${from} → ${to}`)}\n`,
  );
  return rows.length > 0 ? `${rows.join("")}\n` : "";
}

function diagnosticsOf(claim: Extraction, report: Report): Diagnostic[] {
  const notes = claim.notes.map(({ kind, message, replacement }): Diagnostic => ({
    tone: "note",
    code: kind,
    message,
    details: [["write", replacement]],
  }));
  if (isHeld(claim)) {
    const details: Diagnostic["details"] = [["verify with", claim.verify_with]];
    return [{ tone: "warning", code: claim.label, message: claim.label_reason, details }, ...notes];
  }
  if (claim.verdict === "PASS") return notes;
  const failure: Diagnostic = {
    tone: report.blocks_publish ? "error" : "warning",
    code: claim.reason ?? "unverified",
    message: claim.explanation,
    details: [
      ["ground truth", claim.ground_truth_says],
      ["source", claim.evidence && `${claim.evidence.source}:${claim.evidence.line}: ${claim.evidence.passage}`],
      ["formula", claim.formula],
      ["fix", claim.suggested_fix],
    ],
  };
  return [failure, ...notes];
}

function summaryOf(report: Report, view: View): string {
  const { extractions, fails, blocks_publish, flag } = report;
  const claims = `${extractions.length} claim${extractions.length === 1 ? "" : "s"}`;
  const say = (verdict: string, tone: Tone, rest: string): string =>
    `${view.name}: ${paint(verdict, tone, view)}, ${rest}`;
  if (fails === 0 && modelPassOf(report)?.status === "failed")
    return say("UNFINISHED", "warning", `not cleared. The rules alone failed none of ${claims}.`);
  if (fails === 0 && blocks_publish)
    return say("HELD", "warning", `blocked until a reviewer verifies it. None of ${claims} failed.`);
  if (fails === 0) return say("PASS", "fixed", extractions.length > 0 ? `${claims} checked.` : "no claims to check.");
  const fixable = extractions.filter(({ verdict, replacement }) => verdict === "FAIL" && replacement !== null).length;
  const tally = `${fails} of ${claims} failed${fixable > 0 ? `; --fix can mend ${fixable}` : ""}.`;
  if (blocks_publish) return say("FAIL", "error", `blocked. ${tally}`);
  return [say("FAIL", "warning", `not blocked. ${tally}`), ...(flag?.split("\n").map(printable) ?? [])].join("\n");
}
