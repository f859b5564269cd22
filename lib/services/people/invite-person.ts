import { z } from "zod";
import { defineVerb, transact } from "../core";
import { requireFreeEmail } from "./accounts";
import { issueLink } from "./links";
import { emailInput, roleInput } from "./person-input";

export const invitePerson = defineVerb({
  permission: "people.manage",
  input: z.object({ email: emailInput, role: roleInput }),
  run: (context, { email, role }) =>
    transact(context, async (tx) => {
      await requireFreeEmail(tx.db, email);
      const { id, token, expiresAt } = await issueLink(tx, { kind: "invitation", email, role });
      await tx.audit({
        action: "invitation.created",
        subject: { type: "invitation", id },
        summary: `Invited ${email} as ${role}`,
        detail: { email, role },
      });
      return { email, token, expiresAt };
    }),
});
