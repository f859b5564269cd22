import type { FactValue } from "@/lib/engine";

export function ageInWords(days: number): string {
  if (days <= 1) return days === 1 ? "yesterday" : "today";
  if (days < 60) return `${days} days ago`;
  return days < 730 ? `${Math.round(days / 30.4)} months ago` : `${Math.floor(days / 365)} years ago`;
}

/** A value as a text field holds it: a list has an item on each line. */
export function textOf(value: FactValue | undefined): string {
  return Array.isArray(value) ? value.join("\n") : String(value ?? "");
}

export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
