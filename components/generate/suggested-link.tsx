"use client";

import { Link2 } from "lucide-react";
import type { ReactNode } from "react";
import { suggestAlias } from "@/app/(dashboard)/actions";
import { Button } from "@/components/ui/button";
import { useAction } from "@/components/ui/use-action";
import { withReadableDays } from "@/components/ui/wording";
import type { Extraction } from "@/lib/engine";
import type { SuggestedLink } from "@/lib/generate";

/** What the deep check made of an unverified claim. The children are what can be done about it. */
export function LinkSuggestion({ link, children }: { link: SuggestedLink; children?: ReactNode }): ReactNode {
  return (
    <div className="flex w-full flex-col items-start gap-2 rounded-md border border-dashed px-3 py-2">
      <p>
        The model reads this as <strong className="font-medium">{link.fact_name}</strong>
        {link.ground_truth_says ? `, which is ${withReadableDays(link.ground_truth_says)}` : ""}. If so, it passes.
      </p>
      {children ?? <p className="text-muted-foreground">A reviewer can accept that in one click.</p>}
    </div>
  );
}

interface AcceptLinkProps {
  link: SuggestedLink;
  claim: Extraction;
  draftId: string;
  /** Overrides the failure, with this as the reason. */
  onAccept: (reason: string) => void;
}

/** One click resolves the failure, and proposes the draft's wording as an alias so that it needs no model next time. */
export function AcceptLink({ link, claim, draftId, onAccept }: AcceptLinkProps): ReactNode {
  const { fact, fact_name, alias } = link;
  const propose = useAction(suggestAlias, { success: `Proposed “${alias}” as another name for ${fact_name}.` });

  function accept(): void {
    if (alias) propose.run({ key: fact, alias, draftId, context: claim.context, note: "Suggested by the deep check." });
    onAccept(`Accepted the model's link: this is about ${fact_name}, which it matches.`);
  }

  return (
    <LinkSuggestion link={link}>
      <Button size="sm" variant="primary" onClick={accept}>
        <Link2 />
        Accept link
      </Button>
    </LinkSuggestion>
  );
}
