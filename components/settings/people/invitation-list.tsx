"use client";

import { useState, type ReactNode } from "react";
import { invite, withdraw, type IssuedLink } from "@/app/(dashboard)/settings/people/actions";
import { Button } from "@/components/ui/button";
import { Card, CardHeader } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import { ROLE_NAMES } from "@/lib/services/core/permissions";
import type { Invitation } from "@/lib/services/people/list-invitations";
import { LinkToSend } from "./link-to-send";

export function InvitationList({ invitations }: { invitations: Invitation[] }): ReactNode {
  const [link, setLink] = useState<IssuedLink | null>(null);
  const renewal = useAction(invite, { onSuccess: setLink });
  const withdrawal = useAction(withdraw, { success: "Invitation withdrawn" });
  const busy = renewal.pending || withdrawal.pending;
  if (invitations.length === 0) return null;
  return (
    <Card>
      <CardHeader title="Invitations" description="Not yet accepted. A new link replaces the old one." />
      <ul className="mt-3">
        {invitations.map(({ id, email, role, expiresAt, expired }) => (
          <li key={email} className="flex items-center gap-2 border-t px-5 py-2.5">
            <div className="min-w-0 flex-1">
              <p className="font-medium wrap-anywhere">{email}</p>
              <p className="text-[13px] text-muted-foreground">
                {ROLE_NAMES[role]} · {expired ? "expired" : "expires"} <Time value={expiresAt} format="date" />
              </p>
            </div>
            <Button size="sm" disabled={busy} onClick={() => renewal.run(email, role)}>
              New link
            </Button>
            <Button size="sm" variant="ghost" disabled={busy} onClick={() => withdrawal.run(id)}>
              Withdraw
            </Button>
          </li>
        ))}
      </ul>
      <Dialog title="New invitation link" size="sm" open={link !== null} onOpenChange={() => setLink(null)}>
        {link && <LinkToSend link={link} />}
      </Dialog>
    </Card>
  );
}
