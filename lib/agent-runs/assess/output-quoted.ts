import type { Span } from "@/lib/engine/text/token";
import type { Ledger } from "../evidence/ledger";
import { evidenceOf } from "../evidence/step";
import { type Finding, unverified, verified } from "./finding";

const MAX_LINES = 40;

/** A fenced block that is presented as a tool's output. Its layout may differ, but its numbers must have been printed. */
export function outputQuoted(
  source: string,
  { start, end }: Span,
  { mentions }: Ledger,
): { text: string; finding: Finding } | null {
  const lines = source
    .slice(start, end)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /\d/.test(line) && !/^[$>#]/.test(line));
  let first: { text: string; finding: Finding } | null = null;
  for (const text of lines.slice(0, MAX_LINES)) {
    const found = (text.match(/\d+(?:[.,]\d+)*/g) ?? [])
      .slice(0, 20)
      .map((number) => mentions.find(number) ?? mentions.find(number.replaceAll(",", "")));
    if (found.includes(null)) return { text, finding: unverified("output", "No tool printed this.") };
    const step = found[0]?.source.step;
    if (!step || first) continue;
    const evidence = evidenceOf(step, step.output.includes(text) ? text : undefined);
    first = { text, finding: verified("output", "A tool printed this.", evidence) };
  }
  return first;
}
