import { eq } from "drizzle-orm";
import { z } from "zod";
import { users } from "@/db/schema/people";
import { defineVerb, transact } from "../core";
import { requireMember, stepDownAsAdmin } from "./accounts";
import { roleInput } from "./person-input";

export const changeRole = defineVerb({
  permission: "people.manage",
  input: z.object({ id: z.string(), role: roleInput }),
  run: (context, { id, role }) =>
    transact(context, async (tx) => {
      const person = await requireMember(tx.db, id);
      if (person.role === role) return;
      if (person.role === "admin") await stepDownAsAdmin(tx.db, person);
      await tx.db.update(users).set({ role, updatedAt: tx.now() }).where(eq(users.id, id));
      await tx.audit({
        action: "person.role_changed",
        subject: { type: "person", id },
        summary: `Changed the role of ${person.name} from ${person.role} to ${role}`,
        detail: { email: person.email, role: { from: person.role, to: role } },
      });
    }),
});
