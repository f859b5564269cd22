import type { Extraction } from "../report/report";
import type { Sentence } from "../text/document";
import type { Span } from "../text/token";
import { labelling } from "./labelling";
import { statementAt } from "./statement";

/** The web addresses of a sentence, without the brackets and title of a Markdown link. */
export function linksIn({ tokens }: Sentence): Span[] {
  const links: Span[] = [];
  for (const { kind, text, start } of tokens) {
    if (kind !== "url") continue;
    const isTarget = text.startsWith("](");
    const url = isTarget ? text.slice(2, -1).split(" ")[0] : text;
    const from = start + (isTarget ? 2 : 0);
    if (!/^(\/|#|\.|\{|mailto:|tel:|$)/.test(url)) links.push({ start: from, end: from + url.length });
  }
  return links;
}

/** A link that a model wrote and nobody gave it. As a failure, it is regenerated and reviewed like any other. */
export function inventedLink(text: string, link: Span, sentence: Sentence): Extraction {
  const reason = "This link is not in the ground truth, the sources or the brief, so the model may have made it up.";
  const grounds = {
    label: "OUTSIDE_TRAINING",
    reason,
    verifyWith: "The site itself",
    signature: "confident_citation",
  } as const;
  return {
    ...statementAt(text, link, sentence, labelling(grounds)),
    type: "url",
    verdict: "FAIL",
    match: null,
    reason: "unverified",
    suggested_fix: "Remove the link, or replace it with one that you have opened.",
  };
}
