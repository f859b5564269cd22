import type { Report } from "@/lib/engine";
import { modelPassOf, type CheckedReport } from "@/lib/generate/deep-check/checked-report";
import { printable } from "../terminal";

/** What the deep check adds to a printed report: its suggestions, and which passes ran. */
export function passLines(text: string, report: Report & Partial<CheckedReport>, name: string): string[] {
  const pass = modelPassOf(report);
  if (pass?.status !== "ran") return [];
  const suggestions = (report.suggested_links ?? []).map(({ start, end, fact, alias }) => {
    const advice = alias ? `add "${alias}" to its aliases` : "give it an alias";
    return `the model reads "${text.slice(start, end)}" as ${fact}, which it matches. If that is right, ${advice}.`;
  });
  const passes = `checked by the rules, then by ${pass.model}. ${pass.message ?? ""}`.trim();
  return [...suggestions, passes].map((line) => printable(`${name}: ${line}`));
}
