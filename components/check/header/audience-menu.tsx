import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { AUDIENCE_NAMES } from "@/components/drafts/names";
import { Button } from "@/components/ui/button";
import { Menu, MenuChoice, MenuLabel } from "@/components/ui/menu";
import { useAction } from "@/components/ui/use-action";
import { type Audience, AUDIENCES } from "@/lib/engine/report/report";
import { useDraft } from "../session-context";

const MEANINGS: Record<Audience, string> = {
  external: "For the public or customers. Any failure blocks it.",
  confidential:
    "For the board or investors. It may hold internal values. Choose it before you add them, or a reviewer must agree.",
  internal: "For colleagues. Failures only flag it, and it cannot be published.",
};

const OPTIONS = AUDIENCES.map((value) => ({
  value,
  label: (
    <span className="max-w-64 py-1.5">
      <span className="block font-medium">{AUDIENCE_NAMES[value]}</span>
      <span className="block text-xs text-muted-foreground">{MEANINGS[value]}</span>
    </span>
  ),
}));

export function AudienceMenu({ locked }: { locked: boolean }): ReactNode {
  const { session, audience } = useDraft();
  const { run, pending } = useAction((chosen: Audience) => session.changeAudience(chosen));
  return (
    <Menu
      trigger={
        <Button disabled={locked} aria-busy={pending}>
          <span className="font-normal text-muted-foreground max-sm:sr-only">Audience:</span> {AUDIENCE_NAMES[audience]}
          <ChevronDown />
        </Button>
      }
    >
      <MenuLabel>Who will read it?</MenuLabel>
      <MenuChoice value={audience} onChange={run} options={OPTIONS} />
    </Menu>
  );
}
