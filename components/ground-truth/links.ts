import type { ItemId } from "@/lib/services/truth/store/item";

export const TABS = ["dynamic", "static", "anti-facts", "quotes", "proposals", "impact", "changes"] as const;
export type Tab = (typeof TABS)[number];

export function tabHref(tab: Tab, search: Record<string, string> = {}): string {
  return `/ground-truth?${new URLSearchParams({ tab, ...search })}`;
}

/** A key is free text, which a path segment could not always carry. */
export function factHref(key: string): string {
  return `/ground-truth?${new URLSearchParams({ fact: key })}`;
}

export function versionsHref({ kind, key }: ItemId): string {
  return kind === "fact" ? factHref(key) : tabHref("changes", { kind, key });
}
