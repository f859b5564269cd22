import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { invitations } from "@/db/schema/people";
import { defineVerb, NotFoundError, transact } from "../core";

export const withdrawInvitation = defineVerb({
  permission: "people.manage",
  input: z.object({ id: z.string() }),
  run: (context, { id }) =>
    transact(context, async (tx) => {
      const [gone] = await tx.db
        .delete(invitations)
        .where(and(eq(invitations.id, id), eq(invitations.kind, "invitation")))
        .returning();
      if (!gone) throw new NotFoundError("That invitation has been used or withdrawn already.");
      await tx.audit({
        action: "invitation.withdrawn",
        subject: { type: "invitation", id },
        summary: `Withdrew the invitation of ${gone.email}`,
      });
    }),
});
