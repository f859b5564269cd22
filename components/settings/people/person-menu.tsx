"use client";

import { Ellipsis, KeyRound, UserMinus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { makeResetLink, remove, setRole, type IssuedLink } from "@/app/(dashboard)/settings/people/actions";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Menu, MenuChoice, MenuItem, MenuLabel, MenuSeparator } from "@/components/ui/menu";
import { useAction } from "@/components/ui/use-action";
import { ROLE_NAMES, ROLES } from "@/lib/services/core/permissions";
import type { Person } from "@/lib/services/people/accounts";
import { LinkToSend } from "./link-to-send";

export const ROLE_OPTIONS = ROLES.map((role) => ({ value: role, label: ROLE_NAMES[role] }));

export function PersonMenu({ person }: { person: Person }): ReactNode {
  const [link, setLink] = useState<IssuedLink | null>(null);
  const [removing, setRemoving] = useState(false);
  const reset = useAction(makeResetLink, { onSuccess: setLink });
  const role = useAction(setRole, { success: `Changed the role of ${person.name}` });
  return (
    <>
      <Menu
        trigger={
          <Button variant="ghost" size="icon" aria-label={`Manage ${person.name}`}>
            <Ellipsis />
          </Button>
        }
      >
        <MenuLabel>Role</MenuLabel>
        <MenuChoice
          value={person.role}
          options={ROLE_OPTIONS}
          onChange={(chosen) => chosen !== person.role && role.run(person.id, chosen)}
        />
        <MenuSeparator />
        <MenuItem onSelect={() => reset.run(person.id)}>
          <KeyRound /> Make a password reset link
        </MenuItem>
        <MenuItem danger onSelect={() => setRemoving(true)}>
          <UserMinus /> Remove from the team
        </MenuItem>
      </Menu>
      <Dialog title="Password reset link" size="sm" open={link !== null} onOpenChange={() => setLink(null)}>
        {link && <LinkToSend link={link} />}
      </Dialog>
      <Dialog
        title={`Remove ${person.name}?`}
        description="They are signed out at once, and their API keys stop working. Their drafts and decisions stay."
        size="sm"
        open={removing}
        onOpenChange={setRemoving}
      >
        <ConfirmRemoval person={person} />
      </Dialog>
    </>
  );
}

function ConfirmRemoval({ person }: { person: Person }): ReactNode {
  const { run, pending, failure } = useAction(remove, { success: `Removed ${person.name}`, inline: true });
  return (
    <>
      {failure && <Banner tone="fail">{failure.message}</Banner>}
      <DialogFooter>
        <Button variant="danger" loading={pending} onClick={() => run(person.id)}>
          Remove
        </Button>
      </DialogFooter>
    </>
  );
}
