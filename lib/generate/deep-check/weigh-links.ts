import { checkDraft, type CheckOptions, type Report } from "@/lib/engine";
import type { Link, SuggestedLink } from "./checked-report";

export interface ProposedLink extends Link {
  alias: string | null;
}

interface Weighed {
  report: Report;
  links: Link[];
  suggestions: SuggestedLink[];
}

/**
 * Runs the ordinary comparison under the model's links. A mismatch stands, since the claim failed
 * anyway. A match would clear a failure, so it is only a suggestion unless links are trusted.
 */
export function weighLinks(
  text: string,
  rules: Report,
  proposed: ProposedLink[],
  options: CheckOptions,
  trusted: boolean,
): Weighed {
  if (!proposed.length) return { report: rules, links: [], suggestions: [] };

  const linked = new Map(
    checkDraft(text, { ...options, links: proposed }).extractions.map((claim) => [claim.start, claim]),
  );
  const links: Link[] = [];
  const suggestions: SuggestedLink[] = [];
  for (const { alias, ...link } of proposed) {
    const claim = linked.get(link.start);
    if (!claim || claim.reason === "unverified") continue;
    if (claim.verdict === "FAIL" || trusted) links.push(link);
    else {
      const { fact_name, ground_truth_says, subject } = claim;
      suggestions.push({ ...link, fact_name: fact_name ?? link.fact, ground_truth_says, alias: alias ?? subject });
    }
  }
  return { report: links.length ? checkDraft(text, { ...options, links }) : rules, links, suggestions };
}
