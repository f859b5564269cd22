import { eq } from "drizzle-orm";
import { z } from "zod";
import { users } from "@/db/schema/people";
import { revokeKeysOf } from "../api-keys/revoke-key";
import { defineVerb, transact } from "../core";
import { requireMember, revokeAccess, stepDownAsAdmin } from "./accounts";

/** Takes away their access. Their drafts and decisions stay, under their name. */
export const removePerson = defineVerb({
  permission: "people.manage",
  input: z.object({ id: z.string() }),
  run: (context, { id }) =>
    transact(context, async (tx) => {
      const person = await requireMember(tx.db, id);
      if (person.role === "admin") await stepDownAsAdmin(tx.db, person);
      await tx.db.update(users).set({ removedAt: tx.now(), updatedAt: tx.now() }).where(eq(users.id, id));
      await revokeAccess(tx.db, person);
      await revokeKeysOf(tx, id);
      await tx.audit({
        action: "person.removed",
        subject: { type: "person", id },
        summary: `Removed ${person.name} from the team`,
        detail: { email: person.email, role: person.role },
      });
    }),
});
