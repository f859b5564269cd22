"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import type { Role } from "@/lib/services/core";
import { changeRole } from "@/lib/services/people/change-role";
import { invitePerson } from "@/lib/services/people/invite-person";
import { removePerson } from "@/lib/services/people/remove-person";
import { issueResetLink } from "@/lib/services/people/reset-password";
import { withdrawInvitation } from "@/lib/services/people/withdraw-invitation";
import { updateTeamSettings } from "@/lib/services/settings/update-team-settings";

export type IssuedLink = Awaited<ReturnType<typeof invitePerson>>;

export async function invite(email: string, role: Role): Promise<ActionResult<IssuedLink>> {
  return runAction((context) => invitePerson(context, { email, role }), { refresh: true });
}

export async function withdraw(id: string): Promise<ActionResult> {
  return runAction((context) => withdrawInvitation(context, { id }), { refresh: true });
}

export async function makeResetLink(id: string): Promise<ActionResult<IssuedLink>> {
  return runAction((context) => issueResetLink(context, { id }));
}

export async function setRole(id: string, role: Role): Promise<ActionResult> {
  return runAction((context) => changeRole(context, { id, role }), { refresh: true });
}

export async function remove(id: string): Promise<ActionResult> {
  return runAction((context) => removePerson(context, { id }), { refresh: true });
}

export async function setSelfApproval(allowSelfApproval: boolean): Promise<ActionResult<boolean>> {
  return runAction((context) => updateTeamSettings(context, { allowSelfApproval }), { refresh: true });
}
