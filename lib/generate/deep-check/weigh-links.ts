import type { Report } from "@/lib/engine";
import type { Link, SuggestedLink } from "./checked-report";
import type { ProposedLink } from "./reading";

interface Weighed {
  report: Report;
  suggestions: SuggestedLink[];
}

/**
 * Runs the ordinary comparison under the model's links. A mismatch stands, since the claim failed
 * anyway. A match would clear a failure, so it is only a suggestion unless links are trusted.
 */
export async function weighLinks(
  read: ProposedLink[],
  checkWith: (links: Link[]) => Promise<Report>,
  trusted: boolean,
): Promise<Weighed> {
  const rules = await checkWith([]);
  // A reading can be older than the ground truth, which may have settled some of its claims since.
  const unverified = new Set(
    rules.extractions.filter(({ reason }) => reason === "unverified").map(({ start }) => start),
  );
  const proposed = read.filter(({ start }) => unverified.has(start));
  if (!proposed.length) return { report: rules, suggestions: [] };

  const linked = new Map((await checkWith(proposed)).extractions.map((claim) => [claim.start, claim]));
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
  return { report: links.length ? await checkWith(links) : rules, suggestions };
}
