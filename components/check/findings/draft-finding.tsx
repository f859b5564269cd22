import { memo, type ReactNode, useEffect, useRef } from "react";
import { LinkSuggestion } from "@/components/generate/suggested-link";
import { FindingCard } from "@/components/report/finding-card";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import type { Extraction } from "@/lib/engine";
import type { SuggestedLink } from "@/lib/generate/deep-check/checked-report";
import { toastUndo } from "../editor/toast-undo";
import { useSession } from "../session-context";

export interface Proposing {
  kind: "fact" | "alias";
  claim: Extraction;
}

interface DraftFindingProps {
  id: string;
  claim: Extraction;
  link?: SuggestedLink;
  active: boolean;
  readOnly: boolean;
  onPropose: (proposing: Proposing) => void;
}

/** The panel scrolls by itself only beside the editor. Under it, scrolling to a card would take the text away. */
const BESIDE_EDITOR = "(min-width: 64rem)";

function Card({ id, claim, link, active, readOnly, onPropose }: DraftFindingProps): ReactNode {
  const { editor } = useSession();
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (active && matchMedia(BESIDE_EDITOR).matches) card.current?.scrollIntoView({ block: "nearest" });
  }, [active]);

  async function apply(replacement: string): Promise<void> {
    if (await editor.applyFix(id, replacement))
      toastUndo(editor, replacement ? `Changed to “${replacement}”.` : "Removed.");
    else toast("That part of the draft has changed, so nothing was replaced.", { tone: "fail" });
  }

  const { replacement, reason, type } = claim;
  return (
    <FindingCard
      ref={card}
      claim={claim}
      active={active}
      onLocate={() => editor.locate(id)}
      noteAction={({ replacement: exact }) =>
        exact &&
        !readOnly && (
          <Button size="sm" onClick={() => apply(exact)}>
            Use {exact}
          </Button>
        )
      }
    >
      {link && <LinkSuggestion link={link} />}
      {replacement !== null && !readOnly && (
        <Button size="sm" variant="primary" onClick={() => apply(replacement)}>
          Apply fix
        </Button>
      )}
      {claim.match === "source" && claim.evidence && (
        <Button size="sm" onClick={() => onPropose({ kind: "fact", claim })}>
          {type === "quote" ? "Make this an approved quote" : "Make this a fact"}
        </Button>
      )}
      {reason === "unverified" && (
        <div className="flex w-full flex-wrap gap-2">
          <Button size="sm" onClick={() => onPropose({ kind: "fact", claim })}>
            {type === "quote" ? "Propose as a quote" : "Propose as a fact"}
          </Button>
          {type !== "quote" && (
            <Button size="sm" onClick={() => onPropose({ kind: "alias", claim })}>
              This is about…
            </Button>
          )}
        </div>
      )}
    </FindingCard>
  );
}

/** Typing moves every later claim, which changes nothing that its card shows. */
function looks({ claim, id, link, active, readOnly }: DraftFindingProps): string {
  return JSON.stringify([id, link?.fact, active, readOnly, { ...claim, start: 0, end: 0 }]);
}

export const DraftFinding = memo(Card, (before, after) => looks(before) === looks(after));
