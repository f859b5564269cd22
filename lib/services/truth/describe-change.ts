import { isDeepStrictEqual } from "node:util";
import type { FactEntry, FactValue, Snapshot } from "@/lib/engine";
import { antiFactName, factName, isInternal } from "./naming";
import type { Content, FactContent } from "./store/item";

export interface ChangeDescription {
  name: string;
  effect: "added" | "changed" | "removed";
  /** "Value: $3.2M → $4M. Marked as internal." */
  summary: string;
  /** The summary may hold an internal value. */
  internal: boolean;
}

const FLAGS = { target: "a goal", internal: "internal", exact: "exact" } as const;
const FIELDS = {
  value: "Value",
  as_of: "As of",
  label: "Name",
  aliases: "Other names",
  max_age_days: "Days until stale",
  source: "Source",
} as const;
const SNAPSHOTS_NAMED = 3;

/** A change in plain words, for a preview, the list of versions and the audit log. */
export function describeChange(key: string, before: Content | null, after: Content | null): ChangeDescription {
  const known = [before, after].filter((content) => content !== null);
  const latest = known[known.length - 1];
  const internal = known.some((content) => content.kind === "fact" && isInternal(key, content.entry));
  const name = nameOf(key, latest);
  if (!before) return { name, internal, effect: "added", summary: `Added: ${gistOf(latest)}` };
  if (!after) return { name, internal, effect: "removed", summary: `Deleted. It was: ${gistOf(before)}` };
  const summary =
    before.kind === "fact" && after.kind === "fact"
      ? differences(before, after).join(". ") || "Saved in another form"
      : `${gistOf(before)} → ${gistOf(after)}`;
  return { name, internal, effect: "changed", summary };
}

export function nameOf(key: string, content: Content): string {
  if (content.kind === "quote") return `Quote from ${content.speaker}`;
  return content.kind === "fact" ? factName(key, content.entry) : `${antiFactName(key)} (anti-fact)`;
}

function gistOf(content: Content): string {
  if (content.kind === "quote") return `“${spell(content.text)}” (${content.speaker})`;
  if (content.kind === "anti_fact") return `never ${spell(content.values)}`;
  const { value, as_of, history = [] } = content.entry;
  const marks = Object.entries(FLAGS).flatMap(([flag, words]) =>
    content.entry[flag as keyof FactEntry] ? [words] : [],
  );
  const values = [...(value === undefined ? [] : [spellSnapshot({ value, as_of })]), ...spellSnapshots(history)];
  return values.join(", ") + (marks.length > 0 ? `; ${marks.join(", ")}` : "");
}

function differences(
  { section: from, entry: before }: FactContent,
  { section: to, entry: after }: FactContent,
): string[] {
  const fields = (Object.keys(FIELDS) as (keyof typeof FIELDS)[])
    .filter((field) => !isDeepStrictEqual(before[field] ?? null, after[field] ?? null))
    .map((field) => `${FIELDS[field]}: ${spell(before[field])} → ${spell(after[field])}`);
  const flags = (Object.keys(FLAGS) as (keyof typeof FLAGS)[])
    .filter((flag) => Boolean(before[flag]) !== Boolean(after[flag]))
    .map((flag) => `${after[flag] ? "Marked as" : "No longer"} ${FLAGS[flag]}`);
  const recorded = spellSnapshots(onlyIn(after, before));
  const removed = spellSnapshots(onlyIn(before, after));
  return [
    ...fields,
    ...(recorded.length > 0 ? [`Recorded ${recorded.join(", ")}`] : []),
    ...(removed.length > 0 ? [`Removed ${removed.join(", ")}`] : []),
    ...flags,
    ...(from === to ? [] : [`Now ${to}`]),
  ];
}

function onlyIn({ history = [] }: FactEntry, other: FactEntry): Snapshot[] {
  const identity = ({ as_of, period, value }: Snapshot): string => JSON.stringify([as_of, period, value]);
  const theirs = new Set(other.history?.map(identity));
  return history.filter((snapshot) => !theirs.has(identity(snapshot)));
}

function spellSnapshots(snapshots: Snapshot[]): string[] {
  const more = snapshots.length - SNAPSHOTS_NAMED;
  return [...snapshots.slice(0, SNAPSHOTS_NAMED).map(spellSnapshot), ...(more > 0 ? [`and ${more} more`] : [])];
}

function spellSnapshot({ value, as_of, period }: Snapshot): string {
  return spell(value) + (period || as_of ? ` (${period ?? as_of})` : "");
}

function spell(value: FactValue | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  const text = Array.isArray(value) ? value.join(", ") : String(value ?? "");
  return (text.length > 200 ? `${[...text].slice(0, 200).join("")}…` : text) || "none";
}
