import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import { defineVerb, transact } from "../core";
import { replacePassword, requireMember, requireMemberByEmail } from "./accounts";
import { issueLink } from "./links";
import { emailInput, passwordInput } from "./person-input";

export const resetPassword = defineVerb({
  permission: "people.manage",
  input: z.object({ email: emailInput, password: passwordInput }),
  async run(context, { email, password }) {
    const passwordHash = await hashPassword(password);
    await transact(context, async (tx) => {
      const person = await requireMemberByEmail(tx.db, email);
      await replacePassword(tx, person, passwordHash);
      await tx.audit({
        action: "person.password_reset",
        subject: { type: "person", id: person.id },
        summary: `Reset the password of ${person.name}`,
      });
    });
  },
});

/** A link by which the person chooses their own new password. The old one works until then. */
export const issueResetLink = defineVerb({
  permission: "people.manage",
  input: z.object({ id: z.string() }),
  run: (context, { id }) =>
    transact(context, async (tx) => {
      const { name, email, role } = await requireMember(tx.db, id);
      const { token, expiresAt } = await issueLink(tx, { kind: "reset", email, role });
      await tx.audit({
        action: "person.reset_link_created",
        subject: { type: "person", id },
        summary: `Made a password reset link for ${name}`,
      });
      return { email, token, expiresAt };
    }),
});
