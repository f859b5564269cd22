import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import { parseInput, transact, type AuditEvent, type VisitorContext } from "../core";
import { addAccount, replacePassword, requireMemberByEmail, type Person } from "./accounts";
import { requireLink } from "./links";
import { nameInput, passwordInput } from "./person-input";

const RESET = z.object({ token: z.string(), password: passwordInput });
const INVITATION = RESET.extend({ name: nameInput });

/** Makes the account that an invitation is for. The token stands in for a permission. */
export async function acceptInvitation(visitor: VisitorContext, input: z.input<typeof INVITATION>): Promise<Person> {
  const { token, name, password } = parseInput(INVITATION, input);
  await requireLink(visitor, token, "invitation");
  const passwordHash = await hashPassword(password);

  return visitor.db.transaction(async (db) => {
    const inside = { ...visitor, db };
    const { email, role, invitedByName } = await requireLink(inside, token, "invitation");
    const person = await addAccount(inside, { name, email: email!, role }, passwordHash);
    await auditAs(inside, person, {
      action: "person.joined",
      summary: `Joined as ${role}, invited by ${invitedByName}`,
      detail: { email, role },
    });
    return person;
  });
}

export async function acceptPasswordReset(visitor: VisitorContext, input: z.input<typeof RESET>): Promise<Person> {
  const { token, password } = parseInput(RESET, input);
  await requireLink(visitor, token, "reset");
  const passwordHash = await hashPassword(password);

  return visitor.db.transaction(async (db) => {
    const inside = { ...visitor, db };
    const { email, invitedByName } = await requireLink(inside, token, "reset");
    const person = await requireMemberByEmail(db, email!);
    await replacePassword(inside, person, passwordHash);
    await auditAs(inside, person, {
      action: "person.password_changed",
      summary: `Chose a new password, by a link from ${invitedByName}`,
    });
    return person;
  });
}

function auditAs(
  inside: VisitorContext,
  { id, name, role }: Person,
  event: Omit<AuditEvent, "subject">,
): Promise<void> {
  return transact({ ...inside, actor: { id, name, role, via: "session" } }, (tx) =>
    tx.audit({ ...event, subject: { type: "person", id } }),
  );
}
