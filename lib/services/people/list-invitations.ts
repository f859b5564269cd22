import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import { invitations } from "@/db/schema/people";
import { defineVerb, type Role } from "../core";

export interface Invitation {
  id: string;
  email: string;
  role: Role;
  expiresAt: string;
  expired: boolean;
}

export const listInvitations = defineVerb({
  permission: "people.manage",
  input: z.void(),
  async run({ db, now }): Promise<Invitation[]> {
    const rows = await db
      .select()
      .from(invitations)
      .where(eq(invitations.kind, "invitation"))
      .orderBy(desc(invitations.expiresAt));
    return rows.map(({ id, email, role, expiresAt }) => ({
      id,
      email: email!,
      role,
      expiresAt,
      expired: new Date(expiresAt) <= now(),
    }));
  },
});
