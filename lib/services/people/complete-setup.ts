import { hashPassword } from "better-auth/crypto";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { invitations } from "@/db/schema/people";
import { ConflictError, parseInput, transact, type Context, type VisitorContext } from "../core";
import { loadSample } from "../truth/load-sample";
import { addAccount } from "./accounts";
import { requireLink } from "./links";
import { emailInput, nameInput, passwordInput } from "./person-input";
import { needsSetup } from "./setup-link";

const INPUT = z.object({
  token: z.string(),
  name: nameInput,
  email: emailInput,
  password: passwordInput,
  sample: z.boolean(),
});

/** Creates the first admin. The token stands in for a permission. */
export async function completeSetup(visitor: VisitorContext, input: z.input<typeof INPUT>): Promise<void> {
  const { token, name, email, password, sample } = parseInput(INPUT, input);
  // Hashing is slow on purpose, so it is not done for a stranger.
  await requireLink(visitor, token, "setup");
  const passwordHash = await hashPassword(password);

  await visitor.db.transaction(async (db) => {
    const inside = { ...visitor, db };
    await requireLink(inside, token, "setup");
    if (!(await needsSetup(inside))) throw new ConflictError("There is an admin already. Ask them for an invitation.");
    await db.delete(invitations).where(eq(invitations.kind, "setup"));
    const { id, role } = await addAccount(inside, { name, email, role: "admin" }, passwordHash);
    const admin: Context = { ...inside, actor: { id, name, role, via: "session" } };
    await transact(admin, (tx) =>
      tx.audit({
        action: "person.created",
        subject: { type: "person", id },
        summary: "Became the first admin",
        detail: { email, role },
      }),
    );
    if (sample) await loadSample(admin);
  });
}
