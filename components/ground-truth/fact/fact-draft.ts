import type { FactEntry } from "@/lib/engine";
import type { Section } from "@/lib/services/truth/store/item";
import { typedValue } from "@/lib/services/truth/typed-value";
import { linesOf, textOf } from "../wording";

/** A fact as its form holds it. */
export interface FactDraft {
  section: Section;
  isList: boolean;
  label: string;
  value: string;
  as_of: string;
  aliases: string;
  max_age_days: string;
  source: string;
  target: boolean;
  internal: boolean;
  exact: boolean;
}

export function draftOf(label: string, section: Section, entry: FactEntry): FactDraft {
  return {
    section,
    label,
    isList: Array.isArray(entry.value),
    value: textOf(entry.value),
    as_of: entry.as_of ?? "",
    aliases: entry.aliases?.join(", ") ?? "",
    max_age_days: String(entry.max_age_days ?? ""),
    source: entry.source ?? "",
    target: entry.target ?? false,
    internal: entry.internal ?? false,
    exact: entry.exact ?? false,
  };
}

/** Only the fields that were changed go over `base`, so the rest stays exactly as it is, another admin's edits too. */
export function entryOf(draft: FactDraft, initial?: FactDraft, base: FactEntry = {}): FactEntry {
  const fields: FactEntry = {
    label: draft.label.trim() || undefined,
    value: draft.isList ? linesOf(draft.value).map(typedValue) : draft.value.trim() ? typedValue(draft.value) : null,
    as_of: draft.as_of || undefined,
    aliases: linesOf(draft.aliases.replaceAll(",", "\n")),
    max_age_days: draft.max_age_days ? Number(draft.max_age_days) : undefined,
    source: draft.source.trim() || undefined,
    target: draft.target || undefined,
    internal: draft.internal || undefined,
    exact: draft.exact || undefined,
  };
  const changed = Object.entries(fields).filter(
    ([name]) => draft[name as keyof FactDraft] !== initial?.[name as keyof FactDraft],
  );
  return { ...base, ...Object.fromEntries(changed) };
}
