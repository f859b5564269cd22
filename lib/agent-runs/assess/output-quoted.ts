import { evidenceOf } from "../evidence/step";
import type { Ledger } from "../evidence/ledger";
import type { Statement } from "../claims/statements";
import { type Finding, unverified, verified } from "./finding";

const MAX_LINES = 40;

/** A fenced block that is presented as a tool's output. Layout may differ, but its numbers must have been printed. */
export function outputQuoted(
  { source, start, end }: Statement,
  ledger: Ledger,
): { finding: Finding; start: number; end: number } | null {
  const lines = [...source.slice(start, end).matchAll(/\S[^\r\n]*/g)]
    .filter(([line]) => /\d/.test(line) && !/^[$>#]/.test(line))
    .slice(0, MAX_LINES);
  let seen: ReturnType<typeof outputQuoted> = null;
  for (const { 0: line, index } of lines) {
    const span = { start: start + index, end: start + index + line.trimEnd().length };
    const found = (line.match(/\d+(?:[.,]\d+)*/g) ?? []).map(
      (number) => ledger.mentions.find(number) ?? ledger.mentions.find(number.replaceAll(",", "")),
    );
    if (found.includes(null)) return { ...span, finding: unverified("output", "No tool printed this.") };
    const step = found[0]?.source.step;
    if (step)
      seen ??= {
        ...span,
        finding: verified(
          "output",
          "A tool printed this.",
          evidenceOf(step, step.output.includes(line) ? line : step.outcome.line),
        ),
      };
  }
  return seen;
}
