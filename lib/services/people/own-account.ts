import { hashPassword, verifyPassword } from "better-auth/crypto";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { drafts } from "@/db/schema/drafts";
import { accounts, users } from "@/db/schema/people";
import { defineVerb, FieldsError, transact } from "../core";
import { replacePassword, requireMember } from "./accounts";
import { nameInput, passwordInput } from "./person-input";

const WRONG_PASSWORD = "That is not your current password.";

export const getOwnAccount = defineVerb({
  permission: "account.manage",
  input: z.void(),
  run: ({ db, actor }) => requireMember(db, actor.id),
});

export const changeOwnName = defineVerb({
  permission: "account.manage",
  input: z.object({ name: nameInput }),
  run: (context, { name }) =>
    transact(context, async (tx) => {
      const { id, name: before } = await requireMember(tx.db, tx.actor.id);
      if (name === before) return;
      await tx.db.update(users).set({ name, updatedAt: tx.now() }).where(eq(users.id, id));
      // Versions, decisions and the audit log are records, and keep the name as it was.
      await tx.db.update(drafts).set({ authorName: name }).where(eq(drafts.authorId, id));
      await tx.audit({
        action: "person.renamed",
        subject: { type: "person", id },
        summary: `Changed their name to ${name}`,
      });
    }),
});

/** Ends every sign-in of theirs, this one too. */
export const changeOwnPassword = defineVerb({
  permission: "account.manage",
  input: z.object({ current: z.string().max(1024), password: passwordInput }),
  async run(context, { current, password }) {
    const [account] = await context.db.select().from(accounts).where(eq(accounts.userId, context.actor.id));
    if (!account?.password || !(await verifyPassword({ hash: account.password, password: current }))) {
      throw new FieldsError(WRONG_PASSWORD, { current: WRONG_PASSWORD });
    }
    const passwordHash = await hashPassword(password);
    return transact(context, async (tx) => {
      const person = await requireMember(tx.db, tx.actor.id);
      await replacePassword(tx, person, passwordHash);
      await tx.audit({
        action: "person.password_changed",
        subject: { type: "person", id: person.id },
        summary: "Changed their password",
      });
      return person;
    });
  },
});
