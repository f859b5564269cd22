import type { Actor } from "@/lib/services/core";

export const VIA_NAMES: Record<Actor["via"], string> = {
  session: "Dashboard",
  "api-key": "API key",
  "command-line": "Command line",
};

/** A stored name in plain words: "person.role_changed" is "Person role changed", and "textHash" is "Text hash". */
export function plainWords(name: string): string {
  const words = name
    .replace(/[._]/g, " ")
    .replace(/([a-z])([A-Z])/g, (_pair, end: string, start: string) => `${end} ${start.toLowerCase()}`)
    .replace(/\bapi\b/g, "API");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The page on which the subject of an entry can be seen, if it has one. */
export function subjectPath(type: string, id: string): string | undefined {
  const encoded = encodeURIComponent(id);
  const paths: Record<string, string> = {
    draft: `/drafts/${encoded}`,
    run: `/runs/${encoded}`,
    source: "/sources",
    fact: `/ground-truth?fact=${encoded}`,
    anti_fact: "/ground-truth?tab=anti-facts",
    quote: "/ground-truth?tab=quotes",
    proposal: "/ground-truth?tab=proposals",
  };
  return paths[type];
}
